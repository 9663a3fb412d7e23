create table public.history (
  id bigint generated always as identity primary key,
  happened_at timestamptz not null default private.now(),
  actor_id uuid,
  actor text not null,
  subject text not null,
  row_id text,
  subscription_id uuid,
  account_id uuid,
  action text not null check (action in ('insert', 'update', 'delete')),
  changes jsonb not null
);

create index on public.history (subscription_id, id) where subscription_id is not null;
create index on public.history (account_id, id) where account_id is not null;
create index on public.history (subject, id);

alter table public.history enable row level security;

create policy "The office reads the history" on public.history
  for select to authenticated
  using ((select private.may('read-service')));

revoke all on public.history from public, anon, authenticated, service_role;
grant select on public.history to authenticated;

comment on table public.history is
  'Who changed what and when. Triggers write it, so edits made in Studio are here too. No API role can alter it.';
comment on column public.history.actor_id is
  'The Auth user. It has no foreign key, so that the entry stays if the user is deleted.';
comment on column public.history.account_id is 'Set for what concerns a whole account, and no one subscription.';
comment on column public.history.subject is 'The table that changed.';
comment on column public.history.changes is 'By column: {"from": …, "to": …}, or {} for a secret.';

-- Billing is written with the secret key on a person's behalf, and the function names that person
-- in a header. Only the secret key is believed about it.
create function private.actor(out id uuid, out name text)
language plpgsql stable set search_path = ''
as $$
declare
  v_role text := current_setting('role');
  v_headers jsonb := nullif(current_setting('request.headers', true), '');
begin
  id := case v_role
    when 'authenticated' then auth.uid()
    when 'service_role' then (v_headers ->> 'x-actor-id')::uuid
  end;
  name := case
    when id is not null
      then coalesce((select s.name from public.staff s where s.id = actor.id), 'Customer')
    when v_role = 'service_role' then 'System'
    else format('Database user %s', session_user)
  end;
end
$$;

create function private.record_history() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_ignored text[] := array['id', 'created_at', 'updated_at'] || coalesce(tg_argv, '{}');
  v_old jsonb := coalesce(to_jsonb(old), '{}');
  v_new jsonb := coalesce(to_jsonb(new), '{}');
  v_row jsonb := v_old || v_new;
  v_changes jsonb;
begin
  select jsonb_object_agg(key, case
    when 'secret:' || key = any (v_ignored) then '{}'
    else jsonb_build_object('from', v_old -> key, 'to', v_new -> key)
  end)
  into v_changes
  from jsonb_object_keys(v_row - v_ignored) as key
  where coalesce(v_old -> key, 'null') <> coalesce(v_new -> key, 'null');

  if v_changes is not null then
    insert into public.history (actor_id, actor, subject, row_id, subscription_id, account_id, action, changes)
    select
      actor.id, actor.name, tg_table_name, v_row ->> 'id',
      (v_row ->> case tg_table_name when 'subscriptions' then 'id' else 'subscription_id' end)::uuid,
      case when not v_row ? 'subscription_id' or v_row -> 'subscription_id' = 'null' then (v_row ->> case tg_table_name
        when 'accounts' then 'id' when 'subscriptions' then null else 'account_id'
      end)::uuid end,
      lower(tg_op), v_changes
    from private.actor() as actor;
  end if;
  return null;
end
$$;

revoke all on function private.actor, private.record_history from public, anon, authenticated;
grant execute on function private.actor to service_role;
comment on function private.record_history is
  'A row trigger. Its arguments name columns to leave out. Of one named as secret:column, only the fact of a change is kept: a gate code, or text in which people write one.';

create function private.history_title(p_entry public.history) returns text
language sql stable set search_path = ''
return case p_entry.subject
  when 'staff' then (select name from public.staff where id::text = p_entry.row_id)
  when 'pricing_plans' then (select name from public.pricing_plans where id::text = p_entry.row_id)
  when 'promotions' then (select code from public.promotions where id::text = p_entry.row_id)
  when 'service_areas' then (select name from public.service_areas where id::text = p_entry.row_id)
  when 'contact_ways' then (private.person(p_entry.row_id::uuid, null)).name
  when 'site_content'
    then (select initcap(section::text) from public.site_content where id::text = p_entry.row_id)
  else coalesce(
    (select btrim(first_name || ' ' || last_name) from public.subscriptions where id = p_entry.subscription_id),
    (select name from public.accounts where id = p_entry.account_id)
  )
end;

create function private.history_name(p_column text, p_value jsonb) returns text
language plpgsql stable set search_path = ''
as $$
begin
  if p_column !~ '_ids?$|^merged_into$' or p_value::text !~ '^\[?"[0-9a-f-]{36}"' then
    return null;
  end if;
  return (
    select string_agg(case
      when p_column = 'customer_id' then (select coalesce(email, 'none') from public.customers where id = known.id)
      else coalesce(
        (select name from public.service_areas where id = known.id),
        (select name from public.staff where id = known.id),
        (select format('%s (account %s)', name, number) from public.accounts where id = known.id),
        (select address from public.subscriptions where id = known.id)
      )
    end, ', ')
    from (select value::uuid from jsonb_array_elements_text('[]' || p_value)) as known (id)
  );
end
$$;

comment on function private.history_name is 'What the office calls the row, or rows, that a column names by id.';

create function public.list_history(
  p_subscription_id uuid default null,
  p_subject text default null,
  p_limit int default 50,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_account_id uuid := (select account_id from public.subscriptions where id = p_subscription_id);
begin
  perform private.require_permission('read-service');
  return (
    with matching as not materialized (
      select * from public.history
      where (p_subscription_id is null or subscription_id = p_subscription_id or account_id = v_account_id)
        and (p_subject is null or subject = p_subject)
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'happenedAt', happened_at, 'actor', actor, 'subject', subject,
        'title', private.history_title(page), 'subscriptionId', subscription_id, 'accountId', account_id,
        'action', action,
        'changes', (
          select coalesce(jsonb_object_agg(key, value || jsonb_strip_nulls(jsonb_build_object(
            'fromName', private.history_name(key, value -> 'from'), 'toName', private.history_name(key, value -> 'to')
          ))), '{}')
          from jsonb_each(changes)
        )
      ) order by id desc), '[]')
    )
    from (select * from matching order by id desc limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function private.history_title, private.history_name, public.list_history from public, anon, authenticated;
grant execute on function private.history_title, private.history_name, public.list_history to authenticated;
