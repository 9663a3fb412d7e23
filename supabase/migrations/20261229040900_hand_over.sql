alter table private.hand_overs add column status_at_upgrade public.subscription_status;
update private.hand_overs h set status_at_upgrade = s.status from public.subscriptions s where s.id = h.subscription_id;
alter table private.hand_overs alter column status_at_upgrade set not null;

-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

comment on column private.hand_overs.status_at_upgrade is 'Tells a change made in Stripe''s dashboard from one made here since.';

create or replace function public.bill_account(
  p_account_id uuid, p_revision bigint, p_freed_period_ids uuid[], p_invoices jsonb, p_billed_through jsonb,
  p_next_bill_on date
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_today date := private.today();
  v_is_waiting boolean := private.awaits_hand_over(p_account_id);
begin
  if v_account.id <> p_account_id
    or p_revision <> (select revision from private.billing_schedules where account_id = p_account_id)
  then
    return null;
  end if;

  perform private.free_month(id) from unnest(p_freed_period_ids) as id;
  if v_is_waiting then
    perform private.withhold_invoices(p_invoices);
  elsif p_invoices <> '[]' then
    perform private.send_statement(v_account, p_invoices);
  end if;

  update public.subscriptions s set billed_through = day::date
  from jsonb_each_text(p_billed_through) as passed (id, day)
  where s.id = passed.id::uuid and s.account_id = p_account_id and s.billed_through < day::date;

  if v_is_waiting then
    update private.billing_schedules set bill_at = private.island_instant(p_next_bill_on), charge_at = null
    where account_id = p_account_id;
    return jsonb_build_object('isCardDue', false);
  end if;

  perform private.change_status(s, 'cancelled') from public.subscriptions s
  where account_id = p_account_id and status <> 'cancelled' and end_date < v_today;
  perform private.carry_out_move(m) from public.moves m join public.subscriptions s on s.id = m.subscription_id
  where s.account_id = p_account_id and m.starts_on <= v_today;

  return jsonb_build_object('isCardDue', private.schedule_account(p_account_id, p_next_bill_on));
end
$$;

create function private.hand_over_json(p_row private.hand_overs) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'subscriptionId', s.id,
    'accountId', s.account_id,
    'status', s.status,
    'statusAtUpgrade', p_row.status_at_upgrade,
    'startDate', s.start_date,
    'quote', s.quote,
    'cardFee', (select card_fee from private.account_fees where account_id = s.account_id),
    'customerId', p_row.stripe_customer_id,
    'stripeSubscriptionId', p_row.stripe_subscription_id,
    'checkoutSessionId', p_row.checkout_session_id,
    'cardSessionId', p_row.card_session_id,
    'invoiceIds', (
      select coalesce(jsonb_object_agg(k.stripe_invoice_id, i.id), '{}')
      from public.invoices i join private.stripe_invoices k on k.invoice_id = i.id where i.subscription_id = s.id
    )
  )
  from public.subscriptions s where s.id = p_row.subscription_id
);

revoke all on function private.hand_over_json from public, anon, authenticated;
grant execute on function private.hand_over_json to service_role;

create function public.list_due_hand_overs(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.hand_over_json(due)), '[]') from unnest(array(
    select h from private.hand_overs h where try_at <= (select private.now())
    order by try_at, is_ours, stripe_subscription_id is null limit p_limit
  )) as due
$$;

revoke all on function public.list_due_hand_overs from public, anon, authenticated;
grant execute on function public.list_due_hand_overs to service_role;

create function public.find_hand_overs(
  p_account_id uuid default null, p_subscription_id uuid default null, p_session_id text default null
) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.hand_over_json(h)), '[]') from private.hand_overs h
  where subscription_id = p_subscription_id or p_session_id in (checkout_session_id, card_session_id)
    or subscription_id in (select id from public.subscriptions where account_id = p_account_id)
$$;

revoke all on function public.find_hand_overs from public, anon, authenticated;
grant execute on function public.find_hand_overs to service_role;

create function private.lock_hand_over(p_id uuid) returns private.hand_overs
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account(account_id) from public.subscriptions where id = p_id;
  return (select h from private.hand_overs h where subscription_id = p_id);
end
$$;

comment on function private.lock_hand_over is 'Takes the account''s lock. Gives null if another run has finished meanwhile.';
revoke all on function private.lock_hand_over from public, anon, authenticated;
grant execute on function private.lock_hand_over to service_role;

create function public.put_off_hand_over(p_id uuid, p_failure text default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_id);
  v_account_id uuid := v_subscription.account_id;
  v_holds_up_billing boolean := not v_row.is_ours and exists (
    select from public.subscriptions
    where account_id = v_account_id and archived_at is null and (status = 'active' or private.balance(v_account_id) > 0)
  );
  v_may_take_money boolean := coalesce(v_row.stripe_subscription_id, v_row.checkout_session_id) is not null;
  v_try_at timestamptz := private.now() + case when p_failure is null then interval '5 minutes' else interval '1 hour' end;
