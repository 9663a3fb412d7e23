create view private.overdue_invoices with (security_invoker) as
select id, subscription_id, due_on, total_cents - paid_cents as balance_cents
from public.invoices
where status = 'open' and (card_declined or due_on < (select private.today()));

create view private.invoice_json with (security_invoker) as
select
  i.id,
  jsonb_build_object(
    'id', i.id,
    'number', i.number,
    'subscriptionId', i.subscription_id,
    'date', i.issued_on,
    'dueDate', i.due_on,
    'lateFrom', i.late_from,
    -- Like the card fee, it is never more than the customer accepted.
    'lateFeeCents', least((select late_fee_cents from public.settings), (s.accepted_terms ->> 'lateFeeCents')::int),
    'totalCents', i.total_cents,
    'balanceCents', case i.status when 'open' then i.total_cents - i.paid_cents else 0 end,
    'status', i.status,
    'isOverdue', (select count(*) > 0 from private.overdue_invoices o where o.id = i.id),
    'byCard', i.by_card,
    'payUrl', i.pay_url,
    'billTo', jsonb_build_object(
      'name', btrim(s.first_name || ' ' || s.last_name), 'address', s.address, 'email', c.email
    ),
    'lines', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'kind', kind, 'description', description, 'amountCents', amount_cents, 'chargeId', charge_id
      ) order by position), '[]')
      from public.invoice_lines where invoice_id = i.id
    ),
    'payments', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', p.id, 'amountCents', amount_cents, 'method', method,
        'receivedOn', received_on, 'reference', reference
      ) order by received_on, p.created_at), '[]')
      from public.payments p where invoice_id = i.id
    )
  ) as json
from public.invoices i
join public.subscriptions s on s.id = i.subscription_id
join public.customers c on c.id = s.customer_id;

revoke all on private.overdue_invoices, private.invoice_json from public, anon, authenticated;
grant select on private.overdue_invoices, private.invoice_json to authenticated, service_role;

comment on view private.overdue_invoices is 'Open, and past the due date or declined by the card.';
comment on view private.invoice_json is 'An invoice as the API gives it.';

create function private.invoice_page(
  p_subscription_id uuid, p_status public.invoice_status, p_limit int, p_offset int
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return (
    with matching as not materialized (
      select id, number from public.invoices
      where (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_status is null or status = p_status)
    ),
    page as (select * from matching order by number desc limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select json from private.invoice_json j where j.id = page.id) order by number desc
      ), '[]')
    )
    from page
  );
end
$$;

create function public.list_invoices(
  p_subscription_id uuid default null,
  p_status public.invoice_status default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_admin();
  select private.invoice_page(p_subscription_id, p_status, p_limit, p_offset);
$$;

create function public.list_own_invoices(
  p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$
  select private.invoice_page(private.own_subscription_id(p_subscription_id), null, p_limit, p_offset)
$$;

create function public.get_invoice(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_admin();
  select private.or_not_found((select json from private.invoice_json where id = p_id), 'invoice');
$$;

create function public.get_own_invoice(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select private.or_not_found((select json from private.invoice_json where id = p_id), 'invoice');
$$;

create view private.overdue_accounts with (security_invoker) as
select subscription_id, sum(balance_cents) as overdue_cents, min(due_on) as due_since
from private.overdue_invoices
where subscription_id in (select id from public.subscriptions where archived_at is null)
group by subscription_id;

revoke all on private.overdue_accounts from public, anon, authenticated;
grant select on private.overdue_accounts to authenticated;

create function public.list_overdue(p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_admin();
  with overdue as (table private.overdue_accounts),
  page as (select * from overdue order by due_since, subscription_id limit p_limit offset p_offset)
  select jsonb_build_object(
    'total', (select count(*) from overdue),
    'rows', coalesce(jsonb_agg(jsonb_build_object(
      'subscriptionId', s.id,
      'name', btrim(s.first_name || ' ' || s.last_name),
      'address', s.address,
      'email', c.email,
      'phone', s.phone,
      'billingMethod', s.billing_method,
      'overdueCents', overdue_cents,
      'dueSince', due_since
    ) order by due_since, s.id), '[]')
  )
  from page
  join public.subscriptions s on s.id = page.subscription_id
  join public.customers c on c.id = s.customer_id;
$$;

revoke all on function
  private.invoice_page, public.list_invoices, public.list_own_invoices,
  public.get_invoice, public.get_own_invoice, public.list_overdue
  from public, anon, authenticated;
grant execute on function
  private.invoice_page, public.list_invoices, public.list_own_invoices,
  public.get_invoice, public.get_own_invoice, public.list_overdue
  to authenticated;
