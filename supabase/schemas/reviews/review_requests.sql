create table public.review_settings (
  id boolean primary key default true check (id),
  is_on boolean not null,
  after_pickups int not null default 4 check (after_pickups between 1 and 52),
  url text check (url like 'https://%' and char_length(url) <= 500),
  asked_on date
);

alter table public.review_settings enable row level security;

create policy "Admins say whether reviews are asked for" on public.review_settings
  to authenticated using ((select private.may('website')));

revoke all on public.review_settings from public, anon, authenticated;
grant select, insert (is_on, after_pickups, url), update (is_on, after_pickups, url) on public.review_settings to authenticated;
grant select, update (asked_on) on public.review_settings to service_role;

comment on table public.review_settings is 'One row at most. With none, as after an upgrade, nobody is asked for a review.';
comment on column public.review_settings.url is 'Where reviews are written, if not on the home page.';
comment on column public.review_settings.asked_on is 'The last day on which the job looked for people to ask.';

create trigger record_history after insert or update on public.review_settings
  for each row execute function private.record_history('asked_on');

create table public.review_requests (
  customer_id uuid primary key references public.customers (id) on delete cascade,
  subscription_id uuid not null unique references public.subscriptions (id) on delete cascade,
  created_at timestamptz not null default private.now()
);

alter table public.review_requests enable row level security;

create policy "Admins see who was asked" on public.review_requests
  for select to authenticated using ((select private.may('website')));

revoke all on public.review_requests from public, anon, authenticated;
grant select on public.review_requests to authenticated;
grant select, insert on public.review_requests to service_role;

comment on table public.review_requests is
  'Who has been asked for a review: once a person, and once a property, so that a corrected address is not asked again.';

create function public.get_review_settings() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('website');
  select jsonb_build_object(
    'isOn', coalesce(is_on, false), 'afterPickups', coalesce(after_pickups, 4), 'reviewUrl', url,
    'asked', (select count(*) from public.review_requests)
  )
  from (select) as always left join public.review_settings on true;
$$;

create function public.set_review_settings(p_is_on boolean, p_after_pickups int, p_url text) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  insert into public.review_settings (is_on, after_pickups, url) values (p_is_on, p_after_pickups, p_url)
  on conflict (id) do update set is_on = excluded.is_on, after_pickups = excluded.after_pickups, url = excluded.url;
  select public.get_review_settings();
$$;

revoke all on function public.get_review_settings, public.set_review_settings from public, anon, authenticated;
grant execute on function public.get_review_settings, public.set_review_settings to authenticated;

create function public.ask_for_reviews(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_today date := private.today();
  v_settings public.review_settings;
  v_due record;
  v_notice public.mail_outbox;
  v_asked int := 0;
begin
  update public.review_settings set asked_on = v_today
  where is_on and asked_on is distinct from v_today
    and private.now() between private.island_instant(v_today, 10) and private.island_instant(v_today, 18)
  returning * into v_settings;
  if not found then
    return '0';
  end if;

  -- It is no service notice, and nobody agreed to such a text.
  v_notice.kind := 'review-request';
  v_notice.ruled_out := '{text,call}';
  for v_due in
    select s.id, s.customer_id, s.first_name, r.unsubscribe_token
    from public.subscriptions s
    join public.reminder_settings r using (customer_id)
    left join public.contact_ways w on w.id = s.customer_id
    where s.status = 'active' and s.archived_at is null and coalesce(w.wants_news, true)
      and s.id in (select subscription_id from public.pickups where status = 'collected' and date between v_today - 3 and v_today - 1)
      and not exists (select from public.review_requests where subscription_id = s.id)
      and not exists (select from public.review_requests where customer_id = s.customer_id)
    order by s.start_date, s.id
  loop
    v_notice.customer_id := v_due.customer_id;
    v_notice.subscription_id := v_due.id;
    continue when (private.way_for(v_notice)).way is null or v_settings.after_pickups > (
      select count(*) from (
        select from public.pickups p
        where p.subscription_id = v_due.id and p.status = 'collected' and p.date < v_today
          and private.former_owner_at(v_due.id, private.island_instant(p.date + 1)) is null
        limit v_settings.after_pickups
      ) as own
    );

    insert into public.review_requests (customer_id, subscription_id) values (v_due.customer_id, v_due.id) on conflict do nothing;
    continue when not found;
    perform private.tell(
      v_notice.kind, v_due.customer_id::text, v_due.customer_id, v_due.id,
      jsonb_build_object('firstName', v_due.first_name, 'url', v_settings.url, 'token', v_due.unsubscribe_token),
      p_ruled_out => v_notice.ruled_out
    );
    v_asked := v_asked + 1;
    exit when v_asked = p_limit;
  end loop;
  return to_jsonb(v_asked);
end
$$;

comment on function public.ask_for_reviews is
  'Once a day, asks that many of those who have just had a pickup, and enough before it. It reads nothing of complaints, misses or debts: asking only the content would mislead those who read the reviews.';

revoke all on function public.ask_for_reviews from public, anon, authenticated;
grant execute on function public.ask_for_reviews to service_role;