begin
  if v_row.subscription_id is null then
    return;
  elsif p_failure is null then
    perform private.note_success(unnest(private.with_merged(v_account_id)), 'hand-over');
  elsif v_holds_up_billing or (v_may_take_money and v_subscription.archived_at is null) then
    v_try_at := private.note_failure(v_account_id, 'hand-over', p_failure);
  elsif v_may_take_money then
    -- A deleted subscription has no "Bill by Invoice", so its alert is one that can be dismissed.
    perform private.note_success(v_account_id, 'hand-over');
    perform private.alert_office(v_account_id, 'hand-over', 'This subscription is deleted, but Stripe may still bill it. Cancel it there.');
  end if;
  update private.hand_overs set try_at = v_try_at where subscription_id = p_id;
end
$$;

revoke all on function public.put_off_hand_over from public, anon, authenticated;
grant execute on function public.put_off_hand_over to service_role;

create function public.finish_hand_over(p_id uuid, p_refunded_charge_ids text[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
begin
  if v_row.is_ours is not true then
    return;
  end if;
  delete from private.hand_overs where subscription_id = p_id;
  perform private.note_success(unnest(private.with_merged(v_account_id)), 'hand-over');

  -- The release only warned of a refund, under the charge's id. It is in the ledger now.
  delete from public.billing_alerts
  where subscription_id = p_id and (once_key = 'hand-over' or split_part(once_key, ' ', 1) = any (p_refunded_charge_ids));

  perform private.alert_office(v_account_id, 'collected-too-much', format(
    'Stripe collected more than we have billed, so %s is on account. It pays the next bill, unless you refund it.',
    private.dollars(-private.balance(v_account_id)::int)
  ))
  where exists (select from private.ledger where account_id = v_account_id and open_cents < 0 and once_key like 'stripe:%');
end
$$;

revoke all on function public.finish_hand_over from public, anon, authenticated;
grant execute on function public.finish_hand_over to service_role;

create function public.give_up_hand_over(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
  v_unseen text;
  v_open_ids uuid[] := array(select statement_id from private.open_invoices where subscription_id = p_id and by_card);
begin
  if v_row.subscription_id is null then
    return;
  end if;

  with dropped as (
    delete from private.withheld_invoices
    where subscription_id = p_id and not v_row.is_ours and v_row.stripe_subscription_id is not null
      and extract(day from starts_on) = 1
    returning starts_on, (select sum(cents::int)::int from jsonb_path_query(draft, '$.lines[*].amountCents') as cents) as cents
  )
  select string_agg(format('%s (%s)', to_char(starts_on, 'FMMonth YYYY'), private.dollars(cents)), ', ' order by starts_on)
  into v_unseen from dropped;

  perform private.alert_office(v_account_id, 'gone:' || p_id, concat_ws(' ',
    format(
      'Stripe could not be told. Cancel the subscription of %s at Stripe, or the card may still be charged.',
      coalesce('customer ' || v_row.stripe_customer_id, 'this signup, if it was paid,')
    ),
    'Stripe may already have charged for ' || v_unseen || ', so we have not invoiced that. Look there, add a charge '
      || 'for what it did not collect, and waive any waiting charge or credit that it did bill.',
    case when v_open_ids <> '{}' then
      'Open card invoices are now paid by cash or check: record any that Stripe has collected, and void the rest at Stripe.'
    end
  ))
  where coalesce(v_row.stripe_subscription_id, v_row.checkout_session_id) is not null or v_open_ids <> '{}';

  -- The customer had no way to pay, so the days of grace start again.
  update public.statements set late_from = greatest(late_from, private.first_late_day(private.today()))
  where id = any (v_open_ids) and lateness = 'waiting';

  update public.subscriptions set is_checkout_expired = true where id = p_id and is_unpaid_checkout;
  perform public.bill_by_invoice(v_account_id) where private.is_in_use(v_account_id);
  perform public.forget_stripe_customer(v_account_id, v_row.stripe_customer_id);
  update private.hand_overs
  set is_ours = true, stripe_customer_id = null, stripe_subscription_id = null, checkout_session_id = null, card_session_id = null
  where subscription_id = p_id;
  perform private.note_change(v_account_id);
end
$$;

comment on function public.give_up_hand_over is 'For when Stripe is gone for good. What it may have charged is left to the office.';
revoke all on function public.give_up_hand_over from public, anon, authenticated;
grant execute on function public.give_up_hand_over to service_role;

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
revoke all on function public.record_released_signup from public, anon, authenticated;
grant execute on function public.record_released_signup to service_role;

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

revoke all on function public.end_released_card_page from public, anon, authenticated;
grant execute on function public.end_released_card_page to service_role;

create function private.take_in_payment(
  p_account_id uuid, p_invoice_id uuid, p_stripe_id text, p_is_by_card boolean, p_cents int, p_paid_on date
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := 'stripe:' || p_stripe_id;
  v_invoice_ids uuid[] := array(select id from private.ledger where id = p_invoice_id and account_id = p_account_id);
  v_cents int;
begin
  if exists (select from public.entries where once_key = v_key)
    or exists (select from private.card_entries where stripe_payment_intent_id = p_stripe_id)
  then
    return;
  end if;

  if p_is_by_card then
    -- The release recorded its card payments without naming their charges.
    insert into private.card_entries (entry_id, stripe_payment_intent_id)
    select e.id, p_stripe_id from public.applications a join public.entries e on e.id = a.source_id
    where a.target_id = p_invoice_id and e.kind = 'payment' and e.method = 'card'
      and not exists (select from private.card_entries where entry_id = e.id)
    limit 1;
    if not found then
      perform private.finish_posting(
        private.post_card_payment(p_account_id, p_stripe_id, p_cents, p_paid_on, null, v_key, v_invoice_ids)
      );
    end if;
    return;
  end if;

  -- Marked paid in Stripe's dashboard. What the office has recorded here is the same money.
  v_cents := p_cents - (select coalesce(sum(amount_cents), 0) from public.applications where target_id = p_invoice_id and amount_cents > 0);
  if v_cents > 0 then
    perform private.finish_posting(
      private.post_payment(p_account_id, v_cents, 'other', least(p_paid_on, private.today()), null, v_key, v_invoice_ids)
    );
  end if;
end
$$;

revoke all on function private.take_in_payment from public, anon, authenticated;
grant execute on function private.take_in_payment to service_role;

create function private.follow_void(p_invoice private.open_invoices) returns void
language plpgsql set search_path = ''
as $$
begin
  if exists (
    select from private.applied a join public.entries e on e.id = a.source_id where a.target_id = p_invoice.id and e.kind = 'payment'
  ) then
    perform private.finish_posting(private.post_credit(
      p_invoice.account_id, p_invoice.open_cents, 'waiver', format('The rest of invoice %s, voided', p_invoice.number), p_invoice.id
    ));
  else
    perform public.void_invoice(p_invoice.id);
  end if;
end
$$;

revoke all on function private.follow_void from public, anon, authenticated;
grant execute on function private.follow_void to service_role;

create function private.follow_dashboard(
  p_row private.hand_overs, p_status public.subscription_status, p_notice jsonb, p_renewed_months date[]
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = p_row.subscription_id);
  v_end_date date := p_notice ->> 'endDate';
begin
  -- What the office has decided here since the upgrade stands.
  if v_subscription.status <> p_row.status_at_upgrade or v_subscription.status not in ('active', 'paused') then
    return;
  end if;

  if p_status <> v_subscription.status then
    delete from private.withheld_invoices
    where subscription_id = v_subscription.id and date_trunc('month', starts_on)::date <> all (p_renewed_months);
    update public.subscriptions set billed_through = least(billed_through, private.today() - 1) where id = v_subscription.id;
    perform private.change_status(v_subscription, p_status);
  end if;

  if p_notice is not null and v_end_date is distinct from v_subscription.end_date then
    update public.subscriptions set end_date = v_end_date where id = v_subscription.id;
    perform private.alert_office(v_subscription.account_id, 'notice:' || v_subscription.id, coalesce(
      'An end was set in Stripe''s dashboard, so service ends on ' || private.day_name(v_end_date) || '.',
      'The end was removed in Stripe''s dashboard, so the notice is withdrawn.'
    ) || ' We have not told the customer.');
  end if;
end
$$;

revoke all on function private.follow_dashboard from public, anon, authenticated;
grant execute on function private.follow_dashboard to service_role;

create function public.take_over(
  p_id uuid, p_customer_id text, p_card jsonb, p_payments jsonb, p_extras jsonb, p_voided_invoice_ids uuid[],
  p_voided_months date[], p_renewed_months date[], p_status public.subscription_status, p_notice jsonb, p_alerts jsonb
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_row private.hand_overs := private.lock_hand_over(p_id);
  v_account_id uuid := (select account_id from public.subscriptions where id = p_id);
begin
  if v_row.subscription_id is null then
    return;
  end if;

  perform private.take_in_payment(v_account_id, "invoiceId", "stripeId", "isByCard", "amountCents", "paidOn")
  from jsonb_to_recordset(p_payments)
    as payment ("invoiceId" uuid, "stripeId" text, "isByCard" boolean, "amountCents" int, "paidOn" date);
  perform private.add_charge(p_id, "amountCents", left(description, 300), 'stripe:' || "stripeId")
  from jsonb_to_recordset(p_extras) as extra ("stripeId" text, description text, "amountCents" int);
  perform private.alert_office(v_account_id, key, value) from jsonb_each_text(p_alerts);
  if v_row.is_ours then
    return;
  end if;

  perform private.follow_void(o) from private.open_invoices o where subscription_id = p_id and id = any (p_voided_invoice_ids);
  perform private.follow_dashboard(v_row, p_status, p_notice, p_renewed_months);
  delete from private.withheld_invoices where subscription_id = p_id and starts_on = any (p_voided_months);

  -- A hold that was entered on the 1st frees a month that had been priced by then.
  with freed as (
    delete from private.withheld_invoices w
    where subscription_id = p_id and extract(day from starts_on) = 1
      and exists (select from public.holds h where h.subscription_id = p_id and h.starts_on <= w.starts_on and h.ends_on >= w.ends_on)
    returning ends_on
  )
  update public.subscriptions set billed_through = least(billed_through, private.today() - 1)
  where id = p_id and billed_through in (table freed);

  update public.subscriptions set is_checkout_expired = true where id = p_id and is_unpaid_checkout;
  perform public.store_card(v_account_id, p_customer_id, p_card);
  -- The release promised that a cancelled subscription's card is not tried again.
  perform private.try_card_again(v_account_id) from public.subscriptions s
  where id = p_id and status <> 'cancelled' and exists (select from private.open_invoices where subscription_id = p_id and is_card_declined);

  update private.hand_overs set is_ours = true, stripe_customer_id = p_customer_id, checkout_session_id = null
  where subscription_id = p_id;
  perform private.note_change(v_account_id);
end
$$;

comment on function public.take_over is
  'Takes in what Stripe did, once it can collect no more, and marks the subscription ours. Its money goes on account, and pays what our own rule bills.';
revoke all on function public.take_over from public, anon, authenticated;
grant execute on function public.take_over to service_role;

create table private.withheld_invoices (
  subscription_id uuid not null references public.subscriptions (id),
  starts_on date not null,
  ends_on date not null,
  draft jsonb not null,
  primary key (subscription_id, starts_on)
);

alter table private.withheld_invoices enable row level security;

create policy "Only the secret key bills" on private.withheld_invoices to service_role using (true);

revoke all on private.withheld_invoices from public, anon, authenticated;
grant select, insert, delete on private.withheld_invoices to service_role;

comment on table private.withheld_invoices is
  'What fell due while an account awaited its hand-over. It is priced on its day, so a later change cannot alter it.';

create function private.withhold_invoices(p_drafts jsonb) returns void
language sql set search_path = ''
as $$
  with withheld as (
    -- Charges and credits go on waiting, and are carried when the invoice is issued.
    insert into private.withheld_invoices (subscription_id, starts_on, ends_on, draft)
    select
      (draft ->> 'subscriptionId')::uuid, (draft #>> '{periods,0,from}')::date, (draft #>> '{periods,-1,through}')::date,
      draft || jsonb_build_object('lines', jsonb_path_query_array(draft, '$.lines[*] ? (!exists(@.chargeId))'))
    from jsonb_array_elements(p_drafts) as draft where draft -> 'periods' <> '[]'
    returning subscription_id, ends_on
  )
  update public.subscriptions s
  set billed_through = (select max(ends_on) from withheld where subscription_id = s.id)
  where id in (select subscription_id from withheld)
$$;

revoke all on function private.withhold_invoices from public, anon, authenticated;
grant execute on function private.withhold_invoices to service_role;

create function public.list_withheld_invoices(p_account_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(w.draft order by w.starts_on, s.created_at), '[]')
  from private.withheld_invoices w join public.subscriptions s on s.id = w.subscription_id
  where s.account_id = p_account_id
$$;

revoke all on function public.list_withheld_invoices from public, anon, authenticated;
grant execute on function public.list_withheld_invoices to service_role;

create function public.issue_withheld_invoices(p_account_id uuid, p_revision bigint, p_drafts jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if v_account.id <> p_account_id
    or p_revision <> (select revision from private.billing_schedules where account_id = p_account_id)
  then
    return 'false';
  end if;

  with issued as (
    delete from private.withheld_invoices w using public.subscriptions s
    where s.id = w.subscription_id and s.account_id = p_account_id
    returning w.subscription_id, w.ends_on
  )
  update public.subscriptions set billed_through = least(billed_through, private.today() - 1)
  where (id, billed_through) in (table issued);

  perform private.send_statement(v_account, p_drafts);
  return 'true';
end
$$;

comment on function public.issue_withheld_invoices is
  'Takes the drafts with the waiting charges put on them. False, and nothing done, if the account has changed since.';
revoke all on function public.issue_withheld_invoices from public, anon, authenticated;
grant execute on function public.issue_withheld_invoices to service_role;
