create function private.owes_more_than_late_fees(p_account_id uuid, p_late_from date) returns boolean
language plpgsql stable set search_path = ''
as $$
declare
  v_debt bigint := 0;
  v_fees bigint := 0;
  v_step record;
begin
  for v_step in
    with counted_invoices as (
      select i.id from private.invoice_states i
      join public.invoices printed using (id) left join public.statements s on s.id = printed.statement_id
      where i.account_id = p_account_id and i.status <> 'void'
        and coalesce(s.late_from, printed.due_on) <= p_late_from
    )
    select
      case l.kind when 'invoice' then l.amount_cents else -l.reversible_cents end + (
        -- What a card was charged for a later invoice pays for no earlier one.
        select coalesce(sum(a.amount_cents), 0) from private.applied a join public.invoices i on i.id = a.target_id
        where l.method = 'card' and a.source_id = l.id and i.id not in (table counted_invoices)
      ) as cents,
      (
        select coalesce(sum(part.amount_cents), 0)
        from (
          select charge_id, amount_cents from public.invoice_lines where invoice_id = l.id
          union all select l.charge_id, l.amount_cents
        ) as part
        join public.charges c on c.id = part.charge_id and c.kind = 'late-fee'
      ) as fee_cents
    from private.ledger l
    where l.account_id = p_account_id and case l.kind
      when 'invoice' then l.id in (table counted_invoices)
      when 'payment' then l.received_on < p_late_from
      when 'credit' then l.corrects_id in (table counted_invoices) or (l.corrects_id is null and l.booked_on < p_late_from)
    end
    order by l.booked_on, l.position
  loop
    v_debt := v_debt + v_step.cents;
    v_fees := greatest(least(v_fees + v_step.fee_cents, v_debt), 0);
  end loop;
  return v_debt > v_fees;
end
$$;

comment on function private.owes_more_than_late_fees is
  'Replays the ledger up to that day as if money paid for service first and for late fees last.';

create function private.is_late(p_statement public.statements, p_account_id uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from public.invoices i left join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = p_statement.id and (s.id is null or s.start_date < p_statement.late_from)
      and i.total_cents > (
        select coalesce(sum(a.amount_cents), 0)
        from public.applications a join public.entries e on e.id = a.source_id
        where a.target_id = i.id and (
          coalesce(e.received_on, e.booked_on) < p_statement.late_from or e.corrects_id = i.id or e.reason = 'refund'
        )
      )
  ) and private.owes_more_than_late_fees(p_account_id, p_statement.late_from);
end
$$;

comment on function private.is_late is
  'Judged by the day on which money was received, so a check recorded later still counts, and one that bounced does not.';

create function private.charge_late_fees(p_account_id uuid, p_is_second_look boolean default false) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_account_ids uuid[] := private.with_merged(v_account.id);
  v_statement public.statements;
  v_invoice public.invoices;
  v_fee_cents int;
  v_charge_id uuid;
begin
  if private.awaits_hand_over(v_account.id) then
    return;
  end if;
  perform private.put_off_lateness(v_account.id, p_is_second_look);

  for v_statement in
    select * from public.statements
    where account_id = any (v_account_ids) and lateness = 'waiting' and late_from <= private.today()
    union all
    -- A reversal can open a statement that was paid in time.
    select * from public.statements
    where p_is_second_look and lateness = 'in-time'
      and id in (select statement_id from private.open_invoices where account_id = v_account.id)
    order by late_from, position
  loop
    if not private.is_late(v_statement, v_account.id) then
      update public.statements set lateness = 'in-time' where id = v_statement.id;
      continue;
    end if;

    select i.* into v_invoice from public.invoices i left join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = v_statement.id and s.archived_at is null order by i.number limit 1;
    v_fee_cents := least(v_invoice.late_fee_cents, (select late_fee_cents from private.account_fees where account_id = v_account.id));

    if v_invoice.id is null or v_fee_cents = 0 or not v_account.knows_our_bills
      -- A card that we never tried is not the customer's fault.
      or (v_statement.by_card and v_account.billing_method = 'card' and v_statement.card_declined_on is null)
      -- Statements of one day, as after a merge, are one bill to the customer.
      or exists (
        select from public.statements
        where account_id = any (v_account_ids) and due_on = v_statement.due_on and lateness = 'late'
      )
    then
      update public.statements set lateness = 'spared' where id = v_statement.id;
      continue;
    end if;

    insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
    values (
      v_account.id, v_invoice.subscription_id, 'late-fee', 'Late fee, ' || private.statement_name(v_statement),
      v_fee_cents, 'late-fee:' || gen_random_uuid()
    )
    returning id into v_charge_id;
    update public.statements set lateness = 'late', late_fee_id = v_charge_id where id = v_statement.id;

    perform private.tell_account('late-fee-charged', v_charge_id::text, v_account.id, jsonb_build_object(
      'feeCents', v_fee_cents, 'bill', private.statement_name(v_statement), 'dueDate', v_statement.due_on
    ), v_invoice.subscription_id);
  end loop;
end
$$;

create function private.drop_late_fees(p_account_id uuid) returns int
language plpgsql set search_path = ''
as $$
declare
  v_statement public.statements;
  v_dropped_cents int := 0;
begin
  for v_statement in
    select s.* from public.statements s join public.charges c on c.id = s.late_fee_id
    where s.account_id = any (private.with_merged(p_account_id)) and s.lateness = 'late' and not c.is_waived
    order by s.late_from, s.position
  loop
    continue when private.is_late(v_statement, p_account_id);
    perform private.waive_charge(v_statement.late_fee_id);
    -- Unlike after a waiver by the office, the fee falls again should the check bounce.
    update public.statements set lateness = 'in-time', late_fee_id = null where id = v_statement.id;
    v_dropped_cents := v_dropped_cents + (select amount_cents from public.charges where id = v_statement.late_fee_id);
  end loop;
  return v_dropped_cents;
end
$$;

comment on function private.drop_late_fees is 'Takes back the fees for statements that turn out to have been paid in time. Gives their sum.';

create function private.statement_name(p_statement public.statements) returns text
language sql stable set search_path = ''
return (
  select case count(*)
    when 1 then 'invoice ' || min(number) else 'statement of ' || private.day_name(p_statement.issued_on)
  end
  from public.invoices where statement_id = p_statement.id
);

revoke all on function
  private.owes_more_than_late_fees, private.is_late, private.charge_late_fees, private.drop_late_fees, private.statement_name
  from public, anon, authenticated;
grant execute on function
  private.owes_more_than_late_fees, private.is_late, private.charge_late_fees, private.drop_late_fees, private.statement_name
  to service_role;
