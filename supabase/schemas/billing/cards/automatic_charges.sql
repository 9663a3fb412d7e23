create function private.next_card_charge_at(p_account public.accounts) returns timestamptz
language plpgsql stable set search_path = ''
as $$
declare
  c_smallest_cents constant int := 50;
  v_resumes_at timestamptz;
begin
  if p_account.billing_method <> 'card' or p_account.are_charges_stopped then
    return null;
  end if;
  v_resumes_at := private.cards_resume_at(private.all_clear_on(p_account.id, p_for_cards => true));
  return (
    select min(greatest(at, v_resumes_at)) filter (where at is not null) from (
      select
        case when card_tried_on is null then private.island_instant(due_on, 8) else p_account.card_retry_at end as at,
        sum(open_cents) over (order by due_on) as due_cents
      from private.card_invoices where account_id = p_account.id
    ) as due
    where due_cents >= c_smallest_cents
  );
end
$$;

revoke all on function private.next_card_charge_at from public, anon, authenticated;
grant execute on function private.next_card_charge_at to authenticated, service_role;

comment on function private.next_card_charge_at is
  'From 8 AM on the due day, and again after a decline, unless a storm holds it. Stripe takes nothing under 50 cents, so that waits for more.';

create view private.card_invoices with (security_invoker) as
select o.* from private.open_invoices o left join public.subscriptions s on s.id = o.subscription_id
where o.by_card and s.archived_at is null;

revoke all on private.card_invoices from public, anon, authenticated;
grant select on private.card_invoices to authenticated, service_role;

comment on view private.card_invoices is 'What the saved card is charged for. A deleted subscription''s debt is left out.';

create function public.list_due_cards(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select jsonb_build_object('accountId', a.id, 'customerId', a.stripe_customer_id)
    from private.billing_schedules s join public.accounts a on a.id = s.account_id
    where s.charge_at <= (select private.now()) and a.merged_into is null
      and (s.bill_at is null or s.bill_at > (select private.now()))
      and a.id not in (
        select account_id from private.storm_holds where holds_cards and private.cards_resume_at(clear_on) > (select private.now())
      )
      and not exists (select from private.open_attempts(a.id))
    order by s.charge_at limit p_limit
  ))
$$;

create function public.start_card_charge(p_account_id uuid, p_customer_id text, p_card jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts;
  v_attempt public.card_attempts;
begin
  perform public.store_card(p_account_id, p_customer_id, p_card);
  v_account := private.lock_account(p_account_id);
  if (private.next_card_charge_at(v_account) <= private.now()) is not true
    or v_account.stripe_customer_id is distinct from p_customer_id
    or private.awaits_hand_over(v_account.id) or exists (select from private.open_attempts(v_account.id))
  then
    perform private.note_change(v_account.id);
    return null;
  end if;

  insert into public.card_attempts (account_id, purpose, amount_cents, invoice_ids, stripe_customer_id)
  select v_account.id, 'automatic', sum(open_cents), array_agg(id order by number), p_customer_id
  from private.card_invoices where account_id = v_account.id and private.island_instant(due_on, 8) <= private.now()
  having sum(open_cents) >= 50
  returning * into v_attempt;

  if not found then
    update public.accounts set card_retry_at = null where id = v_account.id;
    return null;
  elsif v_account.card is null or v_account.card_refusal is not null then
    perform public.record_decline(v_attempt.id, coalesce(v_account.card_refusal, 'no_card'), 'hard');
    return null;
  end if;
  return private.attempt_json(v_attempt) || jsonb_build_object('accountNumber', v_account.number);
end
$$;

comment on function public.start_card_charge is
  'Takes the card that Stripe has just named. Gives the attempt to make, or null if there is none or it is sure to fail.';

create function public.record_decline(p_attempt_id uuid, p_code text, p_kind text) returns void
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
      where s.id = any (v_statement_ids) and s.lateness = 'waiting' and private.storm_grace(v_account.id, s.late_from) is null
    ));
  end if;
end
$$;

comment on function public.record_decline is
  'A soft decline is tried again. After a hard one the card is not tried at all; after "present", not before the next statement.';

create function private.try_card_again(p_account_id uuid) returns void
language sql set search_path = ''
as $$
  update public.accounts set card_declines = 0, card_retry_at = private.now()
  where id = p_account_id and card is not null and card_refusal is null
$$;

create function public.resume_charges(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  update public.accounts set are_charges_stopped = false where id = v_id and are_charges_stopped;
  perform private.try_card_again(v_id) where found;
end
$$;

create function public.fail_card_charge(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set charge_at = private.note_failure(p_account_id, 'card', p_message)
  where account_id = p_account_id and charge_at is not null
$$;

revoke all on function
  private.try_card_again, public.list_due_cards, public.start_card_charge, public.record_decline,
  public.resume_charges, public.fail_card_charge
  from public, anon, authenticated;
grant execute on function
  private.try_card_again, public.list_due_cards, public.start_card_charge, public.record_decline,
  public.resume_charges, public.fail_card_charge
  to service_role;
