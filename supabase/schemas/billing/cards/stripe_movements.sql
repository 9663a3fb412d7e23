create table public.stripe_movements (
  id text primary key,
  position bigint not null generated always as identity,
  kind text not null check (kind in ('payment', 'fee', 'payout', 'other')),
  booked_on date not null,
  amount_cents bigint not null,
  fee_cents bigint not null,
  source_id text,
  stripe_payment_intent_id text,
  arrives_on date,
  payout_id text
);

create index on public.stripe_movements (booked_on) include (kind, amount_cents, fee_cents);
create index on public.stripe_movements (stripe_payment_intent_id);
create index on public.stripe_movements (payout_id);

alter table public.stripe_movements enable row level security;

create policy "The office reads what moved at Stripe" on public.stripe_movements
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.stripe_movements from public, anon, authenticated;
grant select on public.stripe_movements to authenticated;
grant select, insert, update (payout_id) on public.stripe_movements to service_role;

comment on table public.stripe_movements is
  'A copy of Stripe''s balance transactions, so that no report calls Stripe. Each adds its amount less its fee to our balance there.';
comment on column public.stripe_movements.kind is 'A payment is any money to or from a customer: a charge, a refund or a dispute.';
comment on column public.stripe_movements.booked_on is 'The day it happened, or the first open day if that month was closed.';
comment on column public.stripe_movements.arrives_on is 'When a payout is expected at the bank.';
comment on column public.stripe_movements.payout_id is 'The payout that carried it to the bank, once Stripe has said.';

create trigger book_in_open_month before insert on public.stripe_movements
  for each row execute function private.book_in_open_month();

create table private.stripe_readings (
  id bigint generated always as identity primary key,
  from_day date,
  through_day date unique,
  payout_id text unique,
  after_id text,
  due_on date,
  check ((payout_id is null) = (from_day is not null and through_day is not null))
);

create index on private.stripe_readings (due_on) where due_on is not null;

alter table private.stripe_readings enable row level security;

create policy "Only the secret key bills" on private.stripe_readings to service_role using (true);

revoke all on private.stripe_readings from public, anon, authenticated;
grant select, insert, update on private.stripe_readings to service_role;

comment on table private.stripe_readings is
  'The lists of movements to copy from Stripe, a page at a time: those of some finished days, or those that a payout carried.';
comment on column private.stripe_readings.after_id is 'Where the next page starts.';
comment on column private.stripe_readings.due_on is 'Empty once it is read to the end.';

create function public.next_stripe_reading() returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_today date := private.today();
  v_last_day date := (select max(through_day) from private.stripe_readings);
begin
  -- The last day is read again, in case Stripe listed its final moments late.
  if coalesce(v_last_day < v_today - 1, exists (select from private.card_entries)) then
    insert into private.stripe_readings (from_day, through_day, due_on)
    select first_day, v_today - 1, v_today
    from coalesce(v_last_day, (select min(booked_on) from public.entries where method = 'card')) as first_day
    where first_day < v_today
    on conflict do nothing;
  end if;

  return (
    select jsonb_build_object('id', id, 'afterId', after_id, 'scope', jsonb_strip_nulls(
      jsonb_build_object('from', from_day, 'through', through_day, 'payoutId', payout_id)
    ))
    from private.stripe_readings where due_on <= v_today order by through_day, id limit 1
  );
end
$$;

comment on function public.next_stripe_reading is 'Null when all is read, and while no card has ever paid.';

create function public.store_stripe_movements(p_reading_id bigint, p_movements jsonb, p_next_id text default null)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_payout_id text;
begin
  update private.stripe_readings
  set after_id = p_next_id, due_on = case when p_next_id is not null then due_on end
  where id = p_reading_id
  returning payout_id into v_payout_id;

  insert into public.stripe_movements as m
    (id, kind, booked_on, amount_cents, fee_cents, source_id, stripe_payment_intent_id, arrives_on, payout_id)
  select *, nullif(v_payout_id, "sourceId") from jsonb_to_recordset(p_movements) as (
    id text, kind text, date date, "amountCents" bigint, "feeCents" bigint, "sourceId" text, "intentId" text, "arrivesOn" date
  )
  order by id
  on conflict (id) do update set payout_id = excluded.payout_id where m.payout_id is null and excluded.payout_id is not null;

  insert into private.stripe_readings (payout_id, due_on)
  select "sourceId", "arrivesOn" from jsonb_to_recordset(p_movements) as ("sourceId" text, "arrivesOn" date)
  where "arrivesOn" is not null
  on conflict do nothing;
end
$$;

create function public.put_off_stripe_reading(p_reading_id bigint) returns void
language sql set search_path = ''
as $$ update private.stripe_readings set due_on = private.today() + 1 where id = p_reading_id $$;

revoke all on function public.next_stripe_reading, public.store_stripe_movements, public.put_off_stripe_reading
  from public, anon, authenticated;
grant execute on function public.next_stripe_reading, public.store_stripe_movements, public.put_off_stripe_reading
  to service_role;
