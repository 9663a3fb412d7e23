create function private.search_accounts(p_query text) returns table (id uuid, distance int)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_words text[] := private.word_patterns(private.fold(p_query));
  v_whole text := private.loosely(private.fold(p_query));
  v_phone text := case when p_query ~ '^[\d\s().+-]+$' then substring(regexp_replace(p_query, '\D', '', 'g') from '\d{7,10}$') end;
begin
  perform private.require_permission('read-books');
  return query
    with named as materialized (
      select a.id, private.fold(a.name) as name, null as email, null as phone from public.accounts a where a.merged_into is null
      union all
      select k.account_id, private.fold(k.first_name || ' ' || k.last_name), c.email, regexp_replace(k.phone, '\D', '', 'g')
      from public.contacts k join public.customers c on c.id = k.customer_id
      -- The others are found with their subscription.
      where not exists (select from public.subscriptions s where (s.account_id, s.customer_id) = (k.account_id, k.customer_id))
    )
    select found.id, min(found.distance) from (
      select coalesce(a.merged_into, a.id) as id, 0 as distance from public.accounts a where a.number = private.typed_number(p_query)
      union all
      select n.id, case
        when n.name ~ ('^\W*' || v_whole || '\W*$') or n.email = lower(p_query) or n.phone like '%' || v_phone then 0
        when n.name ~ ('\m' || v_whole || '\M') then 1
        else 2
      end
      from named n where concat_ws(' ', n.name, n.email) ~ all (v_words) or n.phone like '%' || v_phone
    ) as found
    group by found.id;
end
$$;

comment on function private.search_accounts is 'By number, name or contact, with distances as in search_subscriptions.';

create function private.search_payers(p_query text) returns table (id uuid, distance int)
language sql stable set search_path = ''
as $$
  select id, min(distance) from (
    select * from private.search_accounts(p_query)
    union all
    select account_id, distance from private.search_subscriptions(p_query) join public.subscriptions using (id)
    where archived_at is null
  ) as found
  group by id
$$;

comment on function private.search_payers is 'Accounts that fit, or that pay for a property that does.';

create function private.typed_number(p_query text) returns int
language sql immutable parallel safe set search_path = ''
return substring(lower(p_query) from '^(?:account|acct|invoice|inv|check|no)?[ .#-]*(\d{1,9})$')::int;

revoke all on function private.search_accounts, private.search_payers, private.typed_number from public, anon, authenticated;
grant execute on function private.search_accounts, private.search_payers, private.typed_number to authenticated;
