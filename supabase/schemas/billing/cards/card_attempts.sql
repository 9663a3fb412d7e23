create type public.attempt_purpose as enum ('automatic', 'pay-now', 'signup', 'save-card');
create type public.attempt_status as enum ('open', 'succeeded', 'declined', 'closed');

create table public.card_attempts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  purpose public.attempt_purpose not null,
  status public.attempt_status not null default 'open',
  amount_cents int not null check (amount_cents >= 0),
  fee_cents int not null default 0 check (fee_cents between 0 and amount_cents),
  invoice_ids uuid[] not null default '{}',
  subscription_id uuid references public.subscriptions (id),
  first_invoice jsonb,
  consent text,
  stripe_customer_id text,
  stripe_session_id text unique,
  stripe_payment_intent_id text unique,
  decline_code text,
  look_up_at timestamptz not null default private.now() + interval '1 minute',
  created_at timestamptz not null default private.now(),
  check ((purpose = 'signup') = (subscription_id is not null and first_invoice is not null))
);

create unique index card_attempts_one_open on public.card_attempts (account_id) where status = 'open';
create index on public.card_attempts (look_up_at) where status = 'open';
create index on public.card_attempts (account_id, created_at);
create index on public.card_attempts (subscription_id) where subscription_id is not null;

alter table public.card_attempts enable row level security;

create policy "Attempts are seen with their account" on public.card_attempts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.card_attempts from public, anon, authenticated;
grant select (account_id, status, consent, created_at) on public.card_attempts to authenticated;
grant select, insert, update on public.card_attempts to service_role;

comment on table public.card_attempts is
  'Each charge of a card, and each page of Stripe''s that we send someone to. The row is written before Stripe is called.';
comment on column public.card_attempts.status is 'Closed is given up with no money taken.';
comment on column public.card_attempts.fee_cents is 'The card fee that Pay Now adds. It is invoiced when it is paid.';
comment on column public.card_attempts.first_invoice is 'Of a signup: the invoice that was quoted. It is issued when it is paid.';
comment on column public.card_attempts.consent is 'The terms of later charges, as Stripe''s page showed them. Empty: the card is not saved.';
comment on column public.card_attempts.stripe_customer_id is 'Whose saved card is charged, or is shown on the page.';
comment on column public.card_attempts.look_up_at is 'When the jobs ask Stripe what became of it, if it is still open.';

create function private.attempt_json(p_attempt public.card_attempts) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_attempt.id,
  'accountId', p_attempt.account_id,
  'purpose', p_attempt.purpose,
  'status', p_attempt.status,
  'amountCents', p_attempt.amount_cents,
  'subscriptionId', p_attempt.subscription_id,
  'consent', p_attempt.consent,
  'customerId', p_attempt.stripe_customer_id,
  'sessionId', p_attempt.stripe_session_id,
  'intentId', p_attempt.stripe_payment_intent_id,
  'createdAt', p_attempt.created_at,
  'isUnderWay', p_attempt.created_at > private.now() - interval '1 minute'
);

create function private.open_attempts(p_account_id uuid) returns setof public.card_attempts
language sql stable set search_path = ''
as $$ select * from public.card_attempts where account_id = any (private.with_merged(p_account_id)) and status = 'open' $$;

create function public.list_open_attempts(p_account_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select coalesce(jsonb_agg(private.attempt_json(t)), '[]') from private.open_attempts(p_account_id) t $$;

create function public.list_due_attempts(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select private.attempt_json(t) from public.card_attempts t
    where status = 'open' and look_up_at <= (select private.now()) order by look_up_at limit p_limit
  ))
$$;

