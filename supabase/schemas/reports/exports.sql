-- Each export is a view that is read a page at a time in order of (day, key), so an index must give
-- that order. Its cells are in the order of the headings in modules/reports/export-file.ts.
create view private.export_subscriptions with (security_invoker) as
select s.start_date as day, s.id as key, array[
  s.id::text, s.first_name, s.last_name, c.email, s.phone, s.address, a.name,
  items.names, round(items.cents / 100.0, 2)::text, s.start_date::text,
  s.status::text, d.instructions, s.end_date::text, account.billing_method::text, payment.payment_status, account.number::text
] as cells
from public.subscriptions s
left join public.customers c on c.id = s.customer_id
left join public.accounts account on account.id = s.account_id
left join public.service_addresses d on d.subscription_id = s.id
left join private.payment_statuses payment on payment.id = s.id
left join public.service_areas a on a.id = s.area_id
left join lateral (
  select string_agg(plan_name, ', ' order by price_cents, plan_name) as names, sum(price_cents) as cents
  from private.current_items where subscription_id = s.id
) as items on true
where s.archived_at is null;

create view private.export_invoices with (security_invoker) as
select i.issued_on as day, i.number as key, array[
  i.number::text, i.issued_on::text, i.due_on::text, i.name, i.address,
  -- A voided invoice counts for nothing in a sum of the column.
  round(case when applied.is_void then 0 else i.total_cents end / 100.0, 2)::text,
  round(applied.paid_cents / 100.0, 2)::text,
  case when applied.is_void then 'void' when applied.paid_cents + applied.credited_cents < i.total_cents then 'open' else 'paid' end,
  i.subscription_id::text,
  round(case when applied.is_void then 0 else applied.credited_cents end / 100.0, 2)::text,
  round(case when applied.is_void then i.total_cents else 0 end / 100.0, 2)::text,
  a.number::text
] as cells
from public.invoices i
left join public.accounts a on a.id = i.account_id
cross join lateral (
  select
    coalesce(sum(p.amount_cents) filter (where e.kind = 'payment'), 0) as paid_cents,
    coalesce(sum(p.amount_cents) filter (where e.kind = 'credit'), 0) as credited_cents,
    bool_or(e.reason = 'void') as is_void
  from public.applications p join public.entries e on e.id = p.source_id where p.target_id = i.id
) as applied
-- An opening balance is no sale.
where (select reason is null from public.entries where id = i.id);

create view private.export_payments with (security_invoker) as
select e.booked_on as day, e.position as key, array[
  e.booked_on::text, round(-e.amount_cents / 100.0, 2)::text, e.method::text, e.reference, paid.numbers,
  coalesce(paid.name, a.name), paid.address, paid.subscription_id, a.number::text, e.reason::text
] as cells
from public.entries e
left join public.accounts a on a.id = e.account_id
cross join lateral (
  select
    string_agg(i.number::text, ' ' order by i.number) as numbers,
    min(i.name) as name,
    case when min(i.address) = max(i.address) then min(i.address) end as address,
    case when min(i.subscription_id::text) = max(i.subscription_id::text) then min(i.subscription_id::text) end as subscription_id
  from public.invoices i
  where i.id = any (array(
    select target_id from public.applications where source_id = case when e.corrects_id is null then e.id else e.corrects_id end
  ))
) as paid
where e.method is not null;

create view private.export_pickups with (security_invoker) as
select p.date as day, p.subscription_id as key, array[
  p.date::text, p.status, coalesce(p.reason::text, p.skipped_for), p.note, p.extra_bags::text,
  btrim(s.first_name || ' ' || s.last_name), s.address, a.name, s.id::text
] as cells
from public.pickups p
left join public.subscriptions s on s.id = p.subscription_id
left join public.service_areas a on a.id = p.area_id
where p.status is not null;

revoke all on
  private.export_subscriptions, private.export_invoices, private.export_payments, private.export_pickups
  from public, anon, authenticated;
grant select on
  private.export_subscriptions, private.export_invoices, private.export_payments, private.export_pickups
  to authenticated;

create function public.export_page(
  p_name text, p_from date default null, p_to date default null, p_after_key text default null
) returns json
-- Row security makes the planner expect few rows, and sort the whole range for each page.
language plpgsql stable set search_path = '' set jit = off set enable_sort = off
as $$
declare
  c_page_rows constant int := 10000;
  -- What a function can write within its 2 s of CPU, with room to spare.
  c_most_rows constant int := 100000;
  v_view text := 'export_' || p_name;
  v_from date := coalesce(p_from, '-infinity');
  v_to date := coalesce(p_to, 'infinity');
  v_too_far date;
  v_page json;
begin
  perform private.require_permission('export');
  -- Row security would make it an empty file, which reads as no pickups.
  perform private.require_permission('read-service') where p_name = 'pickups';

  if p_after_key is null then
    execute format(
      'select day from private.%I where day between $1 and $2 order by day offset $3 limit 1', v_view
    ) into v_too_far using v_from, v_to, c_most_rows;
  end if;
  if v_too_far is not null then
    perform private.refuse(413, 'too_large', format(
      'That is more than %s rows. Export up to %s, and then the rest from %s.',
      to_char(c_most_rows, 'FM999,999'), v_too_far - 1, v_too_far
    ), 'to');
  end if;

  execute format(
    $page$
      select json_build_object(
        'rows', coalesce(json_agg(cells order by day, key), '[]'),
        'next', case when count(*) = $4 then
          json_build_object('day', max(day), 'key', (array_agg(key order by day, key))[$4]::text)
        end
      )
      from (
        select * from private.%I
        where day between $1 and $2 and ($3 is null or (day, key) > ($1, %L))
        order by day, key limit $4
      ) as page
    $page$,
    v_view, p_after_key
  ) into v_page using v_from, v_to, p_after_key, c_page_rows;
  return v_page;
end
$$;

comment on function public.export_page is
  'One page of an export. It returns json, which Postgres writes as it goes; jsonb would be built whole first.';

revoke all on function public.export_page from public, anon, authenticated;
grant execute on function public.export_page to authenticated;
