create table private.billing_turns (
  subscription_id uuid primary key references public.subscriptions (id),
  due_at timestamptz,
  lease uuid,
  leased_until timestamptz not null default '-infinity',
  attempt int not null default 0,
  signup_fingerprint bytea,
  card_session_id text,
  had_service boolean not null default false
);

create index on private.billing_turns (due_at) where due_at is not null;
create index on private.billing_turns (signup_fingerprint) where signup_fingerprint is not null;

alter table private.billing_turns enable row level security;

create policy "Only the secret key bills" on private.billing_turns to service_role using (true);

revoke all on private.billing_turns from public, anon, authenticated;
grant select, update on private.billing_turns to service_role;

comment on table private.billing_turns is
  'Lets one writer at a time bill a subscription. A lock would not do: a turn spans many transactions and calls to Stripe.';
comment on column private.billing_turns.due_at is 'When the jobs next take a turn. Empty: not until something changes.';
comment on column private.billing_turns.attempt is
  'Part of each idempotency key. It stands still for as long as a call to Stripe may be under way.';
comment on column private.billing_turns.card_session_id is 'An open Stripe page for the move to a card.';
comment on column private.billing_turns.had_service is
  'It was active after its start date, as of its last change. Such a customer is not welcomed again.';

create function private.open_billing() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.billing_turns (subscription_id, due_at)
  values (new.id, case new.status
    when 'pending' then private.now() + interval '1 hour'
    else (new.passed_through + 1)::timestamp at time zone 'America/St_Thomas'
  end);
  return null;
end
$$;

create function private.request_turn(p_subscription_id uuid) returns void
language sql set search_path = ''
as $$
  update private.billing_turns set due_at = '-infinity' where subscription_id = p_subscription_id
$$;

comment on function private.request_turn is
  'Has the next run of the jobs take a turn, even if one is under way and has missed the change.';

create function private.request_turn_for_row() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.request_turn(coalesce(new.subscription_id, old.subscription_id));
  return null;
end
$$;

create function private.keep_turn(p_id uuid, p_lease uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  update private.billing_turns set leased_until = now() + interval '3 minutes'
  where subscription_id = p_id and lease = p_lease;
  if not found then
    perform private.refuse(503, 'busy', 'That took too long. Please try again.');
  end if;
end
$$;

comment on function private.keep_turn is
  'Opens each write of a turn, so that a writer who stalled past the lease changes nothing.';

revoke all on function
  private.open_billing, private.request_turn, private.request_turn_for_row, private.keep_turn
  from public, anon, authenticated;
grant execute on function private.request_turn, private.keep_turn to service_role;
