create function public.record_released_signup(
  p_id uuid, p_first_invoice jsonb, p_intent_id text, p_amount_cents int, p_paid_on date, p_customer_id text, p_card jsonb
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt_id uuid;
begin
  if (private.lock_hand_over(p_id)).is_ours is not false
    or exists (select from private.card_entries where stripe_payment_intent_id = p_intent_id)
  then
    return;
  end if;

  -- The release may have stopped between seeing the payment and starting service.
  update public.subscriptions set is_unpaid_checkout = true where id = p_id and status = 'pending';
  insert into public.card_attempts (account_id, purpose, status, amount_cents, subscription_id, first_invoice, stripe_session_id)
  select account_id, 'signup', 'closed', p_amount_cents, id, p_first_invoice, stripe_session_id
  from public.subscriptions where id = p_id
  returning id into v_attempt_id;
  perform public.record_card_payment(v_attempt_id, p_intent_id, p_amount_cents, p_paid_on, null, p_customer_id, p_card);
end
$$;

comment on function public.record_released_signup is 'A checkout that the release opened has been paid. It becomes a signup like any other.';

create function public.end_released_card_page(p_id uuid, p_customer_id text default null, p_card jsonb default null)
returns void
language plpgsql set search_path = ''
as $$
begin
  if (private.lock_hand_over(p_id)).card_session_id is null then
    return;
  end if;
  update private.hand_overs set card_session_id = null where subscription_id = p_id;

  -- The account that the upgrade opened has the subscription's id. One that it joined keeps its own way of paying.
  perform private.start_paying_by_card(p_id, p_customer_id, p_card)
  from public.subscriptions where id = p_id and account_id = p_id and p_card is not null;
end
$$;

revoke all on function public.record_released_signup, public.end_released_card_page from public, anon, authenticated;
grant execute on function public.record_released_signup, public.end_released_card_page to service_role;
