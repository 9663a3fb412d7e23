create function public.get_receipts(p_month date default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with month as (
    select first::date, (first + interval '1 month')::date as next
    from date_trunc('month', coalesce(p_month, private.today())::timestamp) as first
  ),
  received as (
    select booked_on, jsonb_build_object(
      'date', booked_on,
      'cardCents', coalesce(-sum(amount_cents) filter (where method = 'card'), 0),
      'cashCents', coalesce(-sum(amount_cents) filter (where method = 'cash'), 0),
      'checkCents', coalesce(-sum(amount_cents) filter (where method = 'check'), 0),
      'otherCents', coalesce(-sum(amount_cents) filter (where method = 'other'), 0),
      'totalCents', coalesce(-sum(amount_cents), 0)
    ) as json
    from public.entries
    where method is not null and booked_on >= (select first from month) and booked_on < (select next from month)
    group by rollup (booked_on)
  ),
  invoiced as (
    select l.kind, sum(l.amount_cents) as cents
    from public.invoices i join public.invoice_lines l on l.invoice_id = i.id
    where not exists (select from public.entries where corrects_id = i.id and reason = 'void')
      and not exists (select from public.entries where id = i.id and reason = 'opening')
      and i.issued_on >= (select first from month) and i.issued_on < (select next from month)
    group by l.kind
  )
  select jsonb_build_object(
    'month', (select first from month),
    'days', (
      select coalesce(jsonb_agg(json order by booked_on), '[]') from received
      where booked_on is not null
    ),
    'received', (select json from received where booked_on is null),
    'invoiced', (
      select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'amountCents', cents) order by kind), '[]')
      from invoiced
    )
  );
$$;

revoke all on function public.get_receipts from public, anon, authenticated;
grant execute on function public.get_receipts to authenticated;
