create function public.store_card(p_account_id uuid, p_customer_id text, p_card jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_card jsonb := nullif(p_card, 'null');
  v_is_same_card boolean := v_card -> 'id' = v_account.card -> 'id';
begin
  if v_account.billing_method <> 'card' or v_account.stripe_customer_id is distinct from p_customer_id
    or v_account.card is not distinct from v_card
  then
    return;
  end if;

  -- The card networks want fresh consent when a bank replaces a card with one of another brand.
  update public.accounts
  set
    card = v_card,
    card_refusal = case
      when v_is_same_card and v_card -> 'brand' <> card -> 'brand' then 'brand_changed'
      when v_is_same_card and card_refusal <> 'expired_card' then card_refusal
    end
  where id = v_account.id;

  -- Learning the expiry of a card that was saved before we kept it is no news.
  if v_is_same_card is not true or v_account.card ->> 'expiresOn' is not null then
    perform private.try_card_again(v_account.id);
  end if;
end
$$;

comment on function public.store_card is
  'Follows the default card of the account''s Stripe customer. A new one is tried at once for what is open.';

create function private.start_paying_by_card(p_account_id uuid, p_customer_id text, p_card jsonb) returns void
language sql set search_path = ''
as $$
  update public.accounts
  set billing_method = 'card', stripe_customer_id = p_customer_id, card = p_card, card_refusal = null
  where id = p_account_id;
  select private.try_card_again(p_account_id);
$$;

create function public.record_saved_card(p_attempt_id uuid, p_customer_id text, p_card jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts := private.lock_attempt(p_attempt_id);
begin
  if v_attempt.status <> 'open' then
    return;
  end if;
  perform private.end_attempt(v_attempt, 'succeeded');
  if v_attempt.purpose = 'signup' then
    perform private.accept_free_signup(v_attempt, p_customer_id, p_card);
  else
    perform private.start_paying_by_card(private.present_account_id(v_attempt.account_id), p_customer_id, p_card);
  end if;
end
$$;

create function public.bill_by_invoice(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if v_account.billing_method = 'invoice' then
    return;
  elsif not private.is_in_use(v_account.id) then
    perform private.refuse(409, 'not_in_service', 'This subscription has not started yet.');
  end if;
  update public.accounts
  set billing_method = 'invoice', card = null, card_refusal = null, card_retry_at = null, are_charges_stopped = false
  where id = v_account.id;
  perform private.tell_account('billed-by-invoice', gen_random_uuid()::text, v_account.id);
end
$$;

create function public.find_card_holder(p_customer_id text) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(id) from public.accounts
  where stripe_customer_id = p_customer_id and billing_method = 'card' and merged_into is null limit 1
$$;

create function public.forget_stripe_customer(p_account_id uuid, p_customer_id text) returns void
language sql set search_path = ''
as $$
  update public.accounts set stripe_customer_id = null, card = null, card_refusal = null
  where id = p_account_id and stripe_customer_id = p_customer_id
$$;

comment on function public.forget_stripe_customer is 'For one that was deleted in Stripe''s dashboard, with its card.';

revoke all on function
  private.start_paying_by_card, public.store_card, public.record_saved_card, public.bill_by_invoice,
  public.find_card_holder, public.forget_stripe_customer
  from public, anon, authenticated;
grant execute on function
  private.start_paying_by_card, public.store_card, public.record_saved_card, public.bill_by_invoice,
  public.find_card_holder, public.forget_stripe_customer
  to service_role;
