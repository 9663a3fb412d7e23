create table private.card_entries (
  entry_id uuid primary key references public.entries (id),
  stripe_payment_intent_id text not null,
  awaits_stripe boolean not null default false,
  send_at timestamptz not null default private.now()
);

create index on private.card_entries (stripe_payment_intent_id);
create index on private.card_entries (send_at) where awaits_stripe;

alter table private.card_entries enable row level security;

create policy "Only the secret key bills" on private.card_entries to service_role using (true);

revoke all on private.card_entries from public, anon, authenticated;
grant select, insert, update on private.card_entries to service_role;

comment on table private.card_entries is 'Which charge at Stripe a card payment, or a refund that we made of it, belongs to.';
comment on column private.card_entries.awaits_stripe is 'A refund that is posted here, and that Stripe has not confirmed.';

create function private.post_card_payment(
  p_account_id uuid, p_intent_id text, p_cents int, p_paid_on date, p_reference text, p_once_key text,
  p_invoice_ids uuid[] default '{}', p_reason public.entry_reason default null
) returns uuid
language sql set search_path = ''
as $$
  insert into private.card_entries (entry_id, stripe_payment_intent_id)
  values (
    private.post_payment(
      p_account_id, p_cents, 'card', least(p_paid_on, private.today()), p_reference, p_once_key, p_invoice_ids, p_reason
    ),
    p_intent_id
  )
  returning entry_id
$$;

create function public.record_card_payment(
  p_attempt_id uuid, p_intent_id text, p_amount_cents int, p_paid_on date, p_reference text,
  p_customer_id text default null, p_card jsonb default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts := private.lock_attempt(p_attempt_id);
  v_account_id uuid := private.present_account_id(v_attempt.account_id);
  v_invoice_ids uuid[] := v_attempt.invoice_ids;
  v_is_unwanted boolean := private.is_unwanted_signup(v_attempt.subscription_id);
  v_payment_id uuid;
begin
  if v_attempt.status = 'succeeded' then
    return;
  end if;
  update public.card_attempts set stripe_payment_intent_id = p_intent_id where id = p_attempt_id;
  perform private.end_attempt(v_attempt, 'succeeded');

  if v_attempt.purpose = 'signup' and not v_is_unwanted then
    v_invoice_ids := private.accept_signup(v_attempt, p_customer_id, p_card);
  elsif v_attempt.purpose = 'automatic' then
    update public.statements set card_tried_on = private.today()
    where card_tried_on is null and id in (select statement_id from public.invoices where id = any (v_invoice_ids));
    update public.accounts set card_declines = 0, card_retry_at = null where id = v_account_id;
  elsif v_attempt.fee_cents > 0 then
    v_invoice_ids := private.post_paid_invoice(
      v_account_id, (select subscription_id from public.invoices where id = v_invoice_ids[1]),
      jsonb_build_object('kind', 'fee', 'description', 'Card processing fee', 'amountCents', v_attempt.fee_cents)
    ) || v_invoice_ids;
  end if;

  v_payment_id := private.post_card_payment(
    v_account_id, p_intent_id, p_amount_cents, p_paid_on, p_reference, 'stripe:' || p_intent_id, v_invoice_ids
  );
  if v_is_unwanted then
    perform private.turn_down_signup(v_attempt.subscription_id, v_payment_id);
  else
    perform private.finish_posting(v_payment_id);
  end if;
end
$$;

comment on function public.record_card_payment is
  'Stripe has the money, so it is posted whatever happened meanwhile. If a check has paid the invoices, it goes on account.';

create function public.get_amount_to_pay(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.books_to_bill(id) || jsonb_build_object('attempts', public.list_open_attempts(id))
      from (select coalesce(merged_into, id) as id from public.accounts where pay_token = p_token) as account
    ),
    'link'
  )
$$;

revoke all on function private.post_card_payment, public.record_card_payment, public.get_amount_to_pay
  from public, anon, authenticated;
grant execute on function private.post_card_payment, public.record_card_payment, public.get_amount_to_pay
  to service_role;
