create function private.payouts_between(p_from date, p_next date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return to_jsonb(array(
    select jsonb_build_object(
      'id', p.source_id, 'date', p.booked_on, 'arrivesOn', p.arrives_on, 'amountCents', -p.amount_cents,
      'carried', (
        select jsonb_build_object(
          'count', count(*) filter (where is_ours),
          'paymentsCents', coalesce(sum(amount_cents) filter (where is_ours), 0),
          'otherCents', coalesce(sum(amount_cents) filter (where not is_ours), 0),
          'feesCents', sum(fee_cents)
        )
        from (
          select amount_cents, fee_cents, coalesce(
            (select true from private.card_entries c where c.stripe_payment_intent_id = m.stripe_payment_intent_id limit 1), false
          ) as is_ours
          from public.stripe_movements m where m.payout_id = p.source_id and p.arrives_on is not null
          offset 0
        ) as carried
        having count(*) > 0
      )
    )
    from public.stripe_movements p where p.kind = 'payout' and p.booked_on >= p_from and p.booked_on < p_next
    order by p.booked_on, p.position
  ));
end
$$;

comment on function private.payouts_between is 'A payout that failed is listed again, negative and with no day of arrival.';

create function private.is_same_at_stripe(p_intent_id text) returns boolean
language sql stable set search_path = ''
as $$
  with ours as (select entry_id from private.card_entries where stripe_payment_intent_id = p_intent_id)
  select coalesce(
    (select sum(amount_cents) from public.stripe_movements where stripe_payment_intent_id = p_intent_id) = (
      select -sum(amount_cents) from public.entries
      where method = 'card' and (id = any (array(table ours)) or corrects_id = any (array(table ours)))
    ),
    false
  )
$$;

comment on function private.is_same_at_stripe is 'Whether both sides have the same sum for a charge, in whatever months.';

create function private.stripe_in_month(p_from date, p_next date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  c_most_listed constant int := 100;
  v_read_through date := (select max(through_day) from private.stripe_readings where due_on is null);
begin
  return (
    with compared as (
      select intent_id, min(account_id::text)::uuid as account_id, min(day) as day, sum(ours) as ours, sum(theirs) as theirs
      from (
        select c.stripe_payment_intent_id, e.account_id, e.booked_on, -e.amount_cents, 0
        from public.entries e left join private.card_entries c on c.entry_id = coalesce(e.corrects_id, e.id)
        where e.method = 'card' and e.booked_on >= p_from and e.booked_on < p_next
        union all
        select stripe_payment_intent_id, null, booked_on, 0, amount_cents from public.stripe_movements
        where kind = 'payment' and booked_on >= p_from and booked_on < p_next
      ) as sides (intent_id, account_id, day, ours, theirs)
      group by intent_id
    ),
    -- What Stripe has not been asked about yet is no difference.
    differences as (select * from compared where ours <> theirs and (day <= v_read_through or theirs <> 0))
    select jsonb_build_object(
      'isReadToEnd', coalesce(v_read_through >= p_next - 1, not exists (table compared)),
      'openingCents', (select coalesce(sum(amount_cents - fee_cents), 0) from public.stripe_movements where booked_on < p_from),
      'paymentsCents', coalesce(sum(amount_cents) filter (where kind = 'payment'), 0),
      'feesCents', coalesce(sum(fee_cents), 0),
      'otherCents', coalesce(sum(amount_cents) filter (where kind = 'other'), 0),
      'paidOutCents', coalesce(-sum(amount_cents) filter (where kind = 'payout'), 0),
      'ourPaymentsCents', (select coalesce(sum(ours), 0) from compared),
      'matchedCount', (select count(*) from compared where ours = theirs),
      'differenceCount', (select count(*) from differences),
      'differences', array(
        select jsonb_build_object(
          'date', d.day, 'intentId', d.intent_id, 'name', case when d.intent_id is not null then a.name end,
          'ourCents', d.ours, 'stripeCents', d.theirs, 'isTiming', private.is_same_at_stripe(d.intent_id)
        )
        from (select * from differences order by day, intent_id limit c_most_listed) as d
        left join public.accounts a on a.id = d.account_id
        order by d.day, d.intent_id
      ),
      'payouts', private.payouts_between(p_from, p_next)
    )
    from public.stripe_movements where booked_on >= p_from and booked_on < p_next
  );
end
$$;

comment on function private.stripe_in_month is 'What moved at Stripe, compared with our card entries charge by charge.';

revoke all on function private.payouts_between, private.is_same_at_stripe, private.stripe_in_month
  from public, anon, authenticated;
