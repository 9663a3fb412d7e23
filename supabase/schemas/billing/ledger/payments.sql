create function private.check_digits(p_reference text) returns text
language sql immutable set search_path = ''
return nullif(ltrim(regexp_replace(p_reference, '\D', '', 'g'), '0'), '');

create function private.same_check(p_account_id uuid, p_reference text) returns setof private.ledger
language sql stable set search_path = ''
as $$
  select * from private.ledger
  where account_id = p_account_id and kind = 'payment' and method = 'check' and reversible_cents > 0
    and received_on > private.today() - 365
    and private.check_digits(reference) = private.check_digits(p_reference)
$$;

comment on function private.same_check is 'The last year''s checks with that number, however it was typed.';

create function public.record_payment(
  p_account_id uuid, p_amount_cents int, p_method public.payment_method, p_received_on date default null,
  p_reference text default null, p_once_key uuid default null, p_is_another_check boolean default false,
  p_invoice_ids uuid[] default '{}', p_only_invoice_id uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_received_on date := coalesce(p_received_on, private.today());
  v_key text := 'office:' || p_once_key || coalesce(':' || p_only_invoice_id, '');
  v_id uuid := private.already_posted(v_key, v_account_id, jsonb_strip_nulls(jsonb_build_object(
    'amount_cents', -p_amount_cents, 'method', p_method, 'received_on', p_received_on
  )) || jsonb_build_object('reference', p_reference));
  v_twin private.ledger;
begin
  if v_id is not null then
    return private.entry_json((select l from private.ledger l where id = v_id));
  elsif v_received_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'receivedOn');
  elsif v_received_on < private.today() - interval '5 years' then
    perform private.refuse(400, 'invalid_input', 'That is over five years ago. Check the year.', 'receivedOn');
  elsif not p_invoice_ids <@ array(select id from private.ledger where account_id = v_account_id and kind = 'invoice') then
    perform private.refuse(400, 'invalid_input', 'One of those invoices is not on this account.', 'invoiceIds');
  end if;

  -- One check for several invoices can be entered a part at a time, each on its own invoice.
  select * into v_twin from private.same_check(v_account_id, p_reference) as twin
  where p_method = 'check' and not p_is_another_check and amount_cents = -p_amount_cents and (
    p_only_invoice_id is null
    or exists (select from private.applied where source_id = twin.id and target_id = p_only_invoice_id)
  );
  if found then
    perform private.refuse(409, 'same_check', format(
      '%s for %s is already recorded, as received on %s.',
      v_twin.description, private.dollars(p_amount_cents), private.day_name(v_twin.received_on)
    ), 'reference');
  end if;
  perform private.require_room(p_only_invoice_id, p_amount_cents) where p_only_invoice_id is not null;

  return private.finish_posting(private.post_payment(
    v_account_id, p_amount_cents, p_method, v_received_on, p_reference, v_key,
    array_remove(p_only_invoice_id || p_invoice_ids, null)
  ));
end
$$;

create function private.require_room(p_invoice_id uuid, p_cents int) returns void
language plpgsql stable set search_path = ''
as $$
declare
  v_invoice private.invoice_states := (select i from private.invoice_states i where id = p_invoice_id);
begin
  if v_invoice.status <> 'open' then
    perform private.refuse(409, 'not_open', format('That invoice is already %s.', v_invoice.status));
  elsif p_cents > v_invoice.open_cents then
    perform private.refuse(400, 'invalid_input', format(
      'Only %s is open. Record a larger payment on the account.', private.dollars(v_invoice.open_cents)
    ), 'amountCents');
  end if;
end
$$;

create function public.list_like_payments(p_account_id uuid, p_amount_cents int, p_reference text) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.entry_json(l) order by position), '[]') from private.ledger l
  where account_id = p_account_id and kind = 'payment' and reversible_cents > 0 and (
    id in (select id from private.same_check(p_account_id, p_reference))
    or (amount_cents = -p_amount_cents and received_on > private.today() - 7)
  )
$$;

comment on function public.list_like_payments is
  'What a payment about to be recorded may repeat: a check of that number, or that amount in the last week.';

create function public.reverse_payment(p_id uuid, p_reason public.entry_reason) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_entry(p_id, 'payment');
  v_earlier private.ledger := (select l from private.ledger l where corrects_id = p_id and reason in ('slip', 'bounced'));
begin
  if v_earlier.id is not null then
    return private.entry_json(v_earlier);
  elsif v_payment.method = 'card' then
    perform private.refuse(409, 'paid_at_stripe', 'That payment was made by card. Refund it instead.');
  end if;

  perform private.try_card_again(v_payment.account_id);
  return private.finish_posting(private.post_reversal(v_payment, -v_payment.amount_cents, p_reason));
end
$$;

create function public.refund_payment(p_id uuid, p_amount_cents int, p_once_key uuid default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_entry(p_id, 'payment');
  v_intent_id text := (select stripe_payment_intent_id from private.card_entries where entry_id = p_id);
  v_key text := 'refund:' || p_once_key;
  v_id uuid;
begin
  if private.already_posted(v_key, v_payment.account_id, jsonb_build_object('amount_cents', p_amount_cents)) is not null then
    return;
  elsif p_amount_cents > v_payment.reversible_cents then
    perform private.refuse(400, 'invalid_input', format(
      'Only %s of that payment is left to refund.', private.dollars(v_payment.reversible_cents)
    ), 'amountCents');
  elsif v_payment.method = 'card' and v_intent_id is null then
    perform private.refuse(409, 'unknown_at_stripe', 'We have no record of that payment at Stripe. Refund it there.');
  end if;

  v_id := private.post_refund(v_payment, p_amount_cents, v_key);
  insert into private.card_entries (entry_id, stripe_payment_intent_id, awaits_stripe)
  select v_id, v_intent_id, true where v_intent_id is not null;
  perform private.finish_posting(v_id);
end
$$;

comment on function public.refund_payment is 'A refund to a card is posted first, and waits in card_entries until Stripe has it.';

revoke all on function
  private.check_digits, private.same_check, private.require_room, public.record_payment, public.list_like_payments,
  public.reverse_payment, public.refund_payment
  from public, anon, authenticated;
grant execute on function
  private.check_digits, private.same_check, private.require_room, public.record_payment, public.list_like_payments,
  public.reverse_payment, public.refund_payment
  to service_role;
