create function private.statement_summary(p_statement public.statements) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_statement.id,
  'accountId', private.present_account_id(p_statement.account_id),
  'date', p_statement.issued_on,
  'dueDate', p_statement.due_on,
  'previousBalanceCents', p_statement.previous_balance_cents,
  'newChargesCents', p_statement.new_charges_cents,
  'totalDueCents', p_statement.previous_balance_cents + p_statement.new_charges_cents
);

create function private.statement_json(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select private.statement_summary(s) || jsonb_build_object(
        'accountNumber', (select number from public.accounts where id = s.account_id),
        'billTo', jsonb_build_object('name', s.name, 'address', s.address),
        'poNumber', s.po_number,
        'lateFrom', printed.late_from,
        'lateFeeCents', printed.late_fee_cents,
        'stormGrace', private.storm_grace(private.present_account_id(s.account_id), printed.late_from),
        'byCard', s.by_card,
        'lastStatementCents', s.previous_balance_cents - activity.cents,
        'activity', activity.json,
        'invoices', printed.json
      )
      from public.statements s
      cross join lateral (
        select
          min(late_from) as late_from, min(late_fee_cents) as late_fee_cents,
          jsonb_agg((select json from private.invoice_json j where j.id = i.id) order by number) as json
        from public.invoices i where statement_id = s.id
      ) as printed
      cross join lateral (
        select
          coalesce(sum(l.amount_cents), 0) as cents,
          coalesce(jsonb_agg(private.entry_json(l) order by l.booked_on, l.position), '[]') as json
        from public.entries e join private.ledger l using (id)
        where e.account_id = s.account_id and e.position <= s.last_entry_position
          and e.position > coalesce((
            select last_entry_position from public.statements
            where account_id = s.account_id and position < s.position order by position desc limit 1
          ), 0)
          and not exists (select from public.invoices i where i.id = e.id and i.statement_id is not null)
      ) as activity
      where s.id = p_id
    ),
    'statement'
  );
end
$$;

create function private.statement_page(p_account_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_ids uuid[] := private.with_merged(p_account_id);
begin
  return (
    select jsonb_build_object(
      'total', (select count(*) from public.statements where account_id = any (v_ids)),
      'rows', coalesce(jsonb_agg(private.statement_summary(s) order by issued_on desc, position desc), '[]')
    )
    from public.statements s
    where id in (
      select id from public.statements where account_id = any (v_ids)
      order by issued_on desc, position desc limit p_limit offset p_offset
    )
  );
end
$$;

create function public.list_statements(p_account_id uuid, p_limit int default null, p_offset int default 0)
returns jsonb
language sql stable set search_path = ''
as $$ select private.statement_page(private.office_account_id(p_account_id), p_limit, p_offset) $$;

create function public.list_own_statements(
  p_account_id uuid default null, p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.statement_page(private.own_account_id(p_account_id, p_subscription_id), p_limit, p_offset) $$;

create function public.get_statement(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.statement_json(p_id);
$$;

create function public.get_own_statement(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select private.statement_json(p_id);
$$;

revoke all on function
  private.statement_summary, private.statement_json, private.statement_page,
  public.list_statements, public.list_own_statements, public.get_statement, public.get_own_statement
  from public, anon, authenticated;
grant execute on function private.statement_summary to authenticated, service_role;
grant execute on function
  private.statement_json, private.statement_page,
  public.list_statements, public.list_own_statements, public.get_statement, public.get_own_statement
  to authenticated;
