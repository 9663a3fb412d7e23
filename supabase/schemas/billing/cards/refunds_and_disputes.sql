create function private.lock_card_payment(p_intent_id text) returns private.ledger
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[] := array(select entry_id from private.card_entries where stripe_payment_intent_id = p_intent_id);
begin
  perform private.lock_account(account_id) from public.entry_balances where entry_id = v_ids[1];
  return (
    select l from private.ledger l join private.card_entries c on c.entry_id = l.id
    where c.stripe_payment_intent_id = p_intent_id and l.kind = 'payment' order by l.reversible_cents desc limit 1
  );
end
$$;

comment on function private.lock_card_payment is
  'The payment of that charge with the most left to reverse: money that came back after a dispute is a payment too.';

create function private.post_returned(p_payment private.ledger, p_intent_id text, p_cents int, p_once_key text)
returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.finish_posting(private.post_card_payment(
    p_payment.account_id, p_intent_id, p_cents, private.today(), p_payment.reference, p_once_key,
    array(select distinct target_id from public.applications where source_id = p_payment.id), 'returned'
  ));
end
$$;

create function private.taken_back(p_intent_id text, p_once_key text) returns setof public.entries
language sql stable set search_path = ''
as $$
  select r.* from private.card_entries c join public.entries r on r.corrects_id = c.entry_id
  where c.stripe_payment_intent_id = p_intent_id and split_part(r.once_key, ' ', 1) = p_once_key
$$;

comment on function private.taken_back is 'The reversals that stand for one refund, or one withdrawal for a dispute, at Stripe.';

create function private.take_back(p_intent_id text, p_cents int, p_reason public.entry_reason, p_once_key text)
returns boolean
language plpgsql set search_path = ''
as $$
declare
  v_posted int := (select coalesce(sum(amount_cents), 0) from private.taken_back(p_intent_id, p_once_key));
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_part int := least(p_cents - v_posted, private.left_to_reverse(v_payment.id, p_reason));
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

create function public.store_refund(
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

comment on function public.store_refund is
  'Makes the ledger agree with one refund as Stripe has it now. One that we made names its reversal.';

create function public.store_dispute(p_intent_id text, p_dispute_id text, p_is_inquiry boolean, p_movements jsonb)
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

comment on function public.store_dispute is 'Posts each movement of money that Stripe lists for a dispute, oldest first, once.';

create function public.list_waiting_refunds(p_account_id uuid default null, p_limit int default null) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select jsonb_build_object('entryId', l.id, 'intentId', c.stripe_payment_intent_id, 'amountCents', l.amount_cents)
    from private.card_entries c join private.ledger l on l.id = c.entry_id
    where c.awaits_stripe and coalesce(l.account_id = p_account_id, c.send_at <= (select private.now()))
    order by c.send_at limit p_limit
  ))
$$;

create function public.fail_refund(p_entry_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_entry(p_entry_id, 'reversal');
  update private.card_entries c set send_at = private.note_failure(b.account_id, 'refund', p_message)
  from public.entry_balances b where b.entry_id = c.entry_id and c.entry_id = p_entry_id and c.awaits_stripe
$$;

create function public.find_intent_id(p_payment_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(stripe_payment_intent_id) from private.card_entries where entry_id = p_payment_id $$;

create function public.is_our_charge(p_intent_id text) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(exists (select from private.card_entries where stripe_payment_intent_id = p_intent_id)) $$;

revoke all on function
  private.lock_card_payment, private.post_returned, private.taken_back, private.take_back,
  public.store_refund, public.store_dispute,
  public.list_waiting_refunds, public.fail_refund, public.find_intent_id, public.is_our_charge
  from public, anon, authenticated;
grant execute on function
  private.lock_card_payment, private.post_returned, private.taken_back, private.take_back,
  public.store_refund, public.store_dispute,
  public.list_waiting_refunds, public.fail_refund, public.find_intent_id, public.is_our_charge
  to service_role;
