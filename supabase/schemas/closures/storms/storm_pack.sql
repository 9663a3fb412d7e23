create function public.get_storm_pack_facts(p_from date) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s' set jit = off
as $$
declare
  v_from date := coalesce(p_from, private.today());
  v_ids uuid[];
begin
  perform private.require_permission('dispatch');
  perform private.require_permission('read-books');
  perform private.refuse(400, 'invalid_input', 'Choose a day from today to a month ahead.', 'from')
  where v_from not between private.today() and private.today() + 31;

  v_ids := array(
    select s.id from public.subscriptions s
    join public.route_stops r on r.subscription_id = s.id
    where s.archived_at is null and exists (
      select from public.route_periods
      where subscription_id = s.id and starts_on < v_from + 7 and (ends_on is null or ends_on >= greatest(starts_on, v_from))
    )
    order by r.position, s.created_at, s.id
  );
  return private.day_facts(v_from, v_ids) || private.directions(v_ids, true) || jsonb_build_object(
    'accounts', array(
      select jsonb_build_object(
        'number', a.number, 'name', a.name, 'billingMethod', a.billing_method, 'balanceCents', coalesce(owed.cents, 0),
        'phone', coalesce((select phone from public.contacts k where k.account_id = a.id and k.subscription_id is null and phone is not null order by position limit 1), served.phone)
      )
      from public.accounts a
      left join (
        select account_id, min(phone) as phone from public.subscriptions where id = any (v_ids) group by 1
      ) as served on served.account_id = a.id
      left join (
        select account_id, sum(open_cents) as cents from public.entry_balances where open_cents <> 0 group by 1
      ) as owed on owed.account_id = a.id
      where served.account_id is not null or owed.cents > 0
      order by a.name, a.number
    )
  );
end
$$;

comment on function public.get_storm_pack_facts is 'For the printout: a week of every route, and each account that is served or owes.';

revoke all on function public.get_storm_pack_facts from public, anon, authenticated;
grant execute on function public.get_storm_pack_facts to authenticated;
