-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

drop trigger never_twice on public.billed_periods;

drop function private.entry_json(private.ledger);

drop function private.can_reverse(private.ledger);

drop function private.lock_card_payment(text);

drop function private.lock_entry(uuid, public.entry_kind);

drop function private.post_refund(private.ledger, integer, text);

drop function private.post_returned(private.ledger, text, integer, text);

drop function private.post_reversal(private.ledger, integer, public.entry_reason, text, uuid, public.payment_method);

drop function private.same_check(uuid, text);

drop view private.ledger;

comment on column public.billed_periods.amount_cents is 'What those days were billed, with their share of the card fee. It is credited if they become free, so a write-off or a refund lowers it.';
comment on function private.now() is 'The one clock of the business, so that rows, quotes and jobs never disagree. Sessions and rate limits use now().';

create trigger never_twice before insert or update of subscription_id, starts_on, ends_on on public.billed_periods
  for each row execute function private.refuse_billing_twice();

create function private.spend_billed_periods() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if (select reason in ('write-off', 'refund') from public.entries where id = new.source_id) then
    update public.billed_periods p set amount_cents = least(p.amount_cents, greatest(later.cents - new.amount_cents, 0))
    from (
      select id, sum(amount_cents) over (order by starts_on desc) as cents
      from public.billed_periods where invoice_id = new.target_id
    ) as later
    where later.id = p.id;
  end if;
  return null;
end
$$;

revoke all on function private.spend_billed_periods from public, anon, authenticated;
comment on function private.spend_billed_periods is
  'What was written off or refunded of an invoice comes off its last months first, so that freeing them does not credit it again.';

create trigger spend_billed_periods after insert on public.applications
  for each row when (new.amount_cents > 0) execute function private.spend_billed_periods();

create function private.left_to_reverse(p_id uuid, p_reason public.entry_reason) returns int
language sql stable set search_path = ''
as $$
  select -sum(amount_cents)::int from public.entries
  where id = p_id or (corrects_id = p_id and kind = 'reversal' and (p_reason = 'refund' or reason <> 'refund'))
$$;

revoke all on function private.left_to_reverse from public, anon, authenticated;
grant execute on function private.left_to_reverse to service_role;
comment on function private.left_to_reverse is
  'A bank takes a payment back whole, even if we have refunded part of it. That part is then owed on the reversal itself.';

create view private.ledger with (security_invoker) as
select
  e.id, e.position, b.account_id, e.kind, e.reason, e.booked_on, e.amount_cents, b.open_cents, e.description,
  e.corrects_id, e.charge_id, e.method, e.received_on, e.reference, e.once_key,
  case when e.amount_cents < 0 then greatest(-e.amount_cents - (
    select coalesce(sum(r.amount_cents), 0) from public.entries r where r.corrects_id = e.id and r.kind = 'reversal'
  ), 0) else 0 end::int as reversible_cents
from public.entries e join public.entry_balances b on b.entry_id = e.id;

revoke all on private.ledger from public, anon, authenticated;
grant select on private.ledger to authenticated, service_role;
comment on view private.ledger is 'Each entry under the account for which it counts, with what is open of it.';

create function private.can_reverse(p_entry private.ledger) returns boolean
language sql immutable set search_path = ''
return p_entry.reversible_cents > 0
  and (p_entry.kind = 'payment' or (p_entry.reason in ('goodwill', 'write-off') and p_entry.charge_id is null));

revoke all on function private.can_reverse from public, anon, authenticated;
grant execute on function private.can_reverse to authenticated, service_role;

create function private.entry_json(p_entry private.ledger) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_entry.id,
  'accountId', p_entry.account_id,
  'kind', p_entry.kind,
  'reason', p_entry.reason,
  'date', p_entry.booked_on,
  'description', p_entry.description,
  'amountCents', p_entry.amount_cents,
  'openCents', p_entry.open_cents,
  'reversibleCents', case when private.can_reverse(p_entry) then p_entry.reversible_cents else 0 end,
  'method', p_entry.method,
  'reference', p_entry.reference
);

revoke all on function private.entry_json from public, anon, authenticated;
grant execute on function private.entry_json to authenticated, service_role;

