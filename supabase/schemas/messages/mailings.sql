create table public.mailings (
  id uuid primary key default gen_random_uuid(),
  subject text not null check (char_length(subject) between 1 and 150),
  body text not null check (char_length(body) between 1 and 5000),
  brief text check (char_length(brief) <= 160),
  is_news boolean not null,
  area_ids uuid[],
  weekday int check (weekday between 1 and 7),
  subscription_ids uuid[],
  send_at timestamptz not null,
  last_day date,
  written_by text not null,
  sent_at timestamptz,
  stopped_at timestamptz,
  position bigint generated always as identity
);

create index on public.mailings (send_at) where sent_at is null and stopped_at is null;

alter table public.mailings enable row level security;

create policy "The office reads what it wrote" on public.mailings
  for select to authenticated using ((select private.may('messages')));

revoke all on public.mailings from public, anon, authenticated;
grant select on public.mailings to authenticated;
grant select, insert, update on public.mailings to service_role;

comment on table public.mailings is 'What the office writes to many. Who gets it is worked out when it is sent.';
comment on column public.mailings.brief is 'For those who get it as a text.';
comment on column public.mailings.is_news is 'News goes by mail alone, and can be unsubscribed from. The rest are service notices.';
comment on column public.mailings.last_day is 'Whoever has not been reached by the end of this day is not told.';

create trigger record_history after insert or update on public.mailings
  for each row execute function private.record_history('position', 'body', 'subscription_ids', 'area_ids', 'sent_at', 'written_by');

create function private.readers_of(p_mailing public.mailings)
returns table (customer_id uuid, subscription_id uuid, email text, wants_it boolean, ruled_out public.way[])
language sql stable set search_path = ''
as $$
  select distinct on (m.customer_id)
    m.customer_id, m.subscription_id, m.email, not p_mailing.is_news or coalesce(w.wants_news, true),
    case when p_mailing.is_news then '{text,call}' else '{}' end::public.way[]
  from private.mailboxes(array(
    select id from public.subscriptions s
    where coalesce(id = any (p_mailing.subscription_ids), status = 'active') and not is_unpaid_checkout
      and (p_mailing.area_ids is null or area_id = any (p_mailing.area_ids))
      and (p_mailing.weekday is null or exists (
        select from public.route_periods p
        where p.subscription_id = s.id and p_mailing.weekday = any (p.weekdays)
          and daterange(p.starts_on, p.ends_on + 1) @> greatest(s.start_date, (select private.today()))
      ))
  )) m
  left join public.contact_ways w on w.id = m.customer_id
  order by m.customer_id, m.email is null, m.subscription_id
$$;

comment on function private.readers_of is 'Each person once, however many of the chosen properties they see.';

create function private.draft_mailing(p_fields jsonb) returns public.mailings
language plpgsql stable set search_path = ''
as $$
declare
  v_draft public.mailings := jsonb_populate_record(null::public.mailings, private.as_columns(p_fields));
begin
  v_draft.area_ids := nullif(v_draft.area_ids, '{}');
  if not v_draft.area_ids <@ array(select id from public.service_areas) then
    perform private.refuse(400, 'invalid_input', 'One of those areas was not found.', 'areaIds');
  elsif v_draft.send_at not between private.now() - interval '10 minutes' and private.now() + interval '1 year' then
    perform private.refuse(400, 'invalid_input', 'Choose a time in the coming year.', 'sendAt');
  end if;

  v_draft.send_at := greatest(v_draft.send_at, private.now());
  if v_draft.last_day < private.island_date(v_draft.send_at) then
    perform private.refuse(400, 'invalid_input', 'That is before the message is sent.', 'lastDay');
  end if;
  v_draft.is_news := coalesce(v_draft.is_news, false);
  return v_draft;
end
$$;

create function public.preview_mailing(p_fields jsonb, p_can_text boolean) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_draft public.mailings := private.draft_mailing(p_fields);
begin
  return (
    with readers as materialized (
      select r.email, case when wants_it then (private.way_for(jsonb_populate_record(null::public.mail_outbox, jsonb_build_object(
        'kind', 'message', 'customer_id', customer_id, 'subscription_id', subscription_id,
        'ruled_out', ruled_out || case when not p_can_text then '{text}'::public.way[] end
      )))).way end as way
      from private.readers_of(v_draft) r
    )
    select jsonb_build_object(
      'byMail', count(*) filter (where way = 'mail'),
      'byText', count(*) filter (where way = 'text'),
      'byCall', count(*) filter (where way = 'call'),
      'leftOut', count(*) filter (where way is null),
      'mailsPerDay', (select per_day - kept_for_sign_in from public.mail_allowance),
      'mailsLeft', (
        select case
          when v_draft.send_at > private.now() + interval '1 day' then per_day - kept_for_sign_in
          else greatest(0, private.mails_left() - (
            select count(*) from public.mail_outbox where status = 'queued' and way = 'mail' and attempts = 0
          ))
        end
        from public.mail_allowance where per_day is not null
      )
    )
    from readers
  );
