-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

comment on function public.record_decline(uuid, text, text) is 'A soft decline is tried again. After a hard one the card is not tried at all; after "present", not before the next statement.';

create or replace function public.merge_accounts(p_id uuid, p_account_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_joining uuid[];
begin
  perform private.lock_account(id) from unnest(p_id || p_account_ids) as id;
  v_id := private.present_account_id(p_id);
  v_joining := array(select private.present_account_id(unnest(p_account_ids)) except select v_id);

  if p_id = any (p_account_ids) then
    perform private.refuse(400, 'invalid_input', 'An account cannot join itself.', 'accountIds');
  elsif exists (select from unnest(v_id || v_joining) as id where not private.is_in_use(id)) then
    perform private.refuse(409, 'not_in_use', 'A signup that has not been paid has no account to merge yet.', 'accountIds');
  elsif v_joining = '{}' then
    return;
  end if;

  update public.accounts set merged_into = v_id where id = any (v_joining) or merged_into = any (v_joining);
  update public.accounts
  set are_charges_stopped = true
  where id = v_id and exists (select from public.accounts where id = any (v_joining) and are_charges_stopped);

  update public.subscriptions set account_id = v_id where account_id = any (v_joining);
  update public.moves set account_id = v_id where account_id = any (v_joining);
  delete from public.moves m using public.subscriptions s
  where s.id = m.subscription_id and s.account_id = v_id and m.account_id = v_id;
  update public.charges set account_id = v_id where account_id = any (v_joining);
  update public.entry_balances set account_id = v_id where account_id = any (v_joining);

  delete from public.contacts joining
  where account_id = any (v_joining) and exists (
    select from public.contacts kept
    where kept.customer_id = joining.customer_id and kept.subscription_id is not distinct from joining.subscription_id
      and (kept.account_id = v_id or (kept.account_id = any (v_joining) and kept.position < joining.position))
  );
  update public.contacts set account_id = v_id where account_id = any (v_joining);

  perform private.apply_money(v_id);
  perform private.tell_account('accounts-merged', gen_random_uuid()::text, v_id, jsonb_build_object(
    'addresses', array(
      select address from public.subscriptions
      where account_id = v_id and archived_at is null and status in ('active', 'paused') order by address
    )
  ));
end
$$;

create or replace function public.fail_billing(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set bill_at = private.note_failure(p_account_id, 'billing', p_message)
  where account_id = p_account_id
$$;

create or replace function public.record_decline(p_attempt_id uuid, p_code text, p_kind text) returns void
language plpgsql set search_path = ''
as $$
declare
  -- Days until the next try, after each decline: six tries in all.
  c_waits constant int[] := '{2, 2, 7, 7, 7}';
  v_attempt public.card_attempts := private.lock_attempt(p_attempt_id);
  v_account public.accounts := private.lock_account(v_attempt.account_id);
  v_statement_ids uuid[] := array(select statement_id from public.invoices where id = any (v_attempt.invoice_ids));
  v_declines int := 1 + case
    when exists (select from public.statements where id = any (v_statement_ids) and card_tried_on is null) then 0
    else v_account.card_declines
  end;
  v_retry_on date := case when p_kind = 'soft' then private.today() + c_waits[v_declines] end;
begin
  if v_attempt.status <> 'open' then
    return;
  end if;
  update public.card_attempts set decline_code = p_code where id = p_attempt_id;
  perform private.end_attempt(v_attempt, 'declined');

  -- The days of grace run from the first try, which an outage of ours can delay.
  update public.statements
  set
    late_from = case when card_tried_on is null and lateness = 'waiting'
      then greatest(late_from, private.first_late_day(private.today())) else late_from
    end,
    card_tried_on = coalesce(card_tried_on, private.today()),
    card_declined_on = coalesce(card_declined_on, private.today())
  where id = any (v_statement_ids);

  -- A card that was saved while this one was being tried is none the worse for it.
  if v_account.card_retry_at > v_attempt.created_at and v_account.card_declines = 0 then
    return;
  end if;
  update public.accounts
  set
    card_declines = v_declines,
    card_retry_at = private.island_instant(v_retry_on, 8),
    card_refusal = case when p_kind = 'hard' and card is not null then p_code else card_refusal end
  where id = v_account.id;

  if private.balance(v_account.id) > 0 and (v_declines = 1 or v_retry_on is null) then
    perform private.tell_account('card-declined', p_attempt_id::text, v_account.id, jsonb_build_object(
      'amountCents', v_attempt.amount_cents, 'code', p_code, 'retryOn', v_retry_on
    ) || (
      select jsonb_build_object('lateFrom', min(s.late_from), 'lateFeeCents', min(i.late_fee_cents))
      from public.statements s join public.invoices i on i.statement_id = s.id
      where s.id = any (v_statement_ids) and s.lateness = 'waiting'
    ));
  end if;
end
$$;

create or replace function public.fail_card_charge(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set charge_at = private.note_failure(p_account_id, 'card', p_message)
  where account_id = p_account_id and charge_at is not null
$$;

create function private.taken_back(p_intent_id text, p_once_key text) returns setof public.entries
language sql stable set search_path = ''
as $$
  select r.* from private.card_entries c join public.entries r on r.corrects_id = c.entry_id
  where c.stripe_payment_intent_id = p_intent_id and split_part(r.once_key, ' ', 1) = p_once_key
$$;

comment on function private.taken_back is 'The reversals that stand for one refund, or one withdrawal for a dispute, at Stripe.';
revoke all on function private.taken_back from public, anon, authenticated;
grant execute on function private.taken_back to service_role;

create function private.take_back(p_intent_id text, p_cents int, p_reason public.entry_reason, p_once_key text)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  v_posted int := (select coalesce(sum(amount_cents), 0) from private.taken_back(p_intent_id, p_once_key));
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_part int := least(p_cents - v_posted, v_payment.reversible_cents);
  v_key text := concat_ws(' ', p_once_key, nullif(v_posted, 0));
begin
  if v_part <= 0 then
    return false;
  end if;
  perform private.finish_posting(case p_reason
    when 'refund' then private.post_refund(v_payment, v_part, v_key)
    else private.post_reversal(v_payment, v_part, p_reason, v_key)
  end);
  perform private.take_back(p_intent_id, p_cents, p_reason, p_once_key);
  return true;
end
$$;

comment on function private.take_back is
  'Reverses what Stripe took out of a charge, under its lock. After a failed refund that can span two payments. False if nothing was new.';
revoke all on function private.take_back from public, anon, authenticated;
grant execute on function private.take_back to service_role;

create or replace function public.store_refund(
  p_intent_id text, p_refund_id text, p_amount_cents int, p_has_failed boolean, p_entry_id uuid default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_key text := 'stripe:' || p_refund_id;
  v_reversal public.entries := (
    select e from public.entries e where kind = 'reversal' and (id = p_entry_id or once_key = v_key)
  );
  v_cents int := coalesce((select sum(amount_cents) from private.taken_back(p_intent_id, v_key)), v_reversal.amount_cents);
begin
  if v_payment.id is null then
    return;
  end if;
  update private.card_entries set awaits_stripe = false where entry_id = v_reversal.id and awaits_stripe;
  perform private.note_success(v_payment.account_id, 'refund') where found;

  if exists (select from public.entries where once_key = 'returned:' || v_reversal.id) then
    return;
  elsif not p_has_failed and (v_reversal.id is null or v_reversal.once_key = v_key) then
    perform private.take_back(p_intent_id, p_amount_cents, 'refund', v_key);
  elsif p_has_failed and v_reversal.id is not null then
    perform private.post_returned(v_payment, p_intent_id, v_cents, 'returned:' || v_reversal.id);
    perform private.alert_office(v_payment.account_id, 'returned:' || v_reversal.id, format(
      'A refund of %s did not reach the card. The money is on account again.', private.dollars(v_cents)
    ));
  end if;
end
$$;

create or replace function public.store_dispute(p_intent_id text, p_dispute_id text, p_is_inquiry boolean, p_movements jsonb)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_movement record;
begin
  if v_payment.id is not null and p_is_inquiry then
    perform private.alert_office(v_payment.account_id, 'inquiry:' || p_dispute_id, format(
      'The bank is asking about a card payment of %s. No money has moved. Answer in Stripe''s dashboard.',
      private.dollars(-v_payment.amount_cents)
    ));
  end if;

  for v_movement in
    select 'stripe:' || id as key, "amountCents" as cents
    from jsonb_to_recordset(p_movements) as movement (id text, "amountCents" int)
    where v_payment.id is not null
  loop
    if v_movement.cents > 0 and not exists (select from public.entries where once_key = v_movement.key) then
      perform private.post_returned(v_payment, p_intent_id, v_movement.cents, v_movement.key);
      perform private.alert_office(v_payment.account_id, v_movement.key, format(
        'A dispute was won, and %s is back. Charges to the card stay stopped until you resume them.',
        private.dollars(v_movement.cents)
      ));
    elsif private.take_back(p_intent_id, -v_movement.cents, 'dispute', v_movement.key) then
      update public.accounts set are_charges_stopped = true where id = v_payment.account_id;
      perform private.alert_office(v_payment.account_id, v_movement.key, format(
        'A card payment of %s is disputed, and is owed again. Charges to the card are stopped. Answer in Stripe''s dashboard.',
        private.dollars(-v_movement.cents)
      ));
    end if;
  end loop;
end
$$;

create or replace function public.fail_refund(p_entry_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_entry(p_entry_id, 'reversal');
  update private.card_entries c set send_at = private.note_failure(b.account_id, 'refund', p_message)
  from public.entry_balances b where b.entry_id = c.entry_id and c.entry_id = p_entry_id and c.awaits_stripe
$$;

create or replace function public.void_invoice(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_entry private.ledger := private.lock_entry(p_id, 'invoice');
  v_invoice private.invoice_states := (select i from private.invoice_states i where id = p_id);
begin
  if v_invoice.status = 'void' then
    return;
  elsif v_invoice.status = 'paid' or exists (
    select from private.applied a join public.entries e on e.id = a.source_id
    where a.target_id = p_id and e.kind = 'payment'
  ) then
    perform private.refuse(409, 'has_payments', 'That invoice is paid, wholly or in part. Add a credit instead.');
  end if;

  -- Credit that the customer would have had anyway goes back on account. A write-off or a refund's credit is not such.
  insert into public.applications (source_id, target_id, amount_cents)
  select a.source_id, p_id, -a.amount_cents
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = p_id and e.corrects_id is distinct from p_id and e.reason not in ('write-off', 'refund');

  -- A month of it that was credited while it stood paid must not be credited twice.
  perform private.unapply(id, -amount_cents) from public.entries where corrects_id = p_id;
  perform private.apply(id, p_id) from public.entries where corrects_id = p_id;
  if (select open_cents = 0 from public.entry_balances where entry_id = p_id) then
    perform private.refuse(409, 'has_payments', 'That invoice is already credited in full.');
  end if;

  perform private.finish_posting(private.post_credit(
    v_entry.account_id, (select open_cents from public.entry_balances where entry_id = p_id), 'void',
    format('Invoice %s voided', v_invoice.number), p_id
  ));
end
$$;

create or replace function public.get_amount_to_pay(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.books_to_bill(id) || jsonb_build_object('attempts', public.list_open_attempts(id))
      from (select coalesce(merged_into, id) as id from public.accounts where pay_token = p_token) as account
    ),
    'link'
  )
$$;

create or replace function private.owes_more_than_late_fees(p_account_id uuid, p_late_from date) returns boolean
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

create or replace function public.put_off_look_up(p_id uuid, p_failure text default null) returns void
language sql set search_path = ''
as $$
  -- One alert is enough for a charge that failed and then cannot be looked up.
  select private.note_success(account_id, 'card') from private.lock_attempt(p_id) where p_failure is not null;
  update public.card_attempts
  set look_up_at = case
    when p_failure is null then private.now() + interval '15 minutes' else private.note_failure(account_id, 'look-up', p_failure)
  end
  where id = p_id and status = 'open'
$$;
