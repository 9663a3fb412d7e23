create function private.search_office(p_query text) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  c_most constant int := 10;
  v_number int := private.typed_number(p_query);
begin
  perform private.require_permission('read-books');
  return (
    with properties as (
      select s.*, distance from private.search_subscriptions(p_query) join public.subscriptions s using (id)
      where archived_at is null
      order by distance, status = 'cancelled', first_name, last_name, address limit c_most
    ),
    payers as (
      select * from (
        select a.id, a.number, a.name, distance from private.search_accounts(p_query) join public.accounts a using (id)
        order by distance, name, number offset 0
      ) as a
      where private.is_in_use(a.id) and (
        -- One line is enough for someone who has one property, in their own name.
        a.number = v_number
        or (select count(*) from public.subscriptions where account_id = a.id and archived_at is null) <> 1
        or not exists (select from properties p where p.account_id = a.id and p.distance <= a.distance)
      )
      limit c_most
    ),
    checks as (
      select * from public.entries
      where kind = 'payment' and method <> 'card' and private.check_digits(reference) = v_number::text
      order by position desc limit c_most
    ),
    hits as (
      select distance, 1 as place, name, jsonb_build_object(
        'kind', 'account', 'id', id, 'number', number, 'name', name, 'balanceCents', private.balance(id)
      ) as hit
      from payers
      union all
      select distance, case when status = 'cancelled' then 5 else 2 end, first_name || last_name || address, jsonb_build_object(
        'kind', 'subscription', 'id', id, 'name', btrim(first_name || ' ' || last_name), 'address', address,
        'villaName', d.villa_name, 'estate', d.estate, 'phone', phone, 'status', status
      )
      from properties join public.service_addresses d on d.subscription_id = properties.id
      union all
      select 0, 3, name, jsonb_build_object(
        'kind', 'invoice', 'id', id, 'number', number, 'name', name, 'date', issued_on, 'amountCents', total_cents
      )
      from public.invoices where number = v_number and id not in (table private.undone_entries)
      union all
      select 0, 4, a.name, jsonb_build_object(
        'kind', 'payment', 'id', e.id, 'accountId', coalesce(a.merged_into, a.id), 'name', a.name, 'method', e.method,
        'reference', e.reference, 'date', e.received_on, 'amountCents', -e.amount_cents
      )
      from checks e join public.accounts a on a.id = e.account_id
    )
    select coalesce(jsonb_agg(hit order by distance, place, name), '[]')
    from (select * from hits order by distance, place, name limit c_most) as best
  );
end
$$;

create function public.search_office(p_query text) returns jsonb
language sql stable set search_path = ''
as $$ select private.search_office(p_query) $$;

comment on function public.search_office is 'The ten best of the accounts, properties, invoices and checks that fit, exact matches first.';

revoke all on function private.search_office, public.search_office from public, anon, authenticated;
grant execute on function private.search_office, public.search_office to authenticated;
