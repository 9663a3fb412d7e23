create function private.is_unwanted_signup(p_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions s
  where id = p_id and is_unpaid_checkout and (status = 'cancelled' or private.is_served_already(s))
);

create function private.accept_signup(p_attempt public.card_attempts, p_customer_id text, p_card jsonb) returns uuid[]
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_attempt.subscription_id);
  v_drafts jsonb := jsonb_build_array(p_attempt.first_invoice || jsonb_build_object('subscriptionId', v_subscription.id));
  v_statement public.statements := private.new_statement(private.lock_account(v_subscription.account_id), v_drafts);
  v_statement_id uuid;
  v_credit_id uuid;
begin
  -- The office has made it active meanwhile, and bills it. The money pays that bill.
  if not v_subscription.is_unpaid_checkout then
    return '{}';
  end if;

  perform private.start_paying_by_card(v_subscription.account_id, p_customer_id, p_card) where p_card is not null;
  v_statement.due_on := v_statement.issued_on;
  v_statement.by_card := true;
  v_credit_id := private.give_code_credit(v_subscription);
  v_statement_id := private.issue_statement(v_statement, v_drafts);
  update public.statements set card_tried_on = private.today() where id = v_statement_id;
  -- As quoted, it goes to this invoice and not to an older debt.
  perform private.apply(v_credit_id, id, (v_subscription.quote #>> '{credit,todayCents}')::int)
  from public.invoices where statement_id = v_statement_id;

  perform private.change_status(v_subscription, 'active');
  perform private.mail_new_signup(v_subscription.id);
  return array(select id from public.invoices where statement_id = v_statement_id);
end
$$;

comment on function private.accept_signup is 'Starts service, and issues the invoice that was quoted. Gives its id.';

create function private.accept_free_signup(p_attempt public.card_attempts, p_customer_id text, p_card jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := p_attempt.subscription_id;
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = v_id);
begin
  if private.is_unwanted_signup(v_id) then
    update public.subscriptions set status = 'cancelled', archived_at = coalesce(archived_at, private.now()) where id = v_id;
    perform private.alert_office(
      v_subscription.account_id, 'twin:' || v_id, 'Their signup repeats their subscription, or was cancelled. Nothing was charged.'
    );
  elsif (v_subscription.quote #>> '{credit,todayCents}')::int > 0 then
    perform private.accept_signup(p_attempt, p_customer_id, p_card);
    perform private.apply_money(v_subscription.account_id);
  elsif v_subscription.is_unpaid_checkout then
    perform private.start_paying_by_card(v_subscription.account_id, p_customer_id, p_card);
    perform private.change_status(v_subscription, 'active');
    perform private.mail_new_signup(v_id);
  end if;
end
$$;

comment on function private.accept_free_signup is
  'Saving a card starts service where the plans have no monthly price, or a code pays the whole first invoice.';

create function private.turn_down_signup(p_id uuid, p_payment_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := (select l from private.ledger l where id = p_payment_id);
begin
  insert into private.card_entries (entry_id, stripe_payment_intent_id, awaits_stripe)
  select private.post_reversal(v_payment, -v_payment.amount_cents, 'refund'), stripe_payment_intent_id, true
  from private.card_entries where entry_id = p_payment_id;

  update public.subscriptions set status = 'cancelled', archived_at = coalesce(archived_at, private.now()) where id = p_id;
  perform private.mail_customer('signup-refunded', p_id::text, p_id, jsonb_build_object('amountCents', -v_payment.amount_cents));
  perform private.alert_office(v_payment.account_id, 'twin:' || p_id, format(
    'They paid %s for a signup that repeats their subscription, or that was cancelled. It is refunded to the card.',
    private.dollars(-v_payment.amount_cents)
  ));
end
$$;

create function public.get_checkout(p_session_id text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select jsonb_build_object(
        'quote', s.quote,
        'attempt', case when t.status = 'open' then private.attempt_json(t) end,
        'isPaid', paid.is_paid,
        'isRefunded', paid.is_paid and s.is_unpaid_checkout,
        'schedule', private.first_pickup_facts(s.id)
      )
      from public.subscriptions s
      left join public.card_attempts t on t.stripe_session_id = p_session_id
      -- A checkout of release 0.1.0 has no attempt.
      cross join lateral (
        select coalesce(
          t.status = 'succeeded', (select by_card from public.invoices where subscription_id = s.id order by number limit 1), false
        ) as is_paid
      ) as paid
      where s.stripe_session_id = p_session_id
    ),
    'checkout'
  );
end
$$;

revoke all on function
  private.is_unwanted_signup, private.accept_signup, private.accept_free_signup, private.turn_down_signup, public.get_checkout
  from public, anon, authenticated;
grant execute on function
  private.is_unwanted_signup, private.accept_signup, private.accept_free_signup, private.turn_down_signup, public.get_checkout
  to service_role;