create function private.same_check(p_account_id uuid, p_reference text) returns setof private.ledger
language sql stable set search_path = ''
as $$
  select * from private.ledger
  where account_id = p_account_id and kind = 'payment' and method = 'check' and reversible_cents > 0
    and received_on > private.today() - 365
    and ltrim(regexp_replace(reference, '\D', '', 'g'), '0') = nullif(ltrim(regexp_replace(p_reference, '\D', '', 'g'), '0'), '')
$$;

comment on function private.same_check is 'The last year''s checks with that number, however it was typed.';
revoke all on function private.same_check from public, anon, authenticated;
grant execute on function private.same_check to service_role;

create or replace function public.reverse_payment(p_id uuid, p_reason public.entry_reason) returns jsonb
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

create function private.lock_entry(p_id uuid, p_kind public.entry_kind) returns private.ledger
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account((public.find_account_id(p_kind::text, p_id) #>> '{}')::uuid);
  return (select l from private.ledger l where id = p_id);
end
$$;

comment on function private.lock_entry is 'Takes the lock of the entry''s account, and gives the entry as it then stands.';
revoke all on function private.lock_entry from public, anon, authenticated;
grant execute on function private.lock_entry to service_role;

create function private.post_reversal(
  p_entry private.ledger, p_cents int, p_reason public.entry_reason,
  p_once_key text default null, p_instead_id uuid default null, p_method public.payment_method default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.unapply(p_entry.id, p_cents + p_entry.open_cents, p_instead_id);
  insert into public.entries
    (account_id, kind, reason, amount_cents, description, corrects_id, method, reference, once_key)
  values (
    p_entry.account_id, 'reversal', p_reason, p_cents,
    left(format('%s: %s', case p_reason
      when 'bounced' then 'Returned unpaid'
      when 'refund' then 'Refunded'
      when 'dispute' then 'Disputed'
      else 'Taken back'
    end, p_entry.description), 400),
    p_entry.id, coalesce(p_method, p_entry.method), p_entry.reference, p_once_key
  )
  returning id into v_id;
  perform private.apply(p_entry.id, v_id);
  return v_id;
end
$$;

comment on function private.post_reversal is
  'Takes back a payment or credit as of today: first what was on account of it, then what it paid.';
revoke all on function private.post_reversal from public, anon, authenticated;
grant execute on function private.post_reversal to service_role;

create function private.post_refund(p_payment private.ledger, p_cents int, p_once_key text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_credit_cents int := p_cents + least(private.balance(p_payment.account_id), 0);
  v_credit_id uuid;
begin
  if v_credit_cents > 0 then
    v_credit_id := private.post_credit(p_payment.account_id, v_credit_cents, 'refund', 'Credit for the refund');
  end if;
  return private.post_reversal(p_payment, p_cents, 'refund', p_once_key, v_credit_id);
end
$$;

comment on function private.post_refund is
  'A refund uses up money on account. The rest is credited, so that it is never owed again.';
revoke all on function private.post_refund from public, anon, authenticated;
grant execute on function private.post_refund to service_role;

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
revoke all on function private.lock_card_payment from public, anon, authenticated;
grant execute on function private.lock_card_payment to service_role;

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

revoke all on function private.post_returned from public, anon, authenticated;
grant execute on function private.post_returned to service_role;

create or replace function private.take_back(p_intent_id text, p_cents int, p_reason public.entry_reason, p_once_key text)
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

create or replace function private.open_entry() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.note_change(new.account_id);
  v_corrected private.ledger;
begin
  if new.booked_on > private.today() then
    raise check_violation using message = 'An entry cannot be booked on a day that has not come.';
  end if;
  if new.corrects_id is not null then
    select * into v_corrected from private.ledger where id = new.corrects_id;
    if v_corrected.account_id <> v_account_id or v_corrected.amount_cents * sign(new.amount_cents) > 0 then
      raise check_violation using message = 'An entry corrects only one of the other sign, on its own account.';
    elsif v_corrected.amount_cents < 0 and private.left_to_reverse(v_corrected.id, new.reason) < 0 then
      raise check_violation using message = 'No more can be reversed than was paid or credited.';
    end if;
  end if;

  insert into public.entry_balances (entry_id, account_id, amount_cents, open_cents)
  values (new.id, v_account_id, new.amount_cents, new.amount_cents);
  return null;
end
$$;