create function public.find_attempt(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.attempt_json(t) from public.card_attempts t where id = p_id $$;

create function private.require_no_attempt(p_account_id uuid) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if exists (select from private.open_attempts(p_account_id)) then
    perform private.refuse(409, 'charge_under_way', 'A card payment is under way. Please try again in a minute.');
  end if;
end
$$;

create function public.start_page(
  p_account_id uuid, p_revision bigint, p_purpose public.attempt_purpose, p_amount_cents int default 0,
  p_fee_cents int default 0, p_invoice_ids uuid[] default '{}', p_consent text default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_attempt public.card_attempts;
begin
  perform private.require_no_attempt(v_account.id);
  if p_revision <> (select revision from private.billing_schedules where account_id = v_account.id) then
    perform private.refuse(409, 'edited_meanwhile', 'The account has just changed. Please try again.');
  end if;

  insert into public.card_attempts (account_id, purpose, amount_cents, fee_cents, invoice_ids, consent)
  values (v_account.id, p_purpose, p_amount_cents, p_fee_cents, p_invoice_ids, p_consent)
  returning * into v_attempt;
  return private.attempt_json(v_attempt);
end
$$;

create function public.store_session(p_id uuid, p_session_id text, p_expires_at timestamptz) returns jsonb
language sql set search_path = ''
as $$
  with stored as (
    update public.card_attempts set stripe_session_id = p_session_id, look_up_at = p_expires_at
    where id = p_id and status = 'open'
    returning subscription_id
  ),
  shown as (
    update public.subscriptions set stripe_session_id = p_session_id where id in (table stored)
  )
  select to_jsonb(exists (table stored))
$$;

create function public.store_intent(p_id uuid, p_intent_id text) returns jsonb
language sql set search_path = ''
as $$
  with stored as (
    update public.card_attempts set stripe_payment_intent_id = p_intent_id where id = p_id and status = 'open' returning id
  )
  select to_jsonb(exists (table stored))
$$;

comment on function public.store_intent is
  'False if the attempt was given up meanwhile. No intent is confirmed unless its id is stored, so none is ever lost.';

create function private.lock_attempt(p_id uuid) returns public.card_attempts
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts;
begin
  perform private.lock_account((select account_id from public.card_attempts where id = p_id));
  select * into v_attempt from public.card_attempts where id = p_id for no key update;
  return v_attempt;
end
$$;

create function private.end_attempt(p_attempt public.card_attempts, p_status public.attempt_status) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.card_attempts set status = p_status where id = p_attempt.id;
  perform private.note_success(p_attempt.account_id, 'look-up');
  perform private.note_success(p_attempt.account_id, 'card') where p_status <> 'closed';
  perform private.note_change(p_attempt.account_id) where p_status <> 'closed' or p_attempt.purpose <> 'automatic';
end
$$;

create function public.close_attempt(p_id uuid, p_stripe_id text, p_alert text default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts := private.lock_attempt(p_id);
begin
  -- The caller has seen to it that this session or intent takes no money. One stored since might.
  if v_attempt.status = 'open'
    and coalesce(v_attempt.stripe_session_id, v_attempt.stripe_payment_intent_id) is not distinct from p_stripe_id
  then
    perform private.end_attempt(v_attempt, 'closed');
    update public.subscriptions set is_checkout_expired = true where id = v_attempt.subscription_id and is_unpaid_checkout;
    perform private.alert_office(v_attempt.account_id, p_id::text, p_alert) where p_alert is not null;
  end if;
end
$$;

create function public.put_off_look_up(p_id uuid, p_failure text default null) returns void
language sql set search_path = ''
as $$
  -- One alert is enough for a charge that failed and then cannot be looked up.
  select private.note_success(account_id, 'card') from private.lock_attempt(p_id) where p_failure is not null;
  update public.card_attempts
  set look_up_at = case
    when p_failure is null then private.now() + interval '15 minutes' else private.note_failure(account_id, 'look-up', p_failure)
  end
  where id = p_id and status = 'open'
$$;

revoke all on function
  private.attempt_json, private.open_attempts, private.require_no_attempt, private.lock_attempt, private.end_attempt,
  public.list_open_attempts, public.list_due_attempts, public.find_attempt, public.start_page,
  public.store_session, public.store_intent, public.close_attempt, public.put_off_look_up
  from public, anon, authenticated;
grant execute on function
  private.attempt_json, private.open_attempts, private.require_no_attempt, private.lock_attempt, private.end_attempt,
  public.list_open_attempts, public.list_due_attempts, public.find_attempt, public.start_page,
  public.store_session, public.store_intent, public.close_attempt, public.put_off_look_up
  to service_role;
