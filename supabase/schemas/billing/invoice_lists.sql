create function private.lines_json(p_invoice_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object('kind', kind, 'description', description, 'amountCents', amount_cents) order by position
    ), '[]')
    from public.invoice_lines where invoice_id = p_invoice_id
  );
end
$$;

revoke all on function private.lines_json from public, anon, authenticated;
grant execute on function private.lines_json to authenticated, service_role;

create view private.invoice_json with (security_invoker) as
select
  i.id,
  jsonb_build_object(
    'id', i.id,
    'number', i.number,
    'subscriptionId', private.or_no_subscription(i.subscription_id),
    'accountId', state.account_id,
    'statementId', i.statement_id,
    'poNumber', (select po_number from public.statements where id = i.statement_id),
    'date', i.issued_on,
    'dueDate', i.due_on,
    'lateFrom', i.late_from,
    'lateFeeCents', i.late_fee_cents,
    'stormGrace', case when open.id is not null then private.storm_grace(state.account_id, i.late_from) end,
    'totalCents', i.total_cents,
    'balanceCents', state.open_cents,
    'status', state.status,
    'isOverdue', coalesce(open.is_overdue, false),
    'isPastGrace', coalesce(open.is_past_grace, false),
    'byCard', i.by_card,
    'payToken', case when open.by_card then (select pay_token from public.accounts where id = state.account_id) end,
    'billTo', jsonb_build_object('name', i.name, 'address', i.address, 'email', i.email),
    'lines', private.lines_json(i.id),
    'waivable', (
      select coalesce(jsonb_agg(
        jsonb_build_object('id', c.id, 'kind', c.kind, 'description', c.description, 'amountCents', c.amount_cents) order by l.position
      ), '[]')
      from public.invoice_lines l join public.charges c on c.id = l.charge_id
      where l.invoice_id = i.id and l.amount_cents > 0 and c.amount_cents > 0 and not c.is_waived and state.status <> 'void'
    ),
    'payments', applied.payments,
    'credits', applied.credits
  ) as json
from public.invoices i
join private.invoice_states state on state.id = i.id
left join private.open_invoices open on open.id = i.id
cross join lateral (
  select
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'method', e.method, 'receivedOn', e.received_on, 'reference', e.reference
    ) order by e.booked_on, e.position) filter (where e.kind = 'payment'), '[]') as payments,
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'date', e.booked_on, 'description', e.description
    ) order by e.position) filter (where e.kind = 'credit'), '[]') as credits
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = i.id
) as applied;

revoke all on private.invoice_json from public, anon, authenticated;
grant select on private.invoice_json to authenticated;

comment on view private.invoice_json is 'An invoice as the API gives it.';

create function private.search_invoices(p_query text) returns setof uuid
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_number int := private.typed_number(p_query);
begin
  perform private.require_permission('read-books');
  return query
    select id from public.invoices where number = v_number
    union all
    select a.target_id from public.entries e join private.applied a on a.source_id = e.id
    where kind = 'payment' and method <> 'card' and private.check_digits(reference) = v_number::text
    union all
    select id from public.invoices
    where account_id = any (array(select unnest(private.with_merged(id)) from private.search_accounts(p_query)))
    union all
    select id from public.invoices
    -- A number is an invoice's, an account's or a check's, and not three digits of somebody's phone.
    where subscription_id = any (array(select id from private.search_subscriptions(p_query) where v_number is null or distance < 2));
end
$$;

comment on function private.search_invoices is 'By their number, by a check that paid them, or by their account or property. Row security would keep it from the index of check numbers.';

create function private.invoice_page(
  p_account_id uuid, p_subscription_id uuid, p_status public.invoice_status, p_limit int, p_offset int,
  p_query text default null, p_from date default null, p_to date default null
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_account_ids uuid[] := private.with_merged(private.present_account_id(p_account_id));
begin
  return (
    with open as not materialized (select entry_id from public.entry_balances where open_cents <> 0),
    void as not materialized (select corrects_id from public.entries where reason = 'void' and corrects_id is not null),
    found as materialized (select private.search_invoices(p_query) where p_query is not null),
    matching as not materialized (
      select id, number, total_cents from public.invoices
      where (p_account_id is null or account_id = any (v_account_ids))
        and (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_query is null or id in (table found))
        and (p_from is null or issued_on >= p_from) and (p_to is null or issued_on <= p_to)
        and id not in (table private.undone_entries)
        and (p_status is distinct from 'open' or id in (table open))
        and (p_status is distinct from 'void' or id in (table void))
        and (p_status is distinct from 'paid' or (id not in (table open) and id not in (table void)))
    ),
    page as (
      select *, number = private.typed_number(p_query) as is_exact
      from matching order by is_exact desc, number desc limit p_limit offset p_offset
    )
    select (
      select jsonb_build_object('total', count(*), 'billedCents', coalesce(sum(total_cents) filter (where id not in (table void)), 0))
      from matching
    ) || jsonb_build_object(
      'openCents', (
        select coalesce(sum(open_cents), 0) from public.entry_balances b join matching on id = entry_id where open_cents <> 0
      ),
      'rows', coalesce(jsonb_agg(
        (select json from private.invoice_json j where j.id = page.id) order by is_exact desc, number desc
      ), '[]')
    )
    from page
  );
end
$$;

create function public.list_invoices(
  p_account_id uuid default null,
  p_subscription_id uuid default null,
  p_status public.invoice_status default null,
  p_limit int default null,
  p_offset int default 0,
  p_query text default null,
  p_from date default null,
  p_to date default null
) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.invoice_page(p_account_id, p_subscription_id, p_status, p_limit, p_offset, p_query, p_from, p_to);
$$;

create function public.list_own_invoices(
  p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  return private.invoice_page(private.own_account_id(null, v_id), v_id, null, p_limit, p_offset);
end
$$;

create function public.get_invoice(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((select json from private.invoice_json where id = p_id), 'invoice');
$$;

create function public.get_own_invoice(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select private.or_not_found((select json from private.invoice_json where id = p_id), 'invoice');
$$;

revoke all on function
  private.search_invoices, private.invoice_page, public.list_invoices, public.list_own_invoices, public.get_invoice, public.get_own_invoice
  from public, anon, authenticated;
grant execute on function
  private.search_invoices, private.invoice_page, public.list_invoices, public.list_own_invoices, public.get_invoice, public.get_own_invoice
  to authenticated;
