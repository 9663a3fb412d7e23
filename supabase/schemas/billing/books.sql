create function private.books(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'accountId', a.id,
      'accountNumber', a.number,
      'name', a.name,
      'now', private.now(),
      'billingMethod', a.billing_method,
      'cardFee', (select card_fee from private.account_fees where account_id = a.id),
      'dueDays', a.due_days,
      'cycleMonths', a.cycle_months,
      'cycleStartsOn', a.cycle_starts_on,
      'stripeCustomerId', a.stripe_customer_id,
      'card', a.card,
      'isCardRefused', a.card_refusal is not null,
      'areChargesStopped', a.are_charges_stopped,
      'nextCardChargeAt', private.next_card_charge_at(a),
      'isCardHeld', coalesce(private.all_clear_on(a.id, p_for_cards => true) >= private.today(), false),
      'payToken', a.pay_token,
      'balanceCents', private.balance(a.id),
      'subscriptions', (
        select coalesce(jsonb_agg(private.subscription_terms(s) order by s.created_at, s.address, s.id), '[]')
        from public.subscriptions s where s.account_id = a.id and s.archived_at is null
      ),
      'waitingCharges', (
        select coalesce(jsonb_agg(json order by created_at desc, id), '[]')
        from private.charge_balances where account_id = a.id and waiting_cents <> 0 and not is_held
      ),
      'openInvoices', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', o.id, 'number', number, 'subscriptionId', private.or_no_subscription(subscription_id),
          'address', address, 'dueDate', due_on,
          'openCents', open_cents, 'byCard', by_card, 'isCardDeclined', is_card_declined, 'isOverdue', is_overdue,
          'isPastGrace', is_past_grace,
          'planCents', (select coalesce(sum(amount_cents), 0) from public.invoice_lines where invoice_id = o.id and kind = 'plan')
        ) order by number), '[]')
        from private.open_invoices o where account_id = a.id
      )
    )
    from public.accounts a where a.id = p_account_id
  );
end
$$;

comment on function private.books is 'All that the billing rules need to know of an account. Its billing contacts may read it.';

create function private.subscription_terms(p_subscription public.subscriptions) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return jsonb_build_object(
    'id', p_subscription.id,
    'address', p_subscription.address,
    'status', p_subscription.status,
    'isUnpaidCheckout', p_subscription.is_unpaid_checkout,
    'startDate', p_subscription.start_date,
    'endDate', p_subscription.end_date,
    'movesOn', (select starts_on from public.moves where subscription_id = p_subscription.id),
    'planChangeDate', private.next_unbilled_first(p_subscription),
    'billedThrough', p_subscription.billed_through,
    'isFirstBill', p_subscription.source = 'signup' and p_subscription.quote is not null
      and not exists (select from public.billed_periods where subscription_id = p_subscription.id),
    'items', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'planId', plan_id, 'name', plan_name, 'priceCents', price_cents,
        'nextPriceCents', next_price_cents, 'startsOn', starts_on, 'endsOn', ends_on,
        'pickupsPerWeek', pickups_per_week, 'pickupPriceCents', pickup_price_cents
      ) order by price_cents, plan_name), '[]')
      from private.priced_items where subscription_id = p_subscription.id
    ),
    'holds', (
      select coalesce(jsonb_agg(jsonb_build_object('from', starts_on, 'through', ends_on)), '[]')
      from public.holds where subscription_id = p_subscription.id and ends_on > p_subscription.billed_through
    ),
    'billed', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', p.id, 'from', starts_on, 'through', ends_on, 'amountCents', p.amount_cents,
        'isVoid', exists (select from public.entries where corrects_id = p.invoice_id and reason = 'void')
      ) order by starts_on), '[]')
      from public.billed_periods p
      where subscription_id = p_subscription.id and ends_on >= least(p_subscription.billed_through, private.today())
    )
  );
end
$$;

create function private.subscription_billing(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select jsonb_build_object(
        'subscriptionId', s.id,
        'books', private.books(s.account_id),
        'charges', (
          select coalesce(jsonb_agg(json order by created_at desc, id), '[]')
          from private.charge_balances b where b.subscription_id = s.id and b.account_id = s.account_id
        )
      )
      from public.subscriptions s where id = p_id and archived_at is null
    ),
    'subscription'
  );
end
$$;

create function public.get_billing(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.subscription_billing(p_subscription_id);
$$;

create function public.get_own_billing(p_subscription_id uuid default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  perform private.own_account_id(null, v_id);
  return private.subscription_billing(v_id);
end
$$;

create function public.get_own_books(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.books(private.own_account_id(p_account_id, p_subscription_id)) $$;

revoke all on function
  private.books, private.subscription_terms, private.subscription_billing,
  public.get_billing, public.get_own_billing, public.get_own_books
  from public, anon, authenticated;
grant execute on function private.books, private.subscription_terms to authenticated, service_role;
grant execute on function private.subscription_billing, public.get_billing, public.get_own_billing, public.get_own_books
  to authenticated;