end
$$;

create function public.send_due_mailing(p_id uuid default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_mailing public.mailings;
begin
  update public.mailings set sent_at = private.now()
  where id = (
    select id from public.mailings
    where sent_at is null and stopped_at is null and send_at <= private.now() and id = coalesce(p_id, id)
    order by send_at limit 1 for update skip locked
  )
  returning * into v_mailing;
  if not found then
    return 'false';
  end if;

  perform private.tell(
    case when v_mailing.is_news then 'news' else 'message' end, v_mailing.id || ' ' || customer_id, customer_id, subscription_id,
    jsonb_build_object('subject', v_mailing.subject, 'body', v_mailing.body, 'brief', v_mailing.brief, 'token', s.unsubscribe_token),
    private.island_instant(v_mailing.last_day + 1), 'mailing ' || v_mailing.id, p_ruled_out => ruled_out
  )
  from private.readers_of(v_mailing) join public.reminder_settings s using (customer_id) where wants_it;
  return 'true';
end
$$;

create function public.write_mailing(p_fields jsonb, p_can_text boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_id uuid := coalesce((p_fields ->> 'onceKey')::uuid, gen_random_uuid());
  v_draft public.mailings;
  v_preview jsonb;
begin
  perform pg_advisory_xact_lock(hashtextextended(v_id::text, 0));
  if exists (select from public.mailings where id = v_id) then
    return private.mailing_json(v_id);
  end if;

  v_draft := private.draft_mailing(p_fields);
  v_preview := public.preview_mailing(p_fields, p_can_text);
  if not v_preview @> (p_fields -> 'shown') then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, and nothing was sent. Please look at the new ones.');
  elsif v_preview @> '{"byMail": 0, "byText": 0, "byCall": 0}' then
    perform private.refuse(409, 'nobody_chosen', 'This would reach nobody.');
  end if;

  insert into public.mailings (id, subject, body, brief, is_news, area_ids, weekday, subscription_ids, send_at, last_day, written_by)
  select v_id, subject, body, brief, is_news, area_ids, weekday, subscription_ids, send_at, last_day, (private.actor()).name
  from (select (v_draft).*) as draft;
  perform public.send_due_mailing(v_id);
  return private.mailing_json(v_id);
end
$$;

create function public.stop_mailing(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  update public.mailings set stopped_at = private.now() where id = p_id and stopped_at is null;
  select private.drop_topic('mailing ' || p_id);
  select private.or_not_found(private.mailing_json(p_id), 'message');
$$;

create function private.mailing_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', g.id, 'subject', g.subject, 'body', body, 'isNews', is_news, 'weekday', weekday, 'sendAt', send_at, 'writtenBy', written_by,
    'areaNames', array(select name from public.service_areas a where a.id = any (area_ids) order by a.position),
    'chosenProperties', cardinality(subscription_ids),
    'status', case when stopped_at is not null then 'stopped' when g.sent_at is null then 'scheduled' else 'sent' end
  ) || (
    select jsonb_build_object(
      'mailed', count(*) filter (where status = 'sent' and way = 'mail'),
      'texted', count(*) filter (where status = 'sent' and way = 'text'),
      'called', count(*) filter (where status = 'sent' and way = 'call'),
      'waiting', count(*) filter (where status = 'queued' and way <> 'call'),
      'toCall', count(*) filter (where status = 'queued' and way = 'call'),
      'notReached', count(*) filter (where status = 'failed' and not is_passed_on and fate <> 'overtaken')
    )
    from public.mail_outbox where topic = 'mailing ' || g.id
  )
  from public.mailings g where g.id = p_id
);

create function public.list_mailings(p_limit int default 20, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('messages');
  select jsonb_build_object('total', (select count(*) from public.mailings), 'rows', array(
    select private.mailing_json(id) from (select id from public.mailings order by position desc limit p_limit offset p_offset) as page
  ));
$$;

revoke all on function
  private.readers_of, private.draft_mailing, public.preview_mailing, public.send_due_mailing, public.write_mailing,
  public.stop_mailing, private.mailing_json, public.list_mailings
  from public, anon, authenticated;
grant execute on function
  private.readers_of, private.draft_mailing, public.preview_mailing, public.send_due_mailing, public.write_mailing, public.stop_mailing
  to service_role;
grant execute on function private.mailing_json to authenticated, service_role;
grant execute on function public.list_mailings to authenticated;
