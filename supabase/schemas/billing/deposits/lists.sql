create function private.deposit_summary(p_deposit public.deposits) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', p_deposit.id,
    'number', p_deposit.number,
    'receivedOn', p_deposit.received_on,
    'slipCents', p_deposit.slip_cents,
    'isFinished', p_deposit.finished_at is not null,
    'count', count(*),
    'totalCents', coalesce(sum(amount_cents), 0)
  )
  from private.deposited where deposit_id = p_deposit.id
);

create function public.list_deposits(p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'total', (select count(*) from public.deposits),
    'rows', coalesce(jsonb_agg(private.deposit_summary(d) order by number desc), '[]')
  )
  from public.deposits d
  where id in (select id from public.deposits order by number desc limit p_limit offset p_offset);
$$;

create function public.get_deposit(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found(
    (
      select private.deposit_summary(d) || jsonb_build_object('payments', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', p.id, 'accountId', a.id, 'accountNumber', a.number, 'name', a.name, 'method', p.method,
          'reference', p.reference, 'amountCents', p.amount_cents
        ) order by p.position), '[]')
        from private.deposited p join public.accounts a on a.id = p.account_id where p.deposit_id = d.id
      ))
      from public.deposits d where id = p_id
    ),
    'deposit'
  );
$$;

create function public.find_payers(p_query text) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with found as (
      select id, distance, null::uuid as invoice_id from private.search_payers(p_query)
      union all
      select account_id, 0, id from private.invoice_states where number = private.typed_number(p_query)
    ),
    best as (select distinct on (id) * from found order by id, distance, invoice_id desc),
    page as (
      select * from (
        select b.*, a.number, a.name from best b join public.accounts a using (id)
        order by distance, name, number offset 0
      ) as ranked
      where private.is_in_use(id) limit 6
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'accountId', id,
      'accountNumber', number,
      'name', name,
      'address', (
        select min(address) from public.subscriptions s where s.account_id = page.id and archived_at is null
      ),
      'balanceCents', private.balance(id),
      'invoiceId', invoice_id,
      'isExact', distance = 0
    ) order by distance, name, number), '[]')
    from page
  );
end
$$;

comment on function public.find_payers is 'The first six accounts that fit what is written on a check or its stub.';

revoke all on function private.deposit_summary, public.list_deposits, public.get_deposit, public.find_payers
  from public, anon, authenticated;
grant execute on function private.deposit_summary, public.list_deposits, public.get_deposit, public.find_payers
  to authenticated;
