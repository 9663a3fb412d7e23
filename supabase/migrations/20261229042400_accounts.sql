-- From release 0.1.0 to accounts and one ledger, in three parts: the old records are completed and
-- set aside, the new schema is made, and the records are posted to it.

alter table public.subscriptions add column is_confirmed boolean not null default false;
alter table public.subscriptions disable trigger user;

-- What was entered, accepted or paid for, even if it is cancelled now, and what a customer added while signed in.
update public.subscriptions s set is_confirmed = true
where source <> 'signup' or status in ('active', 'paused') or payment_status in ('paid', 'overdue')
  or stripe_customer_id is not null
  or exists (select from public.invoices where subscription_id = s.id)
  or exists (
    select from public.history h join public.customers c on c.id = s.customer_id
    where h.subscription_id = s.id and h.subject = 'subscriptions'
      and (h.changes #>> '{status,to}' in ('active', 'paused') or h.actor_id = c.user_id)
  );

-- Someone who has signed in to a portal with only signups in it keeps the first of them.
update public.subscriptions set is_confirmed = true
where id in (
  select distinct on (c.id) s.id
  from public.subscriptions s
  join public.customers c on c.id = s.customer_id
  join auth.users u on u.id = c.user_id and u.last_sign_in_at is not null
  where s.archived_at is null and not exists (
    select from public.subscriptions other
    where customer_id = c.id and is_confirmed and archived_at is null
      and (status in ('active', 'paused') or not is_unpaid_checkout)
  )
  order by c.id, s.is_unpaid_checkout, s.status = 'cancelled', s.created_at
);

alter table public.subscriptions enable trigger user;

-- Earlier cancellations are known from the history, without their reasons.
create table public.cancellations (
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  ended_on date not null,
  primary key (subscription_id, ended_on)
);

insert into public.cancellations (subscription_id, ended_on)
select s.id, least(s.end_date, private.island_date(h.happened_at))
from public.history h join public.subscriptions s on s.id = h.subscription_id
where h.subject = 'subscriptions'
  and h.changes #>> '{status,to}' = 'cancelled' and h.changes #>> '{status,from}' in ('active', 'paused')
on conflict do nothing;

-- A plan for every 2 or 4 weeks counts from the first pickup's week, also for those who take one later.
alter table public.route_stops add column counts_from date;

update public.route_stops r set counts_from = least(p.date, (select min(day) from unnest(p.moved_from) as day))
from public.pickups p where p.subscription_id = r.subscription_id and 'first' = any (p.kinds);

-- Special instructions move in with the gate codes. That is no edit, so it is not counted or recorded.
alter table public.service_addresses add column instructions text check (char_length(instructions) <= 1000);

alter table public.service_addresses disable trigger user;

update public.service_addresses a set instructions = s.instructions
from public.subscriptions s where s.id = a.subscription_id and s.instructions is not null;

alter table public.service_addresses enable trigger user;

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('bin-photos', 'bin-photos', false, 1000000, array['image/jpeg'])
on conflict do nothing;

-- A closure that was undone reopened on that very day, whatever the hour.
alter table public.closures add column reopens_on date;
alter table public.closures disable trigger record_history;
update public.closures set reopens_on = private.island_date(undone_at) where undone_at is not null;
alter table public.closures enable trigger record_history;
alter table public.closures drop column closed_through;
alter table public.closures
  add column closed_through date not null generated always as (coalesce(least(ends_on, reopens_on - 1), 'infinity')) stored;

-- Money that hung on single invoices waits here until there is a ledger.
create schema released;

create table released.subscriptions as
select
  s.id, s.billing_method, s.payment_status::text, s.stripe_customer_id, s.stripe_subscription_id, s.card,
  t.card_session_id, t.had_service,
  least(fees.fee_basis_points, (s.accepted_terms ->> 'feeBasisPoints')::int) as fee_basis_points,
  least(fees.fee_fixed_cents, (s.accepted_terms ->> 'feeFixedCents')::int) as fee_fixed_cents,
  least(fees.late_fee_cents, (s.accepted_terms ->> 'lateFeeCents')::int) as late_fee_cents
from public.subscriptions s
join private.billing_turns t on t.subscription_id = s.id
cross join public.settings fees;

create table released.invoices as table public.invoices;
create table released.invoice_lines as table public.invoice_lines;
create table released.payments as table public.payments;
create table released.disagreements as table public.disagreements;

drop table public.payments, public.invoice_lines, public.invoices, public.disagreements, private.billing_turns cascade;
drop view private.subscription_json, private.export_subscriptions;

-- Each subscription gets an account of its own, under the same id.
alter table public.subscriptions rename column passed_through to billed_through;
alter table public.subscriptions alter column is_unpaid_checkout drop expression;
alter table public.subscriptions
  add column account_id uuid generated always as (id) stored,
  drop column billing_method,
  drop column payment_status,
  drop column stripe_customer_id,
  drop column stripe_subscription_id,
  drop column card;
alter table public.subscriptions alter column account_id drop expression;

alter table public.charges add column account_id uuid generated always as (subscription_id) stored;
alter table public.charges alter column account_id drop expression;

-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

create type public.attempt_purpose as enum ('automatic', 'pay-now', 'signup', 'save-card');

create type public.attempt_status as enum ('open', 'succeeded', 'declined', 'closed');

create type public.entry_kind as enum ('invoice', 'payment', 'credit', 'reversal');

create type public.entry_reason as enum (
  'goodwill', 'waiver', 'void', 'write-off', 'free-month', 'slip', 'bounced', 'refund', 'dispute', 'returned',
  'opening', 'storm', 'promotion', 'referral'
);

create type public.lateness as enum ('waiting', 'in-time', 'late', 'spared');

create type public.way as enum ('mail', 'text', 'call');

create type public.dead_end_reason as enum ('bounced', 'complained', 'stopped', 'no-texts');

create type public.notice_fate as enum ('delivered', 'bounced', 'refused', 'unconfirmed', 'unreachable', 'expired', 'overtaken');

create type public.permission as enum (
  'read-books', 'read-service', 'export', 'customers', 'payments', 'dispatch', 'drive', 'requests', 'messages',
  'close-month', 'refunds', 'write-offs', 'prices', 'import', 'website', 'settings', 'staff'
);

create type public.leaving_reason as enum ('moved', 'not-needed', 'price', 'service', 'other-hauler', 'unpaid', 'other');

revoke all on function private.book_pickup(uuid, uuid, text, date, text) from service_role;
revoke all on function private.cancel_booking(uuid) from service_role;
revoke all on function private.contacts(uuid[]) from authenticated;
revoke all on function private.driver_id() from authenticated;
revoke all on function private.move_requests(jsonb) from authenticated;
revoke all on function private.require_bookable(uuid, date) from service_role;
revoke all (affected) on table public.closures from authenticated;
revoke all (area_ids) on table public.closures from authenticated;
revoke all (credit_cents) on table public.closures from authenticated;
revoke all (ends_on) on table public.closures from authenticated;
revoke all (message) on table public.closures from authenticated;
revoke all (move_to) on table public.closures from authenticated;
revoke all (starts_on) on table public.closures from authenticated;
revoke all (undone_at) on table public.closures from authenticated;

drop policy "Bookings are seen with their subscription" on public.bookings;

drop policy "Charges are seen with their subscription" on public.charges;

drop policy "Admins close days that have not passed" on public.closures;

drop policy "Admins read the closures" on public.closures;

drop policy "Admins undo a closure from now on" on public.closures;

drop policy "Admins read all customers, and a customer their own row" on public.customers;

drop policy "Admins read the history" on public.history;

drop policy "Holds are seen with their subscription" on public.holds;

drop policy "Admins see who was invited" on public.invitations;

drop policy "Admins see whether jobs run" on public.job_runs;

drop policy "Admins read the delivery log" on public.mail_outbox;

drop policy "Admins keep the notes" on public.notes;

drop policy "A pickup is seen by its customer, its driver and the office" on public.pickups;

drop policy "Admins add plans" on public.pricing_plans;

drop policy "Admins edit plans" on public.pricing_plans;

drop policy "Admins read every plan, others the active ones" on public.pricing_plans;

drop policy "Visitors read active plans" on public.pricing_plans;

drop policy "Admins read all requests, and a customer their own" on public.requests;

drop policy "Admins approve reviews, and cannot take that back" on public.reviews;

drop policy "Admins delete reviews" on public.reviews;

drop policy "Admins read every review, others the approved ones" on public.reviews;

drop policy "Periods are seen with their subscription" on public.route_periods;

drop policy "A place on a route is seen with its subscription" on public.route_stops;

drop policy "Admins order the stops and set their days" on public.route_stops;

drop policy "An address is seen with its subscription" on public.service_addresses;

drop policy "Admins add areas" on public.service_areas;

drop policy "Admins edit areas" on public.service_areas;

drop policy "Admins edit the settings" on public.settings;

drop policy "Admins add sections" on public.site_content;

drop policy "Admins edit sections" on public.site_content;

drop policy "Admins edit staff" on public.staff;

drop policy "Admins read all staff, and a driver their own row" on public.staff;

drop policy "Items are seen with their subscription" on public.subscription_items;

drop policy "Admins read all subscriptions, and a customer their own" on public.subscriptions;

drop policy "Admins read the taps" on public.taps;

drop policy "A photo is seen with its pickup, and by its driver" on storage.objects;

drop trigger record_history on public.charges;

drop trigger request_turn on public.charges;

drop trigger record_history on public.closures;

drop trigger request_turn on public.holds;

drop trigger hold_back_from_uninvited on public.mail_outbox;

drop trigger record_history on public.notes;

drop trigger finish_requests on public.pickups;

drop trigger record_history on public.pricing_plans;

drop trigger record_history on public.requests;

drop trigger record_history on public.service_addresses;

drop trigger keep_an_admin on public.staff;

drop trigger record_history on public.subscription_items;

drop trigger add_route_stops on public.subscriptions;

drop trigger add_service_addresses on public.subscriptions;

drop trigger count_edit on public.subscriptions;

drop trigger open_billing on public.subscriptions;

drop trigger record_history on public.subscriptions;

drop trigger replan on public.subscriptions;

drop index public.closures_made_once;

drop view private.current_items;

drop view private.match_keys;

drop view private.request_json;

drop view private.route_stop_json;

drop view private.service_address_json;

drop view private.uninvited;

alter table public.closures
  drop constraint closures_check2;

alter table public.pickups
  drop constraint pickups_skipped_for_check;

alter table public.pricing_plans
  drop constraint pricing_plans_pickups_per_week_check;

alter table public.pricing_plans
  drop constraint pricing_plans_price_check;

alter table public.subscription_items
  drop constraint subscription_items_check;

alter table public.subscription_items
  drop constraint subscription_items_next_price_cents_check;

alter table public.subscription_items
  drop constraint subscription_items_pickups_per_week_check;

alter table public.subscription_items
  drop constraint subscription_items_price_cents_check;

alter table public.subscriptions
  drop constraint subscriptions_instructions_check;

alter table public.taps
  drop constraint taps_type_check;

drop function private.add_charge(uuid, integer, text, text, public.line_kind);

drop function private.answer_request(uuid, integer, date, integer, boolean, text);

drop function private.apply_tap(uuid, date, jsonb);

drop function private.change_plans(uuid, uuid[], date, jsonb);

drop function private.change_subscription(uuid, jsonb);

drop function private.charge_late_fees(uuid);

drop function private.closure_json(public.closures);

drop function private.closure_notice(public.closures);

drop function private.driver_day_facts(date);

drop function private.follow_outcome();

drop function private.invoice_page(uuid, public.invoice_status, integer, integer);

drop function private.is_admin();

drop function private.issue_invoice(uuid, jsonb);

drop function private.keep_turn(uuid, uuid);

drop function private.mail_closure(text, public.closures, jsonb);

drop function private.mail_customer(text, text, uuid, jsonb);

drop function private.mail_invoice(text, text, uuid, jsonb);

drop function private.match_rows(jsonb);

drop function private.move_invoices_to_paper(uuid);

drop function private.offer_has_lapsed(date);

drop function private.open_billing();

drop function private.pickup_days(integer[], integer[], integer);

drop function private.pickups_per_week(uuid, date);

drop function private.possible_stops(date, uuid, uuid);

drop function private.refresh_invoice(uuid);

drop function private.refresh_payment_status(uuid);

drop function private.request_turn(uuid);

drop function private.request_turn_for_row();

drop function private.require_admin();

drop function private.restart_billing(uuid);

drop function private.search_subscriptions(text);

drop function private.set_lines(uuid, jsonb);

drop function private.store_stripe_invoice(uuid, jsonb);

drop function private.turn_json(uuid);

drop function private.waive_charge(uuid);

drop function public.add_charge(uuid, integer, text, uuid);

drop function public.add_subscription(jsonb);

drop function public.answer_request(uuid, integer, date, integer, boolean, text);

drop function public.check_payment(uuid, jsonb);

drop function public.claim_mail(integer);

drop function public.create_area(jsonb);

drop function public.create_closure(jsonb, jsonb, jsonb);

drop function public.deduct_credit(uuid, public.line_kind, text);

drop function public.dismiss_disagreement(uuid);

drop function public.end_turn(uuid, uuid, timestamp with time zone);

drop function public.fail_turn(uuid, uuid, text, boolean);

drop function public.find_owner(text, uuid);

drop function public.find_stripe_owner(text, text, uuid);

drop function public.get_account(uuid);

drop function public.get_closure_facts(uuid[]);

drop function public.get_driver_day_facts(date);

drop function public.get_offer(text[]);

drop function public.get_own_account(uuid);

drop function public.get_own_service_address(uuid);

drop function public.get_own_subscription(uuid);

drop function public.import_customers(jsonb);

drop function public.list_due_turns(text, integer);

drop function public.list_invoices(uuid, public.invoice_status, integer, integer);

drop function public.list_mail(uuid, public.mail_status, integer, integer);

drop function public.list_overdue(integer, integer);

drop function public.list_own_invoices(uuid, integer, integer);

drop function public.list_own_requests(uuid, integer, integer);

drop function public.match_customers(jsonb);

drop function public.record_mail_attempts(jsonb);

drop function public.record_payment(uuid, jsonb);

drop function public.remove_payment(uuid);

drop function public.retry_mail(uuid);

drop function public.settle_charge(uuid);

drop function public.start_signup(jsonb, jsonb);

drop function public.take_turn(uuid, uuid);

drop function public.undo_closure(uuid, jsonb, jsonb);

drop function public.update_route(uuid, jsonb);

drop function public.void_invoice(uuid);

drop function public.waive_charge(uuid);

drop function public.write_billing(uuid, uuid, jsonb);

drop type public.payment_status;

alter table public.subscriptions
  drop column instructions;

alter table public.cancellations
  enable row level security;

alter table public.bookings
  add column collected_on date;

alter table public.charges
  add column is_held boolean not null default false;

alter table public.closures
  add column slide_days integer[];

alter table public.closures
  add column storm_id uuid;

alter table public.closures
  add column resumed_on date;

alter table public.history
  add column account_id uuid;

alter table public.mail_outbox
  add column customer_id uuid;

alter table public.pickups
  add column is_sent_back boolean not null default false;

alter table public.pickups
  add column sent_back_at timestamp with time zone;

alter table public.pickups
  add column sent_back_note text;

alter table public.pickups
  add column bags_charged integer not null default 0;

alter table public.pricing_plans
  add column every_weeks integer not null default 1;

alter table public.pricing_plans
  add column pickup_price numeric(10,2);

alter table public.pricing_plans
  add column is_office_only boolean not null default false;

alter table public.pricing_plans
  add column position integer;

alter table public.requests
  add column is_offer_moved boolean not null default false;

alter table public.route_periods
  add column every_weeks integer not null default 1;

alter table public.route_periods
  add column counts_from date;

alter table public.route_periods
  add column is_on_call boolean not null default false;

alter table public.service_addresses
  add column pinned_at timestamp with time zone;

alter table public.service_addresses
  add column bin_photo_id uuid;

alter table public.settings
  add column mailing_address text;

alter table public.settings
  add column extra_bag_cents integer;

alter table public.settings
  add column photo_months integer;

alter table public.settings
  add column map_tiles text not null default 'none'::text;

alter table public.settings
  add column checkout_price_cents integer;

alter table public.subscription_items
  add column every_weeks integer not null default 1;

alter table public.subscription_items
  add column pickup_price_cents integer;

alter table public.subscriptions
  add column had_service boolean not null default false;

alter table public.subscriptions
  add column draft_id uuid;

alter table public.subscriptions
  add column is_checkout_expired boolean not null default false;

alter table public.taps
  add column made_at timestamp with time zone generated always as (least(tapped_at, received_at)) stored not null;

alter table public.taps
  add column booking_ids uuid[];

alter table public.taps
  add column has_list boolean not null default false;

alter table public.charges
  alter column account_id set not null;

alter table public.charges
  alter column subscription_id drop not null;

alter table public.closures
  alter column ends_on drop not null;

alter table public.staff
  alter column email drop not null;

alter table public.subscriptions
  alter column account_id set not null;

alter table public.subscriptions
  alter column is_unpaid_checkout set default false;

alter table public.cancellations
  add column reason public.leaving_reason;

alter table public.subscriptions
  add column leaving_reason public.leaving_reason;

alter type public.staff_role add value 'clerk' after 'driver';

alter type public.staff_role add value 'bookkeeper' after 'clerk';

alter table public.mail_outbox
  add column way public.way not null default 'mail'::public.way;

alter table public.mail_outbox
  add column ruled_out public.way[] not null default '{}'::public.way[];

alter table public.mail_outbox
  add column topic text;

alter table public.mail_outbox
  add column fate public.notice_fate;

alter table public.mail_outbox
  add column send_key uuid;

alter table public.mail_outbox
  add column event_ids text[] not null default '{}'::text[];

alter table public.mail_outbox
  add column is_passed_on boolean not null default false;

alter table public.mail_outbox
  add column first_id uuid;

alter table public.mail_outbox
  add column passed_on_for text;

alter table public.mail_outbox
  add column called_at timestamp with time zone;

alter table public.mail_outbox
  add column called_by text;

alter table public.mail_outbox
  add column call_note text;

alter table public.closures
  add constraint a_slide_neither_moves_nor_credits check (((slide_days is null) or ((slide_days && '{1,2,3,4,5,6,7}'::integer[]) and (move_to is null) and (credit_cents = 0))));

alter table public.closures
  add constraint closures_check2 check ((resumed_on < reopens_on));

alter table public.closures
  add constraint closures_check3 check (((move_to is null) or (credit_cents = 0)));

alter table public.closures
  add constraint only_a_storm_has_no_last_day check (((ends_on is null) = (storm_id is not null)));

alter table public.mail_outbox
  add constraint mail_outbox_customer_id_fkey foreign key (customer_id) references public.customers(id);

alter table public.pickups
  add constraint pickups_sent_back_note_check check ((char_length(sent_back_note) <= 300));

alter table public.pickups
  add constraint pickups_skipped_for_check check ((skipped_for = any (array['hold'::text, 'closure'::text, 'suspension'::text])));

alter table public.pricing_plans
  add constraint pricing_plans_check1 check (((every_weeks = 1) or ((every_weeks = any (array[2, 4])) and (pickups_per_week = 1))));

alter table public.pricing_plans
  add constraint pricing_plans_check2 check (((pickup_price is null) or ((pickups_per_week = 0) and ((pickup_price >= (0)::numeric) and (pickup_price <= 99999.99)))));

alter table public.pricing_plans
  add constraint pricing_plans_check check ((((price >= (1)::numeric) and (price <= 99999.99)) or ((price = (0)::numeric) and (pickups_per_week = 0))));

alter table public.pricing_plans
  add constraint pricing_plans_pickups_per_week_check check (((pickups_per_week >= 0) and (pickups_per_week <= 7)));

alter table public.settings
  add constraint settings_checkout_price_cents_check check (((checkout_price_cents >= 0) and (checkout_price_cents <= 9999999)));

alter table public.settings
  add constraint settings_extra_bag_cents_check check (((extra_bag_cents >= 1) and (extra_bag_cents <= 50000)));

alter table public.settings
  add constraint settings_mailing_address_check check (((char_length(mailing_address) >= 1) and (char_length(mailing_address) <= 300)));

alter table public.settings
  add constraint settings_map_tiles_check check ((map_tiles = any (array['none'::text, 'openstreetmap'::text, 'usgs'::text])));

alter table public.settings
  add constraint settings_photo_months_check check (((photo_months >= 1) and (photo_months <= 120)));

alter table public.subscription_items
  add constraint subscription_items_check1 check ((ends_on >= starts_on));

alter table public.subscription_items
  add constraint subscription_items_check check ((((price_cents >= 100) and (price_cents <= 9999999)) or ((price_cents = 0) and (pickups_per_week = 0))));

alter table public.subscription_items
  add constraint subscription_items_every_weeks_check check ((every_weeks = any (array[1, 2, 4])));

alter table public.subscription_items
  add constraint subscription_items_next_price_cents_check check (((next_price_cents >= 0) and (next_price_cents <= 9999999)));

alter table public.subscription_items
  add constraint subscription_items_pickup_price_cents_check check (((pickup_price_cents >= 0) and (pickup_price_cents <= 9999999)));

alter table public.subscription_items
  add constraint subscription_items_pickups_per_week_check check (((pickups_per_week >= 0) and (pickups_per_week <= 7)));

alter table public.taps
  add constraint taps_type_check check ((type = any (array['done'::text, 'not_collected'::text, 'extra_bags'::text, 'photo'::text, 'undo'::text, 'pin'::text, 'cash'::text])));

create index cancellations_ended_on_idx on public.cancellations using btree (ended_on);
create index charges_account_id_idx on public.charges using btree (account_id);

create unique index closures_made_once on public.closures using btree (starts_on, ends_on, move_to, area_ids, credit_cents, message, slide_days) nulls not distinct
  where ((undone_at is null) and (storm_id is null));

create index closures_storm_id_idx on public.closures using btree (storm_id);
create index history_account_id_id_idx on public.history using btree (account_id, id)
  where (account_id is not null);
create index mail_outbox_by_address on public.mail_outbox using btree (recipient)
  where (subscription_id is null);
create index mail_outbox_by_customer on public.mail_outbox using btree (customer_id)
  where (customer_id is not null);
create index mail_outbox_by_topic on public.mail_outbox using btree (topic, customer_id)
  where (topic is not null);
create index mail_outbox_calls on public.mail_outbox using btree (status)
  where (way = 'call'::public.way);
create index mail_outbox_passed_on on public.mail_outbox using btree (first_id)
  where (first_id is not null);
create index mail_outbox_sent on public.mail_outbox using btree (sent_at)
  where (way = 'mail'::public.way);
create index mail_outbox_to_erase on public.mail_outbox using btree (sent_at)
  where ((status = 'sent'::public.mail_status) and (payload is not null));
create index subscriptions_account_id_idx on public.subscriptions using btree (account_id);
create index subscriptions_pending on public.subscriptions using btree (id)
  where ((status = 'pending'::public.subscription_status) and (archived_at is null));
create index taps_date_idx on public.taps using btree (date);

comment on column public.bookings.collected_on is 'The day of the stop that was marked done with this booking on its list.';
comment on column public.bookings.working_days is 'The business''s working days when it was booked, so that changing them moves no promised pickup.';
comment on column public.charges.account_id is 'Whose it is. It stays there when the property moves.';
comment on column public.charges.is_held is 'The truck came and did not make the pickup that it is for. No statement carries it meanwhile.';
comment on column public.charges.subscription_id is 'Empty for the late fee of a one-off job.';
comment on column public.charges.written_off_cents is 'The part that is not to be billed.';
comment on column public.closures.affected is 'How many subscriptions it affected when it was made, or last changed.';
comment on column public.closures.closed_through is 'The last day that is really closed. Infinity while a storm has no end.';
comment on column public.closures.move_to is 'Empty: the pickups are skipped, unless they slide.';
comment on column public.closures.reopens_on is 'The first open day, after an undo or a storm''s all-clear.';
comment on column public.closures.resumed_on is 'The day the truck was back, for an all-clear that was given later. No pickup is lost from then on, but bookings and clocks wait for reopens_on.';
comment on column public.closures.slide_days is 'Set for a slide, to the working days when it was made, so that changing them moves no announced pickup.';
comment on column public.closures.storm_id is 'A storm has a closure for each of its areas, since they reopen one by one.';
comment on column public.customers.user_id is 'Set at the first sign-in.';
comment on column public.history.account_id is 'Set for what concerns a whole account, and no one subscription.';
comment on column public.history.actor_id is 'The Auth user. It has no foreign key, so that the entry stays if the user is deleted.';
comment on column public.mail_outbox.customer_id is 'Who is told. Empty for mail to a fixed address.';
comment on column public.mail_outbox.event_ids is 'The provider''s reports that have been dealt with.';
comment on column public.mail_outbox.fate is 'That a sent notice arrived, or why a failed one did not.';
comment on column public.mail_outbox.first_id is 'Where it was passed on from another way, the first try.';
comment on column public.mail_outbox.payload is 'What the notice is made from. No caller can read it. A customer''s is kept for three days after sending, in case it bounces.';
comment on column public.mail_outbox.recipient is 'The address or number, as last looked up. Blank for a call.';
comment on column public.mail_outbox.send_key is 'The idempotency key of its batch, kept while the provider may have taken it.';
comment on column public.mail_outbox.topic is 'A later notice to the same person on this topic overtakes it.';
comment on column public.pickups.is_sent_back is 'The office wants a second visit today. The first mark stands until there is another.';
comment on column public.pricing_plans.is_active is 'Visible to customers, unless it is the office''s only.';
comment on column public.pricing_plans.is_office_only is 'Only the office can give it, and the site does not show it.';
comment on column public.pricing_plans.pickup_price is 'Dollars for each pickup on call. Empty: the office names a price each time.';
comment on column public.pricing_plans.pickups_per_week is 'None is on call.';
comment on column public.pricing_plans.position is 'The owner''s order. Plans with none follow, cheapest first and on call last.';
comment on column public.reminder_settings.reminded_for is 'The last pickup day for which the reminder job has dealt with this customer, whether or not they had a pickup.';
comment on column public.requests.is_offer_moved is 'The day that the office offered fell through, and the next was offered in its place.';
comment on column public.requests.version is 'Rises with each change, so that an answer to an older version can be refused.';
comment on column public.route_periods.counts_from is 'Where weeks are left out, a day in one that is served.';
comment on column public.route_periods.ends_on is 'The last day, or empty while open. A period replaced on its first day ends the day before starts_on: it is kept so that its driver''s phone can still send taps.';
comment on column public.route_stops.counts_from is 'A plan for every 2 or 4 weeks counts from this day''s week: the first pickup''s, or one that the office chose. Empty: the start date''s.';
comment on column public.service_addresses.instructions is 'People write gate codes in it, so it is kept here, where a bookkeeper does not read.';
comment on column public.service_addresses.pinned_at is 'So that an older tap from a phone does not move the pin back.';
comment on column public.settings.checkout_price_cents is 'The usual price of a pickup after a checkout. Empty: an admin names one for each property.';
comment on column public.settings.mailing_address is 'Where checks are sent. Bills print it.';
comment on column public.settings.photo_months is 'After how long a pickup''s photo is deleted. Empty keeps them all.';
comment on column public.staff.email is 'Where invitations and password resets go. A driver may have none.';
comment on column public.subscription_items.pickup_price_cents is 'What each pickup on call costs.';
comment on column public.subscriptions.accepted_terms is 'The fees at signup, the version of the terms that was shown, and what its blanks were filled in with.';
comment on column public.subscriptions.draft_id is 'Names the filling of the signup form, so that a second try replaces the first.';
comment on column public.subscriptions.had_service is 'It was active after its start date, as of its last change of status. Such a customer is not welcomed again.';
comment on column public.subscriptions.is_confirmed is 'Anyone can sign up under any e-mail address. Its owner sees the signup only once it is paid, accepted by the office, or confirmed by mail.';
comment on column public.subscriptions.leaving_reason is 'Given, or not, with the notice or the cancellation.';
comment on column public.taps.booking_ids is 'The bookings that a Done finishes. Empty for one stored by release 0.1.0.';
comment on column public.taps.has_list is 'The tap itself named its bookings. Otherwise they were worked out from its day and time.';
comment on column public.taps.made_at is 'Of two taps, the later one stands. A clock that runs fast gains nothing.';
comment on function private.assign_area(uuid, uuid) is 'Sets a subscription''s area. It is a security definer because no caller''s token may write a subscription; that is safe here, since the area does not affect billing.';
comment on function private.book_request(public.requests, date, integer, text) is 'Makes or moves the stop and, the first time only, the charge. If the truck has been there today, it is sent back.';
comment on function private.booking_has_failed(uuid, date) is 'Whether the truck did not or will not make a booked pickup. The request then returns to the office, to be given a new day or cancelled.';
comment on function private.can_undo(public.closures) is 'A closure can be undone or edited until it is over. Once its pickups were made on an earlier day it cannot, or they would be made twice.';
comment on function private.closures_since(date) is 'The closures that affect that day or a later one. A storm''s areas that reopen together are one. Anyone may read them, but the credit shows as 0 except to the office and the secret key.';
comment on function private.may_record(uuid, date) is 'Whether the caller may mark that stop. The office may for any day of service up to today. A driver may for 30 days, if the address was on their route or they covered it.';
comment on function private.now() is 'The one clock of the business, so that rows, quotes and jobs never disagree. Sessions and rate limits use now().';
comment on function private.own_subscription_id(uuid) is 'The subscription that a customer''s call is about: the one named, if it is theirs, or else their default one.';
comment on function private.portal_subscription_ids() is 'The oldest live one first. An unpaid checkout shows only where there is nothing else.';
comment on function private.queue_mail(text, text, text, uuid, jsonb, timestamp with time zone) is 'For what is meant for an address: the office''s, an inquirer''s, or one that is invited to sign in. Customers are told by private.tell.';
comment on function private.require(uuid) is 'Refuses with a 401 or a 403 when the caller is not who the call needs, where row security alone would give an empty answer. The policies still decide what is seen.';
comment on function private.store_customers(jsonb, public.subscription_source) is 'For customers whom the office adds by hand. It leaves out whoever is here already.';
comment on function private.why_start_is_fixed(public.subscriptions, date) is 'Why the start date cannot be changed to that day, and what to do instead. Null if the change would alter no past pickup and no invoice.';
comment on function private.withdraw_access() is 'A new password or e-mail address voids the staff member''s mailed link. Disabling them also ends their sessions.';
comment on function private.words(text) is 'The same without punctuation, for telling whether two names or addresses are one.';
comment on function public.export_page(text, date, date, text) is 'One page of an export. It returns json, which Postgres writes as it goes; jsonb would be built whole first.';
comment on function public.list_areas() is 'The areas that are served, each with the days that the plans on offer would get there.';
comment on function public.store_pickups(uuid[], date, jsonb) is 'Stores the stops of finished days, as the schedule computed them, and credits those that a closure skipped. Crediting only now means that undoing a closure has no credit to take back.';
comment on table public.bookings is 'Pickups promised one by one: a new customer''s first, accepted requests, and a rental''s checkouts. A closure delays them and never skips them.';
comment on table public.cancellations is 'Each time that service ended. It stays if the customer comes back on a later day.';
comment on table public.charges is 'One-off charges, credits and late fees. Each waits for the next statement, and is in the ledger only from then on.';
comment on table public.mail_outbox is 'Mails, texts and calls, written in the transaction of their cause. It is the call list and the delivery log too.';
comment on table public.staff is 'The office and the drivers. They are disabled, never deleted.';
comment on table public.subscriptions is 'One service address, with the contact details given for it. Change its status in the admin area, which bills and mails.';
comment on view private.signups is 'The subscriptions that count as new business: neither an unpaid checkout nor an imported customer.';

revoke all on function private.actor() from service_role;
grant execute on function private.actor() to service_role;
revoke all on function private.can_undo(public.closures) from service_role;
grant execute on function private.can_undo(public.closures) to service_role;
revoke all on function private.move_requests(jsonb) from service_role;
grant execute on function private.move_requests(jsonb) to service_role;
revoke all on function private.photo_stop(text) from service_role;
grant execute on function private.photo_stop(text) to service_role;
revoke all on function private.words(text) from authenticated;
grant execute on function private.words(text) to authenticated;
revoke all on table public.cancellations from authenticated;
grant select on table public.cancellations to authenticated;
revoke all on table public.closures from service_role;
grant insert, select, update on table public.closures to service_role;
revoke all (called_by) on table public.mail_outbox from authenticated;
grant select (called_by) on table public.mail_outbox to authenticated;
revoke all (customer_id) on table public.mail_outbox from authenticated;
grant select (customer_id) on table public.mail_outbox to authenticated;
revoke all (expires_at) on table public.mail_outbox from authenticated;
grant select (expires_at) on table public.mail_outbox to authenticated;
revoke all (fate) on table public.mail_outbox from authenticated;
grant select (fate) on table public.mail_outbox to authenticated;
revoke all (is_passed_on) on table public.mail_outbox from authenticated;
grant select (is_passed_on) on table public.mail_outbox to authenticated;
revoke all (topic) on table public.mail_outbox from authenticated;
grant select (topic) on table public.mail_outbox to authenticated;
revoke all (way) on table public.mail_outbox from authenticated;
grant select (way) on table public.mail_outbox to authenticated;
revoke all on table public.mail_outbox from service_role;
grant delete, insert, select, update on table public.mail_outbox to service_role;
revoke all (every_weeks) on table public.pricing_plans from authenticated;
grant insert (every_weeks), update (every_weeks) on table public.pricing_plans to authenticated;
revoke all (is_office_only) on table public.pricing_plans from authenticated;
grant insert (is_office_only), update (is_office_only) on table public.pricing_plans to authenticated;
revoke all (pickup_price) on table public.pricing_plans from authenticated;
grant insert (pickup_price), update (pickup_price) on table public.pricing_plans to authenticated;
revoke all (position) on table public.pricing_plans from authenticated;
grant update (position) on table public.pricing_plans to authenticated;
revoke all (counts_from) on table public.route_stops from authenticated;
grant update (counts_from) on table public.route_stops to authenticated;
revoke all on table public.service_addresses from service_role;
grant insert, select, update on table public.service_addresses to service_role;
revoke all (checkout_price_cents) on table public.settings from authenticated;
grant update (checkout_price_cents) on table public.settings to authenticated;
revoke all (extra_bag_cents) on table public.settings from authenticated;
grant update (extra_bag_cents) on table public.settings to authenticated;
revoke all (mailing_address) on table public.settings from authenticated;
grant update (mailing_address) on table public.settings to authenticated;
revoke all (map_tiles) on table public.settings from authenticated;
grant update (map_tiles) on table public.settings to authenticated;
revoke all (photo_months) on table public.settings from authenticated;
grant update (photo_months) on table public.settings to authenticated;

create table public.accounts (
  id uuid primary key default gen_random_uuid(),
  number int not null unique generated always as identity (start with 101),
  name text not null check (char_length(name) between 1 and 201),
  mailing_address text check (char_length(mailing_address) between 1 and 300),
  delivery text not null default 'mail' check (delivery in ('mail', 'paper', 'both')),
  po_number text check (char_length(po_number) between 1 and 40),
  billing_method public.billing_method not null default 'invoice',
  due_days int not null default 0 check (due_days between 0 and 60),
  cycle_months int not null default 1 check (cycle_months in (1, 3, 12)),
  cycle_starts_on date check (extract(day from cycle_starts_on) = 1),
  charges_late_fees boolean not null default true,
  fee_basis_points int not null,
  fee_fixed_cents int not null,
  late_fee_cents int not null,
  knows_our_bills boolean not null default true,
  stripe_customer_id text,
  card jsonb,
  card_refusal text,
  card_declines int not null default 0,
  card_retry_at timestamptz,
  are_charges_stopped boolean not null default false,
  pay_token uuid not null unique default gen_random_uuid(),
  is_discarded boolean not null default false,
  merged_into uuid references public.accounts (id) check (merged_into <> id),
  version int not null default 1,
  created_at timestamptz not null default private.now(),
  check (card is null or stripe_customer_id is not null)
);

create index on public.accounts (merged_into) where merged_into is not null;
create index on public.accounts (stripe_customer_id) where stripe_customer_id is not null;
create index on public.accounts (name, number) where merged_into is null;

alter table public.accounts enable row level security;

-- A change can move money, so no caller's token writes here, not even an admin's.
revoke all on public.accounts from public, anon, authenticated;
grant select on public.accounts to authenticated;
grant select, insert, update on public.accounts to service_role;

comment on table public.accounts is 'Who pays. An account has any number of subscriptions, and one ledger.';
comment on column public.accounts.delivery is 'How it gets its statements. With no e-mail address it gets paper, whatever this says.';
comment on column public.accounts.cycle_starts_on is 'A 1st on which a cycle of several months begins.';
comment on column public.accounts.late_fee_cents is
  'Like the card fee, as it stood when the account was opened. A lower setting takes its place.';
comment on column public.accounts.knows_our_bills is
  'False for an imported account until it is invited or its bill is printed. Until then it earns no late fee.';
comment on column public.accounts.stripe_customer_id is 'The Stripe customer that holds the card.';
comment on column public.accounts.card is 'The saved card: its id at Stripe, brand, last four digits and last day.';
comment on column public.accounts.card_refusal is 'Why the saved card must not be tried again.';
comment on column public.accounts.card_declines is 'How often the card has declined the present debt.';
comment on column public.accounts.are_charges_stopped is 'Set by a dispute, until the office decides.';
comment on column public.accounts.pay_token is 'The secret in the link to pay. It shows the balance and nothing else.';
comment on column public.accounts.is_discarded is 'Opened by an import that was undone. It is in no list, and its number is free.';
comment on column public.accounts.merged_into is 'The account that took this one over. That one is never merged itself.';
comment on column public.accounts.version is
  'Rises with each edit of the details, so that two editors cannot overwrite each other.';

create trigger count_edit before update on public.accounts
  for each row
  when (
    (old.name, old.mailing_address, old.due_days, old.cycle_months, old.charges_late_fees, old.delivery, old.po_number)
    is distinct from
    (new.name, new.mailing_address, new.due_days, new.cycle_months, new.charges_late_fees, new.delivery, new.po_number)
  )
  execute function private.count_edit();

create trigger record_history after update on public.accounts
  for each row when (not new.is_discarded) execute function private.record_history(
    'version', 'card', 'card_declines', 'card_retry_at', 'cycle_starts_on', 'pay_token'
  );

create function private.keep_present_fees() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  select
    coalesce(new.fee_basis_points, fee_basis_points),
    coalesce(new.fee_fixed_cents, fee_fixed_cents),
    coalesce(new.late_fee_cents, late_fee_cents)
  into new.fee_basis_points, new.fee_fixed_cents, new.late_fee_cents
  from public.settings;
  return new;
end
$$;

revoke all on function private.keep_present_fees from public, anon, authenticated;

create view private.account_fees with (security_invoker) as
select
  a.id as account_id,
  jsonb_build_object(
    'basisPoints', least(a.fee_basis_points, s.fee_basis_points),
    'fixedCents', least(a.fee_fixed_cents, s.fee_fixed_cents)
  ) as card_fee,
  case when a.charges_late_fees then least(a.late_fee_cents, s.late_fee_cents) else 0 end as late_fee_cents
from public.accounts a, public.settings s;

revoke all on private.account_fees from public, anon, authenticated;
grant select on private.account_fees to authenticated, service_role;
comment on view private.account_fees is 'A lower fee reaches everyone, and a higher one only accounts opened since.';

create function private.open_account() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.accounts (name, billing_method, knows_our_bills)
  values (
    btrim(new.first_name || ' ' || new.last_name),
    case when new.is_unpaid_checkout then 'card' else 'invoice' end::public.billing_method,
    new.source <> 'import'
  )
  returning id into new.account_id;

  insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
  values (new.account_id, new.customer_id, new.first_name, new.last_name, new.phone);
  return new;
end
$$;

revoke all on function private.open_account from public, anon, authenticated;
comment on function private.open_account is
  'Gives a subscription that names no account one of its own, with its contact as the billing contact.';

create function private.present_account_id(p_id uuid) returns uuid
language sql stable set search_path = ''
return (select coalesce(merged_into, id) from public.accounts where id = p_id);

comment on function private.present_account_id is 'The account itself or, if it was merged, the one that it joined.';
revoke all on function private.present_account_id from public, anon, authenticated;
grant execute on function private.present_account_id to authenticated, service_role;

create function private.with_merged(p_id uuid) returns uuid[]
language plpgsql stable set search_path = ''
as $$ begin return p_id || array(select id from public.accounts where merged_into = p_id); end $$;

comment on function private.with_merged is
  'The account and those that joined it, under whose ids their statements and card attempts stay.';
revoke all on function private.with_merged from public, anon, authenticated;
grant execute on function private.with_merged to authenticated, service_role;

create function private.new_contact_id(p_account_id uuid, p_email text) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.customer_for(p_email);
begin
  if v_id in (select id from private.people_of(p_account_id)) then
    perform private.refuse(409, 'already_contact', 'A contact of this account already has that address.', 'email');
  end if;
  return v_id;
end
$$;

revoke all on function private.new_contact_id from public, anon, authenticated;
grant execute on function private.new_contact_id to service_role;

create function public.add_contact(p_account_id uuid, p_fields jsonb, p_invite boolean default false) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_id uuid := private.new_contact_id(v_account_id, p_fields ->> 'email');
  v_contact jsonb := private.store_contact(v_account_id, v_id, p_fields);
begin
  perform public.invite_contact(v_account_id, v_id) where p_invite;
  return v_contact;
end
$$;

revoke all on function public.add_contact from public, anon, authenticated;
grant execute on function public.add_contact to service_role;

create function public.edit_contact(p_account_id uuid, p_id uuid, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_old jsonb := private.contact_json(v_account_id, p_id);
  v_new jsonb := v_old || p_changes;
  -- A customer is an address, so another address is another customer, and the old one loses this account.
  v_id uuid := case when v_new -> 'email' = v_old -> 'email' then p_id else private.new_contact_id(v_account_id, v_new ->> 'email') end;
  -- Only what was changed, since each of a manager's properties may have a phone of its own.
  v_columns jsonb := jsonb_build_object('customer_id', v_id) || private.as_columns((
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_changes) where value <> v_old -> key
  ));
begin
  update public.contacts as k
  set (customer_id, first_name, last_name, phone) = (
    select customer_id, first_name, last_name, phone from jsonb_populate_record(k, v_columns)
  )
  where account_id = v_account_id and customer_id = p_id;

  update public.subscriptions as s
  set (customer_id, first_name, last_name, phone) = (
    select customer_id, first_name, last_name, phone from jsonb_populate_record(s, v_columns)
  )
  where account_id = v_account_id and customer_id = p_id;

  update public.accounts set name = btrim(concat_ws(' ', v_new ->> 'firstName', v_new ->> 'lastName'))
  where id = v_account_id and name = btrim(concat_ws(' ', v_old ->> 'firstName', v_old ->> 'lastName'));

  perform private.follow_new_address(v_account_id, p_id, v_id) where v_id <> p_id;
  return private.store_contact(v_account_id, v_id, v_new);
end
$$;

revoke all on function public.edit_contact from public, anon, authenticated;
grant execute on function public.edit_contact to service_role;

create function public.invite_contact(p_account_id uuid, p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_contact jsonb := private.contact_json(v_account.id, p_id);
  v_email text := v_contact ->> 'email';
  v_ids uuid[] := array(select jsonb_array_elements_text(v_contact -> 'subscriptionIds')::uuid);
begin
  if v_email is null then
    perform private.refuse(409, 'no_email', 'An invitation needs an email address.', 'email');
  end if;

  perform private.start_mailing(array[v_email]);
  perform private.queue_mail(
    'contact-invitation', concat_ws(' ', v_account.id, p_id, v_contact ->> 'role', private.today()), v_email,
    coalesce(v_ids[1], private.some_subscription_id(v_account.id)),
    jsonb_build_object(
      'firstName', v_contact -> 'firstName', 'role', v_contact -> 'role', 'accountName', v_account.name,
      'addresses', array(select address from public.subscriptions where id = any (v_ids) order by address)
    )
  );
end
$$;

comment on function public.invite_contact is 'Mails them once a day at most.';
revoke all on function public.invite_contact from public, anon, authenticated;
grant execute on function public.invite_contact to service_role;

create function public.list_contacts(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.office_account_id(p_account_id);
begin
  return (select coalesce(jsonb_agg(details order by place), '[]') from private.people_of(v_id));
end
$$;

revoke all on function public.list_contacts from public, anon, authenticated;
grant execute on function public.list_contacts to authenticated;

create table public.contacts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
  customer_id uuid not null references public.customers (id),
  first_name text not null check (char_length(first_name) between 1 and 100),
  last_name text not null check (char_length(last_name) <= 100),
  phone text check (char_length(phone) <= 40),
  position bigint generated always as identity,
  unique nulls not distinct (account_id, customer_id, subscription_id)
);

create index on public.contacts (customer_id);
create index on public.contacts (subscription_id) where subscription_id is not null;

alter table public.contacts enable row level security;

revoke all on public.contacts from public, anon, authenticated;
grant select on public.contacts to authenticated;
grant select, insert, update, delete on public.contacts to service_role;

comment on table public.contacts is
  'The people of an account. The person named on a subscription is a site contact of it without a row here.';
comment on column public.contacts.subscription_id is
  'Empty for a billing contact, who sees the whole account. A site contact sees this property, and no money.';
comment on column public.contacts.customer_id is 'Holds the e-mail address, by which they sign in.';

create trigger record_history after update or delete on public.contacts
  for each row execute function private.record_history('position');

-- The first contact comes with the subscription, whose own entry names them.
create trigger record_addition after insert on public.contacts
  for each row when (pg_trigger_depth() = 0 and current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history('position');

create function private.renew_pay_token() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.present_account_id(old.account_id);
begin
  update public.accounts set pay_token = default
  where id = any (private.with_merged(v_account_id))
    and exists (select from public.customers where id = old.customer_id and email is not null)
    and not exists (
      select from private.billing_contacts
      where account_id = any (private.with_merged(v_account_id)) and customer_id = old.customer_id
    );
  return null;
end
$$;

revoke all on function private.renew_pay_token from public, anon, authenticated;
comment on function private.renew_pay_token is
  'A mailed link to pay shows the balance, so it ends when one of those who were mailed it is no longer a billing contact.';

create view private.billing_contacts with (security_invoker) as
select k.*, c.email
from public.contacts k join public.customers c on c.id = k.customer_id
where k.subscription_id is null;

revoke all on private.billing_contacts from public, anon, authenticated;
grant select on private.billing_contacts to authenticated, service_role;

create function private.own_account_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select unnest(private.with_merged(account_id)) from public.contacts k
    where customer_id = (select private.customer_id()) and subscription_id is null
      -- A stranger's signup under this address opens an account too.
      and (select bool_or(is_confirmed) from public.subscriptions where account_id = k.account_id) is not false;
end
$$;

comment on function private.own_account_ids is
  'For the policies of tables that hold money: the accounts of which the caller is a billing contact.';
revoke all on function private.own_account_ids from public, anon, authenticated;
grant execute on function private.own_account_ids to authenticated;

create function private.own_billed_subscription_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.subscriptions
    where id in (select private.own_subscription_ids()) and account_id in (select private.own_account_ids());
end
$$;

comment on function private.own_billed_subscription_ids is
  'For the policies of a subscription''s tables that hold a price. A site contact reads those only through functions that leave it out.';
revoke all on function private.own_billed_subscription_ids from public, anon, authenticated;
grant execute on function private.own_billed_subscription_ids to authenticated;

create function private.own_account_id(p_account_id uuid, p_subscription_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_own uuid[] := array(select private.own_account_ids());
  v_id uuid;
begin
  perform private.require_customer();
  if p_account_id is not null then
    v_id := private.present_account_id(p_account_id);
    perform private.or_not_found(to_jsonb(v_id), 'account');
  elsif p_subscription_id is not null then
    v_id := (select account_id from public.subscriptions where id = (select private.own_subscription_id(p_subscription_id)));
  else
    v_id := coalesce(
      (
        select s.account_id
        from unnest(private.portal_subscription_ids()) with ordinality as own (id, place)
        join public.subscriptions s using (id)
        where s.account_id = any (v_own) order by place limit 1
      ),
      (select id from public.accounts where id = any (v_own) and merged_into is null order by private.is_in_use(id) desc, number limit 1)
    );
  end if;

  if (v_id = any (v_own)) is not true then
    perform private.refuse(403, 'site_contact', 'Billing is shown only to the account''s billing contacts.');
  end if;
  return v_id;
end
$$;

comment on function private.own_account_id is
  'Opens a customer''s call about money: the account named, or that of the subscription named, or their default one.';
revoke all on function private.own_account_id from public, anon, authenticated;
grant execute on function private.own_account_id to authenticated;

create function public.update_account(p_id uuid, p_version int, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.accounts := private.lock_account(p_id);
  v_new public.accounts := jsonb_populate_record(v_old, private.as_columns(p_changes));
begin
  -- A repeat of an edit that went through is no clash.
  if v_new is not distinct from v_old then
    return;
  elsif v_old.version <> p_version then
    perform private.refuse(409, 'edited_meanwhile', 'Someone else changed this account while you were editing.');
  end if;

  update public.accounts
  set
    name = v_new.name,
    mailing_address = v_new.mailing_address,
    delivery = v_new.delivery,
    po_number = v_new.po_number,
    due_days = v_new.due_days,
    charges_late_fees = v_new.charges_late_fees,
    cycle_months = v_new.cycle_months,
    -- A new cycle begins with the first month that some property has not been billed for.
    cycle_starts_on = case when v_new.cycle_months = v_old.cycle_months then cycle_starts_on else (
      select date_trunc('month', greatest(private.today(), min(billed.through))::timestamp) + interval '1 month'
      from public.subscriptions s
      cross join lateral (
        select greatest(s.billed_through, s.start_date - 1, max(ends_on)) as through
        from public.billed_periods where subscription_id = s.id
      ) as billed
      where s.account_id = v_old.id and s.status = 'active'
    ) end
  where id = v_old.id;
end
$$;

revoke all on function public.update_account from public, anon, authenticated;
grant execute on function public.update_account to service_role;

create function private.follow_contact_edit(p_old public.subscriptions, p_new public.subscriptions) returns void
language plpgsql set search_path = ''
as $$
begin
  -- Someone who is named on other properties of the account, or on none, remains its billing contact.
  if exists (
    select from public.subscriptions
    where account_id = p_old.account_id and customer_id = p_old.customer_id and id <> p_old.id
      and archived_at is null and not is_unpaid_checkout
  ) then
    return;
  end if;

  if p_new.customer_id <> p_old.customer_id then
    delete from public.contacts
    where account_id = p_old.account_id and customer_id = p_old.customer_id and subscription_id is null
      and exists (
        select from private.billing_contacts where account_id = p_old.account_id and customer_id = p_new.customer_id
      );
  end if;
  update public.contacts
  set (customer_id, first_name, last_name, phone) = (p_new.customer_id, p_new.first_name, p_new.last_name, p_new.phone)
  where account_id = p_old.account_id and customer_id = p_old.customer_id and subscription_id is null;

  update public.accounts set name = btrim(p_new.first_name || ' ' || p_new.last_name)
  where id = p_old.account_id and name = btrim(p_old.first_name || ' ' || p_old.last_name);
end
$$;

comment on function private.follow_contact_edit is
  'Where one person has one property, editing the subscription''s contact edits the account''s too.';
revoke all on function private.follow_contact_edit from public, anon, authenticated;
grant execute on function private.follow_contact_edit to service_role;

create function public.note_printed(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  update public.accounts set knows_our_bills = true where id = v_id;
end
$$;

revoke all on function public.note_printed from public, anon, authenticated;
grant execute on function public.note_printed to service_role;

create table private.former_owners (
  id bigint generated always as identity primary key,
  subscription_id uuid not null references public.subscriptions (id),
  account_id uuid not null references public.accounts (id),
  moved_at timestamptz not null default private.now(),
  signup jsonb not null
);

create index on private.former_owners (subscription_id);
create index on private.former_owners (account_id);

alter table private.former_owners enable row level security;

create policy "Only the secret key moves a property" on private.former_owners to service_role using (true);

revoke all on private.former_owners from public, anon, authenticated;
grant select, insert on private.former_owners to service_role;

comment on table private.former_owners is 'Whose each property was until it moved. What happened there before stays theirs.';
comment on column private.former_owners.signup is
  'Their quote, accepted terms and checkout, taken off the subscription, which the new owner reads.';

create function private.close_former_owners_requests() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.requests set status = 'closed', reply = 'The property went to a new owner.'
  where subscription_id = new.subscription_id and status in ('open', 'offered');
  return null;
end
$$;

comment on function private.close_former_owners_requests is
  'Booking one later would charge the new owner. A pickup that is already booked is still made.';
revoke all on function private.close_former_owners_requests from public, anon, authenticated;

create function private.former_owner_at(p_subscription_id uuid, p_at timestamptz) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select nullif(private.present_account_id(f.account_id), s.account_id)
    from private.former_owners f join public.subscriptions s on s.id = f.subscription_id
    where f.subscription_id = p_subscription_id and f.moved_at >= p_at
    order by f.id limit 1
  );
end
$$;

comment on function private.former_owner_at is 'The account that had the property then. Null if that is the one which has it now.';
revoke all on function private.former_owner_at from public, anon, authenticated;
grant execute on function private.former_owner_at to service_role;

create function private.was_someone_elses(p_subscription_id uuid, p_at timestamptz) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.former_owner_at(p_subscription_id, p_at);
begin
  return v_account_id is not null and v_account_id not in (select private.own_account_ids());
end
$$;

comment on function private.was_someone_elses is 'For policies: the property then belonged to an account that is not the caller''s.';
revoke all on function private.was_someone_elses from public, anon, authenticated;
grant execute on function private.was_someone_elses to authenticated;

create function private.former_owners_request_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.requests
    where subscription_id in (select private.own_subscription_ids()) and private.was_someone_elses(subscription_id, created_at);
end
$$;

comment on function private.former_owners_request_ids is 'Requests at the caller''s properties that are not theirs to see.';
revoke all on function private.former_owners_request_ids from public, anon, authenticated;
grant execute on function private.former_owners_request_ids to authenticated;

create function private.account_page(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (select summary || details || jsonb_build_object('books', private.books(id)) from private.account_json where id = p_id),
    'account'
  );
end
$$;

revoke all on function private.account_page from public, anon, authenticated;
grant execute on function private.account_page to authenticated;

create function public.get_own_account(p_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.account_page(private.own_account_id(p_id, p_subscription_id)) $$;

revoke all on function public.get_own_account from public, anon, authenticated;
grant execute on function public.get_own_account to authenticated;

create function public.list_accounts(p_query text default null, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with found as materialized (select * from private.search_payers(p_query) where p_query is not null),
    matching as not materialized (
      select id, name, number from public.accounts a
      where merged_into is null and (p_query is null or id in (select id from found)) and (
        -- The usual case of is_in_use, spelled out so that counting does not call it for each account.
        exists (select from public.subscriptions where account_id = a.id and archived_at is null and not is_unpaid_checkout)
        or private.is_in_use(id)
      )
    ),
    page as (
      select matching.*, case when p_query is not null then distance end as place
      from matching left join found using (id) order by place, name, number limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select summary from private.account_json j where j.id = page.id) order by place, name, number
      ), '[]')
    )
    from page
  );
end
$$;

revoke all on function public.list_accounts from public, anon, authenticated;
grant execute on function public.list_accounts to authenticated;

create function public.merge_accounts(p_id uuid, p_account_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_joining uuid[];
begin
  perform private.lock_account(id) from unnest(p_id || p_account_ids) as id;
  v_id := private.present_account_id(p_id);
  v_joining := array(select private.present_account_id(unnest(p_account_ids)) except select v_id);

  if p_id = any (p_account_ids) then
    perform private.refuse(400, 'invalid_input', 'An account cannot join itself.', 'accountIds');
  elsif exists (select from unnest(v_id || v_joining) as id where not private.is_in_use(id)) then
    perform private.refuse(409, 'not_in_use', 'A signup that has not been paid has no account to merge yet.', 'accountIds');
  elsif v_joining = '{}' then
    return;
  end if;

  update public.accounts set merged_into = v_id where id = any (v_joining) or merged_into = any (v_joining);
  update public.accounts
  set are_charges_stopped = true
  where id = v_id and exists (select from public.accounts where id = any (v_joining) and are_charges_stopped);

  update public.subscriptions set account_id = v_id where account_id = any (v_joining);
  update public.moves set account_id = v_id where account_id = any (v_joining);
  delete from public.moves m using public.subscriptions s
  where s.id = m.subscription_id and s.account_id = v_id and m.account_id = v_id;
  update public.charges set account_id = v_id where account_id = any (v_joining);
  update public.entry_balances set account_id = v_id where account_id = any (v_joining);
  -- Nothing could end these any more. Work that still fails raises them again, under the account that goes on.
  delete from public.billing_alerts where account_id = any (v_joining) and once_key like 'failing %';

  delete from public.contacts joining
  where account_id = any (v_joining) and exists (
    select from public.contacts kept
    where kept.customer_id = joining.customer_id and kept.subscription_id is not distinct from joining.subscription_id
      and (kept.account_id = v_id or (kept.account_id = any (v_joining) and kept.position < joining.position))
  );
  update public.contacts set account_id = v_id where account_id = any (v_joining);

  perform private.apply_money(v_id);
  perform private.tell_account('accounts-merged', gen_random_uuid()::text, v_id, jsonb_build_object(
    'addresses', array(
      select address from public.subscriptions
      where account_id = v_id and archived_at is null and status in ('active', 'paused') order by address
    )
  ));
end
$$;

revoke all on function public.merge_accounts from public, anon, authenticated;
grant execute on function public.merge_accounts to service_role;
comment on function public.merge_accounts is
  'The entries stay as they were posted, and count for the account that is joined. Its card, terms and fees apply.';

create table public.moves (
  subscription_id uuid primary key references public.subscriptions (id),
  account_id uuid not null references public.accounts (id),
  starts_on date not null
);

create index on public.moves (account_id);

alter table public.moves enable row level security;

revoke all on public.moves from public, anon, authenticated;
grant select on public.moves to authenticated;
grant select, insert, update, delete on public.moves to service_role;

comment on table public.moves is 'A property that goes to another account on a day. The row goes when it has.';

create trigger record_history after insert or update on public.moves
  for each row execute function private.record_history('subscription_id');

create function public.move_property(p_id uuid, p_from date, p_account_id uuid, p_owner jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_owner public.contacts := jsonb_populate_record(null::public.contacts, private.as_columns(p_owner));
  v_account_id uuid := private.present_account_id(p_account_id);
begin
  perform private.require_service(v_subscription);
  if abs(p_from - private.today()) > 365 then
    perform private.refuse(400, 'invalid_input', 'Must be within a year of today.', 'from');
  elsif p_from > v_subscription.end_date then
    perform private.refuse(400, 'invalid_input', private.ends_before(v_subscription), 'from');
  elsif p_account_id is not null and not private.is_in_use(v_account_id) then
    perform private.refuse(400, 'invalid_input', 'Choose an account from the list.', 'accountId');
  elsif v_account_id = v_subscription.account_id then
    perform private.refuse(409, 'already_there', 'The property is already on that account.', 'accountId');
  end if;

  if p_account_id is null then
    insert into public.accounts (name) values (btrim(v_owner.first_name || ' ' || v_owner.last_name))
    returning id into v_account_id;
    insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
    values (
      v_account_id, private.customer_for(p_owner ->> 'email'), v_owner.first_name, v_owner.last_name, v_owner.phone
    );
  end if;

  insert into public.moves values (p_id, v_account_id, p_from)
  on conflict (subscription_id) do update set account_id = excluded.account_id, starts_on = excluded.starts_on;
end
$$;

revoke all on function public.move_property from public, anon, authenticated;
grant execute on function public.move_property to service_role;

create function public.withdraw_move(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_subscription(p_id);
  delete from public.moves where subscription_id = p_id;
  if not found then
    perform private.refuse(409, 'no_move', 'No move is waiting. If its day has come, move the property back.');
  end if;
end
$$;

revoke all on function public.withdraw_move from public, anon, authenticated;
grant execute on function public.withdraw_move to service_role;

create function private.carry_out_move(p_move public.moves) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.subscriptions := (select s from public.subscriptions s where id = p_move.subscription_id);
  v_cause text := gen_random_uuid();
begin
  perform private.mail_customer('property-moved', v_cause || ' from', v_old.id, '{"isNewOwner": false}');
  delete from public.moves where subscription_id = v_old.id;
  delete from public.contacts where subscription_id = v_old.id;
  insert into private.former_owners (subscription_id, account_id, signup)
  values (v_old.id, v_old.account_id, jsonb_build_object(
    'quote', v_old.quote, 'acceptedTerms', v_old.accepted_terms, 'stripeSessionId', v_old.stripe_session_id
  ));

  update public.subscriptions
  set
    account_id = p_move.account_id,
    (quote, accepted_terms, stripe_session_id) = (null, null, null),
    (customer_id, first_name, last_name, phone) = (
      select customer_id, first_name, last_name, phone from private.billing_contacts
      where account_id = p_move.account_id order by position limit 1
    )
  where id = v_old.id;
  perform private.mail_customer('property-moved', v_cause || ' to', v_old.id, '{"isNewOwner": true}');
  perform private.pass_rise_on(v_old.id, v_old.account_id);
end
$$;

comment on function private.carry_out_move is
  'The former owner and their site contacts lose the property, with its gate code. They keep their invoices.';
revoke all on function private.carry_out_move from public, anon, authenticated;
grant execute on function private.carry_out_move to service_role;

create function private.lock_with_moves(p_account_id uuid) returns public.accounts
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_accounts(array(
    select unnest(array[m.account_id, s.account_id])
    from public.moves m join public.subscriptions s on s.id = m.subscription_id
    where m.starts_on <= private.today() and p_account_id in (m.account_id, s.account_id)
  ));
  return private.lock_account(p_account_id);
end
$$;

comment on function private.lock_with_moves is 'For a billing run, which also writes to the other account of a move that is due.';
revoke all on function private.lock_with_moves from public, anon, authenticated;
grant execute on function private.lock_with_moves to service_role;

create function private.take_in_moves(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  for v_id in select subscription_id from public.moves where account_id = p_account_id and starts_on <= private.today() loop
    perform private.lock_account(account_id) from public.subscriptions where id = v_id;
    perform private.carry_out_move(m) from public.moves m join public.subscriptions s on s.id = m.subscription_id
    where s.id = v_id and m.account_id = p_account_id and m.starts_on <= least(private.today(), s.end_date) and (
      s.billed_through >= m.starts_on - 1
      or exists (select from public.billed_periods where subscription_id = v_id and ends_on >= m.starts_on - 1)
    );
  end loop;
end
$$;

comment on function private.take_in_moves is
  'So that a property that comes on a 1st is on that day''s statement, whichever account is billed first. One whose former owner has days left to be billed moves with that bill.';
revoke all on function private.take_in_moves from public, anon, authenticated;
grant execute on function private.take_in_moves to service_role;

create function private.search_office(p_query text) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  c_most constant int := 10;
  v_number int := private.typed_number(p_query);
begin
  perform private.require_permission('read-books');
  return (
    with properties as (
      select s.*, distance from private.search_subscriptions(p_query) join public.subscriptions s using (id)
      where archived_at is null
      order by distance, status = 'cancelled', first_name, last_name, address limit c_most
    ),
    payers as (
      select * from (
        select a.id, a.number, a.name, distance from private.search_accounts(p_query) join public.accounts a using (id)
        order by distance, name, number offset 0
      ) as a
      where private.is_in_use(a.id) and (
        -- One line is enough for someone who has one property, in their own name.
        a.number = v_number
        or (select count(*) from public.subscriptions where account_id = a.id and archived_at is null) <> 1
        or not exists (select from properties p where p.account_id = a.id and p.distance <= a.distance)
      )
      limit c_most
    ),
    checks as (
      select * from public.entries
      where kind = 'payment' and method <> 'card' and private.check_digits(reference) = v_number::text
      order by position desc limit c_most
    ),
    hits as (
      select distance, 1 as place, name, jsonb_build_object(
        'kind', 'account', 'id', id, 'number', number, 'name', name, 'balanceCents', private.balance(id)
      ) as hit
      from payers
      union all
      select distance, case when status = 'cancelled' then 5 else 2 end, first_name || last_name || address, jsonb_build_object(
        'kind', 'subscription', 'id', id, 'name', btrim(first_name || ' ' || last_name), 'address', address,
        'villaName', d.villa_name, 'estate', d.estate, 'phone', phone, 'status', status
      )
      from properties join public.service_addresses d on d.subscription_id = properties.id
      union all
      select 0, 3, name, jsonb_build_object(
        'kind', 'invoice', 'id', id, 'number', number, 'name', name, 'date', issued_on, 'amountCents', total_cents
      )
      from public.invoices where number = v_number and id not in (table private.undone_entries)
      union all
      select 0, 4, a.name, jsonb_build_object(
        'kind', 'payment', 'id', e.id, 'accountId', coalesce(a.merged_into, a.id), 'name', a.name, 'method', e.method,
        'reference', e.reference, 'date', e.received_on, 'amountCents', -e.amount_cents
      )
      from checks e join public.accounts a on a.id = e.account_id
    )
    select coalesce(jsonb_agg(hit order by distance, place, name), '[]')
    from (select * from hits order by distance, place, name limit c_most) as best
  );
end
$$;

revoke all on function private.search_office from public, anon, authenticated;
grant execute on function private.search_office to authenticated;

create function public.search_office(p_query text) returns jsonb
language sql stable set search_path = ''
as $$ select private.search_office(p_query) $$;

comment on function public.search_office is 'The ten best of the accounts, properties, invoices and checks that fit, exact matches first.';
revoke all on function public.search_office from public, anon, authenticated;
grant execute on function public.search_office to authenticated;

create function private.search_accounts(p_query text) returns table (id uuid, distance int)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_words text[] := private.word_patterns(private.fold(p_query));
  v_whole text := private.loosely(private.fold(p_query));
  v_phone text := case when p_query ~ '^[\d\s().+-]+$' then substring(regexp_replace(p_query, '\D', '', 'g') from '\d{7,10}$') end;
begin
  perform private.require_permission('read-books');
  return query
    with named as materialized (
      select a.id, private.fold(a.name) as name, null as email, null as phone from public.accounts a where a.merged_into is null
      union all
      select k.account_id, private.fold(k.first_name || ' ' || k.last_name), c.email, regexp_replace(k.phone, '\D', '', 'g')
      from public.contacts k join public.customers c on c.id = k.customer_id
      -- The others are found with their subscription.
      where not exists (select from public.subscriptions s where (s.account_id, s.customer_id) = (k.account_id, k.customer_id))
    )
    select found.id, min(found.distance) from (
      select coalesce(a.merged_into, a.id) as id, 0 as distance from public.accounts a where a.number = private.typed_number(p_query)
      union all
      select n.id, case
        when n.name ~ ('^\W*' || v_whole || '\W*$') or n.email = lower(p_query) or n.phone like '%' || v_phone then 0
        when n.name ~ ('\m' || v_whole || '\M') then 1
        else 2
      end
      from named n where concat_ws(' ', n.name, n.email) ~ all (v_words) or n.phone like '%' || v_phone
    ) as found
    group by found.id;
end
$$;

comment on function private.search_accounts is 'By number, name or contact, with distances as in search_subscriptions.';
revoke all on function private.search_accounts from public, anon, authenticated;
grant execute on function private.search_accounts to authenticated;

create function private.typed_number(p_query text) returns int
language sql immutable parallel safe set search_path = ''
return substring(lower(p_query) from '^(?:account|acct|invoice|inv|check|no)?[ .#-]*(\d{1,9})$')::int;

revoke all on function private.typed_number from public, anon, authenticated;
grant execute on function private.typed_number to authenticated;

create table public.billing_alerts (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
  once_key text not null,
  message text not null,
  created_at timestamptz not null default private.now(),
  dismissed_at timestamptz,
  unique (account_id, once_key)
);

create index on public.billing_alerts (subscription_id);

alter table public.billing_alerts enable row level security;

revoke all on public.billing_alerts from public, anon, authenticated;
grant select, update (dismissed_at) on public.billing_alerts to authenticated;
grant select, insert, update, delete on public.billing_alerts to service_role;

comment on table public.billing_alerts is 'What in billing needs a person, for the dashboard.';
comment on column public.billing_alerts.once_key is
  'Names the cause. One that begins with "failing" is work that did not finish, and goes when it does.';

create function private.note_success(p_account_id uuid, p_work text) returns void
language plpgsql set search_path = ''
as $$ begin delete from public.billing_alerts where account_id = p_account_id and once_key = 'failing ' || p_work; end $$;

revoke all on function private.note_success from public, anon, authenticated;
grant execute on function private.note_success to service_role;

create function private.refuse_billing_twice() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if exists (
    select from public.billed_periods
    where subscription_id = new.subscription_id and id <> new.id and starts_on <= new.ends_on and ends_on >= new.starts_on
  ) then
    raise exclusion_violation using message = 'Those days are already billed.';
  end if;
  return new;
end
$$;

revoke all on function private.refuse_billing_twice from public, anon, authenticated;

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

create function private.books_to_bill(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.books(p_account_id) || (
    select jsonb_build_object(
      'revision', revision,
      'awaitsHandOver', private.awaits_hand_over(p_account_id)
    )
    from private.billing_schedules where account_id = p_account_id
  );
end
$$;

revoke all on function private.books_to_bill from public, anon, authenticated;
grant execute on function private.books_to_bill to service_role;

create function public.open_books(p_account_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_with_moves(p_account_id)).id;
begin
  perform private.take_in_moves(v_id);
  perform private.charge_late_fees(v_id);
  return private.books_to_bill(v_id);
end
$$;

comment on function public.open_books is 'The first half of a billing run. Late fees fall first, so that they ride on its statement.';
revoke all on function public.open_books from public, anon, authenticated;
grant execute on function public.open_books to service_role;

create function public.bill_account(
  p_account_id uuid, p_revision bigint, p_freed_period_ids uuid[], p_invoices jsonb, p_billed_through jsonb,
  p_next_bill_on date
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_with_moves(p_account_id);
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

comment on function public.bill_account is
  'The second half: stores what the pricing rules made of the books. Null, and nothing done, if they have changed since.';
revoke all on function public.bill_account from public, anon, authenticated;
grant execute on function public.bill_account to service_role;

create function private.schedule_account(p_account_id uuid, p_next_bill_on date) returns boolean
language plpgsql set search_path = ''
as $$
declare
  v_charge_at timestamptz := (select private.next_card_charge_at(a) from public.accounts a where id = p_account_id);
begin
  update private.billing_schedules
  set
    revision = revision + 1,
    charge_at = v_charge_at,
    bill_at = private.island_instant(least(
      p_next_bill_on,
      (select min(late_from) from public.statements where account_id = any (private.with_merged(p_account_id)) and lateness = 'waiting'),
      (
        select min(least(case when status <> 'cancelled' then end_date + 1 end, m.starts_on))
        from public.subscriptions s left join public.moves m on m.subscription_id = s.id where s.account_id = p_account_id
      )
    ))
  where account_id = p_account_id;

  perform private.note_success(p_account_id, 'billing');
  perform private.note_success(p_account_id, 'card') where v_charge_at is null;
  return coalesce(v_charge_at <= private.now(), false);
end
$$;

revoke all on function private.schedule_account from public, anon, authenticated;
grant execute on function private.schedule_account to service_role;

create function public.open_due_books(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_id uuid;
  v_books jsonb[] := '{}';
begin
  for v_id in
    select a.id from private.billing_schedules s join public.accounts a on a.id = s.account_id
    where s.bill_at <= (select private.now()) order by s.bill_at limit p_limit
    for no key update of a skip locked
  loop
    begin
      if private.present_account_id(v_id) = v_id then
        v_books := v_books || public.open_books(v_id);
      else
        update private.billing_schedules set bill_at = null, charge_at = null where account_id = v_id;
      end if;
    exception when others then
      perform public.fail_billing(v_id, format('Billing stopped with an error (%s). We keep trying.', sqlstate));
    end;
  end loop;
  return to_jsonb(v_books);
end
$$;

revoke all on function public.open_due_books from public, anon, authenticated;
grant execute on function public.open_due_books to service_role;

create function public.bill_accounts(p_runs jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_run record;
  v_billed int := 0;
begin
  for v_run in
    select run.* from jsonb_to_recordset(p_runs) as run (
      p_account_id uuid, p_revision bigint, p_freed_period_ids uuid[], p_invoices jsonb, p_billed_through jsonb,
      p_next_bill_on date
    )
    join public.accounts a on a.id = run.p_account_id
    for no key update of a skip locked
  loop
    begin
      v_billed := v_billed + num_nonnulls(public.bill_account(
        v_run.p_account_id, v_run.p_revision, v_run.p_freed_period_ids, v_run.p_invoices, v_run.p_billed_through,
        v_run.p_next_bill_on
      ));
    exception when others then
      perform public.fail_billing(v_run.p_account_id, format('Billing stopped with an error (%s). We keep trying.', sqlstate));
    end;
  end loop;
  return to_jsonb(v_billed);
end
$$;

comment on function public.bill_accounts is
  'Takes the arguments of bill_account for many. One that fails or is being changed is passed over, and stays due.';
revoke all on function public.bill_accounts from public, anon, authenticated;
grant execute on function public.bill_accounts to service_role;

create function public.invoice_charges(p_account_id uuid, p_revision bigint, p_draft jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if p_revision <> (select revision from private.billing_schedules where account_id = v_account.id) then
    perform private.refuse(409, 'edited_meanwhile', 'The account has just changed. Please look at it again.');
  end if;
  perform private.send_statement(v_account, jsonb_build_array(p_draft));
end
$$;

revoke all on function public.invoice_charges from public, anon, authenticated;
grant execute on function public.invoice_charges to service_role;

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
revoke all on function private.books from public, anon, authenticated;
grant execute on function private.books to authenticated, service_role;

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

revoke all on function private.subscription_terms from public, anon, authenticated;
grant execute on function private.subscription_terms to authenticated, service_role;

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

revoke all on function private.subscription_billing from public, anon, authenticated;
grant execute on function private.subscription_billing to authenticated;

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

revoke all on function public.get_own_billing from public, anon, authenticated;
grant execute on function public.get_own_billing to authenticated;

create function public.get_own_books(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.books(private.own_account_id(p_account_id, p_subscription_id)) $$;

revoke all on function public.get_own_books from public, anon, authenticated;
grant execute on function public.get_own_books to authenticated;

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

create function private.try_card_again(p_account_id uuid) returns void
language sql set search_path = ''
as $$
  update public.accounts set card_declines = 0, card_retry_at = private.now()
  where id = p_account_id and card is not null and card_refusal is null
$$;

revoke all on function private.try_card_again from public, anon, authenticated;
grant execute on function private.try_card_again to service_role;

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

revoke all on function public.resume_charges from public, anon, authenticated;
grant execute on function public.resume_charges to service_role;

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

revoke all on function private.attempt_json from public, anon, authenticated;
grant execute on function private.attempt_json to service_role;

create function private.open_attempts(p_account_id uuid) returns setof public.card_attempts
language sql stable set search_path = ''
as $$ select * from public.card_attempts where account_id = any (private.with_merged(p_account_id)) and status = 'open' $$;

revoke all on function private.open_attempts from public, anon, authenticated;
grant execute on function private.open_attempts to service_role;

create function public.list_open_attempts(p_account_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select coalesce(jsonb_agg(private.attempt_json(t)), '[]') from private.open_attempts(p_account_id) t $$;

revoke all on function public.list_open_attempts from public, anon, authenticated;
grant execute on function public.list_open_attempts to service_role;

create function public.list_due_attempts(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select private.attempt_json(t) from public.card_attempts t
    where status = 'open' and look_up_at <= (select private.now()) order by look_up_at limit p_limit
  ))
$$;

revoke all on function public.list_due_attempts from public, anon, authenticated;
grant execute on function public.list_due_attempts to service_role;

create function public.find_attempt(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.attempt_json(t) from public.card_attempts t where id = p_id $$;

revoke all on function public.find_attempt from public, anon, authenticated;
grant execute on function public.find_attempt to service_role;

create function private.require_no_attempt(p_account_id uuid) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if exists (select from private.open_attempts(p_account_id)) then
    perform private.refuse(409, 'charge_under_way', 'A card payment is under way. Please try again in a minute.');
  end if;
end
$$;

revoke all on function private.require_no_attempt from public, anon, authenticated;
grant execute on function private.require_no_attempt to service_role;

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

revoke all on function public.start_page from public, anon, authenticated;
grant execute on function public.start_page to service_role;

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

revoke all on function public.store_session from public, anon, authenticated;
grant execute on function public.store_session to service_role;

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
revoke all on function public.store_intent from public, anon, authenticated;
grant execute on function public.store_intent to service_role;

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

revoke all on function private.lock_attempt from public, anon, authenticated;
grant execute on function private.lock_attempt to service_role;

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

revoke all on function private.end_attempt from public, anon, authenticated;
grant execute on function private.end_attempt to service_role;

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

revoke all on function public.close_attempt from public, anon, authenticated;
grant execute on function public.close_attempt to service_role;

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
revoke all on function public.record_card_payment from public, anon, authenticated;
grant execute on function public.record_card_payment to service_role;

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

revoke all on function public.get_amount_to_pay from public, anon, authenticated;
grant execute on function public.get_amount_to_pay to service_role;

create table private.reconciliations (
  day date primary key
);

alter table private.reconciliations enable row level security;

create policy "Only the secret key bills" on private.reconciliations to service_role using (true);

revoke all on private.reconciliations from public, anon, authenticated;
grant select, insert on private.reconciliations to service_role;

comment on table private.reconciliations is 'The days on which Stripe''s refunds and disputes were read, in case an event was lost.';

create function public.record_reconciliation(p_day date) returns void
language sql set search_path = ''
as $$ insert into private.reconciliations values (p_day) on conflict do nothing $$;

revoke all on function public.record_reconciliation from public, anon, authenticated;
grant execute on function public.record_reconciliation to service_role;

create function public.store_card(p_account_id uuid, p_customer_id text, p_card jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_card jsonb := nullif(p_card, 'null');
  v_is_same_card boolean := v_card -> 'id' = v_account.card -> 'id';
begin
  if v_account.billing_method <> 'card' or v_account.stripe_customer_id is distinct from p_customer_id
    or v_account.card is not distinct from v_card
  then
    return;
  end if;

  -- The card networks want fresh consent when a bank replaces a card with one of another brand.
  update public.accounts
  set
    card = v_card,
    card_refusal = case
      when v_is_same_card and v_card -> 'brand' <> card -> 'brand' then 'brand_changed'
      when v_is_same_card and card_refusal <> 'expired_card' then card_refusal
    end
  where id = v_account.id;

  -- Learning the expiry of a card that was saved before we kept it is no news.
  if v_is_same_card is not true or v_account.card ->> 'expiresOn' is not null then
    perform private.try_card_again(v_account.id);
  end if;
end
$$;

comment on function public.store_card is
  'Follows the default card of the account''s Stripe customer. A new one is tried at once for what is open.';
revoke all on function public.store_card from public, anon, authenticated;
grant execute on function public.store_card to service_role;

create function private.start_paying_by_card(p_account_id uuid, p_customer_id text, p_card jsonb) returns void
language sql set search_path = ''
as $$
  update public.accounts
  set billing_method = 'card', stripe_customer_id = p_customer_id, card = p_card, card_refusal = null
  where id = p_account_id;
  select private.try_card_again(p_account_id);
$$;

revoke all on function private.start_paying_by_card from public, anon, authenticated;
grant execute on function private.start_paying_by_card to service_role;

create function public.record_saved_card(p_attempt_id uuid, p_customer_id text, p_card jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_attempt public.card_attempts := private.lock_attempt(p_attempt_id);
begin
  if v_attempt.status <> 'open' then
    return;
  end if;
  perform private.end_attempt(v_attempt, 'succeeded');
  if v_attempt.purpose = 'signup' then
    perform private.accept_free_signup(v_attempt, p_customer_id, p_card);
  else
    perform private.start_paying_by_card(private.present_account_id(v_attempt.account_id), p_customer_id, p_card);
  end if;
end
$$;

revoke all on function public.record_saved_card from public, anon, authenticated;
grant execute on function public.record_saved_card to service_role;

create function public.bill_by_invoice(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if v_account.billing_method = 'invoice' then
    return;
  elsif not private.is_in_use(v_account.id) then
    perform private.refuse(409, 'not_in_service', 'This subscription has not started yet.');
  end if;
  update public.accounts
  set billing_method = 'invoice', card = null, card_refusal = null, card_retry_at = null, are_charges_stopped = false
  where id = v_account.id;
  perform private.tell_account('billed-by-invoice', gen_random_uuid()::text, v_account.id);
end
$$;

revoke all on function public.bill_by_invoice from public, anon, authenticated;
grant execute on function public.bill_by_invoice to service_role;

create function public.find_card_holder(p_customer_id text) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(id) from public.accounts
  where stripe_customer_id = p_customer_id and billing_method = 'card' and merged_into is null limit 1
$$;

revoke all on function public.find_card_holder from public, anon, authenticated;
grant execute on function public.find_card_holder to service_role;

create function public.forget_stripe_customer(p_account_id uuid, p_customer_id text) returns void
language sql set search_path = ''
as $$
  update public.accounts set stripe_customer_id = null, card = null, card_refusal = null
  where id = p_account_id and stripe_customer_id = p_customer_id
$$;

comment on function public.forget_stripe_customer is 'For one that was deleted in Stripe''s dashboard, with its card.';
revoke all on function public.forget_stripe_customer from public, anon, authenticated;
grant execute on function public.forget_stripe_customer to service_role;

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

revoke all on public.stripe_movements from public, anon, authenticated;
grant select on public.stripe_movements to authenticated;
grant select, insert, update (payout_id) on public.stripe_movements to service_role;

comment on table public.stripe_movements is
  'A copy of Stripe''s balance transactions, so that no report calls Stripe. Each adds its amount less its fee to our balance there.';
comment on column public.stripe_movements.kind is 'A payment is any money to or from a customer: a charge, a refund or a dispute.';
comment on column public.stripe_movements.booked_on is 'The day it happened, or the first open day if that month was closed.';
comment on column public.stripe_movements.arrives_on is 'When a payout is expected at the bank.';
comment on column public.stripe_movements.payout_id is 'The payout that carried it to the bank, once Stripe has said.';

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
revoke all on function public.next_stripe_reading from public, anon, authenticated;
grant execute on function public.next_stripe_reading to service_role;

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

revoke all on function public.store_stripe_movements from public, anon, authenticated;
grant execute on function public.store_stripe_movements to service_role;

create function public.put_off_stripe_reading(p_reading_id bigint) returns void
language sql set search_path = ''
as $$ update private.stripe_readings set due_on = private.today() + 1 where id = p_reading_id $$;

revoke all on function public.put_off_stripe_reading from public, anon, authenticated;
grant execute on function public.put_off_stripe_reading to service_role;

create function private.finish_charge(p_charge public.charges, p_what text) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.drop_late_fees(p_charge.account_id);
  perform private.tell_account(
    'charge-changed', p_what || ' ' || gen_random_uuid(), p_charge.account_id,
    jsonb_build_object('what', p_what, 'charge', private.charge_json(p_charge.id)), p_charge.subscription_id
  );
  return private.charge_json(p_charge.id);
end
$$;

revoke all on function private.finish_charge from public, anon, authenticated;
grant execute on function private.finish_charge to service_role;

create function public.add_charge(
  p_subscription_id uuid, p_amount_cents int, p_description text, p_once_key uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_key text := 'office:' || coalesce(p_once_key, gen_random_uuid());
  v_charge public.charges;
begin
  perform private.lock_subscription(p_subscription_id);
  select * into v_charge from public.charges where subscription_id = p_subscription_id and once_key = v_key;
  if not found then
    v_charge := private.lock_charge(private.add_charge(p_subscription_id, p_amount_cents, p_description, v_key));
    return private.finish_charge(v_charge, 'added');
  elsif (v_charge.amount_cents, v_charge.description) <> (p_amount_cents, p_description) then
    perform private.refuse(409, 'already_recorded', format(
      'This was already added, with other figures: %s, %s. To correct it, waive it and enter it again.',
      v_charge.description, private.dollars(abs(v_charge.amount_cents))
    ));
  end if;
  return private.charge_json(v_charge.id);
end
$$;

revoke all on function public.add_charge from public, anon, authenticated;
grant execute on function public.add_charge to service_role;

create function public.waive_charge(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  if v_charge.is_waived then
    return private.charge_json(p_id);
  end if;
  perform private.waive_charge(p_id);
  return private.finish_charge(v_charge, 'waived');
end
$$;

revoke all on function public.waive_charge from public, anon, authenticated;
grant execute on function public.waive_charge to service_role;

create function public.deduct_credit(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  if (select waiting_cents = 0 from private.charge_balances where id = p_id) then
    return private.charge_json(p_id);
  elsif private.deduct_charge(v_charge, null) = 0 then
    perform private.refuse(409, 'nothing_to_deduct', 'Only a credit can be deducted, and only from an open invoice.');
  end if;
  return private.finish_charge(v_charge, 'deducted');
end
$$;

revoke all on function public.deduct_credit from public, anon, authenticated;
grant execute on function public.deduct_credit to service_role;

create function public.settle_charge(p_id uuid, p_method public.payment_method default 'other') returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
  v_waiting_cents int := (select waiting_cents from private.charge_balances where id = p_id);
  v_id uuid;
begin
  if v_waiting_cents > 0 then
    v_id := private.post_paid_invoice(v_charge.account_id, v_charge.subscription_id, jsonb_build_object(
      'kind', case when v_charge.amount_cents > 0 then v_charge.kind else 'extra' end,
      'description', v_charge.description, 'amountCents', v_waiting_cents, 'chargeId', p_id
    ));
    perform private.finish_posting(
      private.post_payment(v_charge.account_id, v_waiting_cents, p_method, private.today(), null, null, array[v_id])
    );
  elsif v_waiting_cents < 0 then
    v_id := private.post_credit(v_charge.account_id, -v_waiting_cents, 'goodwill', v_charge.description, p_charge_id => p_id);
    perform private.finish_posting(private.post_reversal(
      (select l from private.ledger l where id = v_id), -v_waiting_cents, 'refund', p_method => p_method
    ));
  end if;
  return private.charge_json(p_id);
end
$$;

comment on function public.settle_charge is 'Money changed hands for it outside any statement, so it is posted as received or paid out.';
revoke all on function public.settle_charge from public, anon, authenticated;
grant execute on function public.settle_charge to service_role;

create trigger record_history after insert or update or delete on public.charges
  for each row execute function private.record_history('account_id', 'subscription_id', 'once_key', 'is_held');

create function private.lock_charge(p_id uuid) returns public.charges
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account((public.find_account_id('charge', p_id) #>> '{}')::uuid);
  return (select c from public.charges c where id = p_id);
end
$$;

revoke all on function private.lock_charge from public, anon, authenticated;
grant execute on function private.lock_charge to service_role;

create function private.waive_charge(p_id uuid) returns void
language plpgsql strict set search_path = ''
as $$
declare
  v_charge public.charges := private.lock_charge(p_id);
begin
  update public.charges set is_waived = true, written_off_cents = amount_cents
  where id = p_id and not is_waived
  returning * into v_charge;
  if found then
    perform private.deduct_charge(v_charge, array(select invoice_id from public.invoice_lines where charge_id = p_id));
  end if;
end
$$;

comment on function private.waive_charge is 'An open invoice that carries the charge is lowered at once.';
revoke all on function private.waive_charge from public, anon, authenticated;
grant execute on function private.waive_charge to service_role;

create function private.coming_books(p_after int, p_limit int) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  v_last_run date := date_trunc('month', private.today()::timestamp);
  v_run date := v_last_run + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    select jsonb_build_object('date', v_run, 'accounts', coalesce(jsonb_agg(jsonb_build_object(
      'books', private.books_to_bill(a.id),
      'getsPaper', exists (select from private.paper_accounts p where p.id = a.id),
      -- A property that moves here by then is still in the books of the account that it leaves.
      'arriving', (
        select coalesce(jsonb_agg(private.subscription_terms(s) || jsonb_build_object(
          'movesOn', null, 'billedThrough', greatest(s.billed_through, m.starts_on - 1)
        )), '[]')
        from public.moves m join public.subscriptions s on s.id = m.subscription_id
        where m.account_id = a.id and m.starts_on <= v_run and s.archived_at is null
      ),
      'lastInvoices', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'subscriptionId', private.or_no_subscription(i.subscription_id), 'address', i.address,
          'lines', private.lines_json(i.id)
        ) order by i.number), '[]')
        from public.statements s join public.invoices i on i.statement_id = s.id
        where s.account_id = any (a.with_merged) and s.issued_on = v_last_run
      )
    ) order by a.number), '[]'))
    from (
      select id, number, private.with_merged(id) as with_merged from public.accounts
      where number > p_after and merged_into is null order by number limit p_limit
    ) as a
  );
end
$$;

revoke all on function private.coming_books from public, anon, authenticated;
grant execute on function private.coming_books to authenticated;
comment on function private.coming_books is
  'What the pricing rules need to foresee the next 1st for a batch of accounts, and what the last 1st billed them.';

create function public.list_coming_books(p_after int, p_limit int) returns jsonb
language sql stable set search_path = ''
as $$ select private.coming_books(p_after, p_limit) $$;

revoke all on function public.list_coming_books from public, anon, authenticated;
grant execute on function public.list_coming_books to authenticated;

-- It starts from what is open now and takes back what was applied since, so today's report reads no history.
create function private.open_on(p_day date) returns table (account_id uuid, days_late int, open_cents bigint)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return query
    with applied_since as (
      select a.source_id, a.target_id, a.amount_cents
      from public.applications a
      join public.entries source on source.id = a.source_id
      join public.entries target on target.id = a.target_id
      where a.applied_on > p_day
        -- A check that was recorded late paid its invoices on the day that it came.
        and not (
          a.amount_cents > 0 and source.created_at >= private.island_instant(a.applied_on)
          and source.booked_on <= p_day and target.booked_on <= p_day
        )
    ),
    open as (
      select part.id, sum(part.cents) as cents
      from (
        select b.entry_id, b.open_cents from public.entry_balances b where b.open_cents <> 0
        union all select target_id, amount_cents from applied_since
        union all select source_id, -amount_cents from applied_since
      ) as part (id, cents)
      group by part.id having sum(part.cents) <> 0
    )
    select b.account_id, p_day - coalesce(i.due_on, e.booked_on), open.cents
    from open
    join public.entries e on e.id = open.id
    join public.entry_balances b on b.entry_id = open.id
    left join public.invoices i on i.id = open.id
    where e.booked_on <= p_day;
end
$$;

comment on function private.open_on is 'What was unpaid of each invoice, and unused of each payment or credit, as that day ended.';
revoke all on function private.open_on from public, anon, authenticated;
grant execute on function private.open_on to authenticated;

create function public.get_aging(p_on date default null, p_limit int default 50, p_offset int default 0) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_on date := coalesce(p_on, private.today());
begin
  perform private.require_permission('read-books');
  if v_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'on');
  end if;
  return (
    with aged as (
      select
        account_id,
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late < 30), 0) as "currentCents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late between 30 and 59), 0) as "days30Cents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late between 60 and 89), 0) as "days60Cents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late >= 90), 0) as "days90Cents",
        coalesce(sum(open_cents) filter (where open_cents < 0), 0) as "onAccountCents",
        coalesce(sum(open_cents), 0) as "balanceCents"
      from private.open_on(v_on) group by rollup (account_id)
    ),
    page as (
      select row_number() over (
        order by "days90Cents" desc, "days60Cents" desc, "days30Cents" desc, "balanceCents" desc, account_id
      ) as place, aged.*
      from aged where account_id is not null order by place limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'on', v_on,
      'today', private.today(),
      'totals', (select to_jsonb(aged) - 'account_id' from aged where account_id is null),
      'total', (select count(account_id) from aged),
      'rows', array(
        select to_jsonb(page) - '{account_id, place}'::text[] || jsonb_build_object(
          'accountId', a.id, 'number', a.number, 'name', a.name,
          'phone', (select phone from private.billing_contacts where account_id = a.id order by position limit 1),
          'chase', private.chase_json(a.id)
        )
        from page join public.accounts a on a.id = page.account_id order by place
      )
    )
  );
end
$$;

revoke all on function public.get_aging from public, anon, authenticated;
grant execute on function public.get_aging to authenticated;

create table public.chases (
  id uuid primary key default gen_random_uuid(),
  account_id uuid not null unique references public.accounts (id),
  due_through date not null,
  reminded_on date,
  suspends_on date,
  subscription_ids uuid[] not null default '{}',
  warned_on date,
  suspended_on date,
  promised_on date,
  constraint nobody_is_suspended_unwarned check (suspended_on is null or (warned_on < suspended_on) is true)
);

alter table public.chases enable row level security;

revoke all on public.chases from public, anon, authenticated;
grant select on public.chases to authenticated;
grant select, insert, update, delete on public.chases to service_role;

comment on table public.chases is 'Where an account stands on the reminder ladder. The row goes when the debt is paid.';
comment on column public.chases.due_through is 'The debt is the invoices due by this day. Later ones are not asked for.';
comment on column public.chases.subscription_ids is 'The properties that the warning named. No other is suspended.';
comment on column public.chases.warned_on is 'When a provider took the warning, or the office ticked it off the call list. A bounce empties it.';
comment on column public.chases.promised_on is 'The day by which they promised to pay. No step is taken until it is over.';

create trigger record_history after insert or update or delete on public.chases
  for each row execute function private.record_history('account_id', 'due_through', 'subscription_ids');

create function private.chase_json(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object(
      'accountId', account_id, 'overdueCents', private.chased_cents(c), 'remindedOn', reminded_on, 'warnedOn', warned_on,
      'suspendsOn', case when suspends_on is not null then greatest(
        suspends_on, promised_on + 1,
        case when suspended_on is null then private.all_clear_on(account_id) + private.notice_days() end
      ) end,
      'suspendedOn', suspended_on, 'promisedOn', case when promised_on >= private.today() then promised_on end
    )
    from public.chases c where account_id = p_account_id
  );
end
$$;

revoke all on function private.chase_json from public, anon, authenticated;
grant execute on function private.chase_json to authenticated;

create function public.list_own_chases() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg(private.chase_json(account_id) order by account_id), '[]')
  from public.chases where account_id in (select private.own_account_ids());
$$;

revoke all on function public.list_own_chases from public, anon, authenticated;
grant execute on function public.list_own_chases to authenticated;

create function private.end_chase(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_account(p_account_id);
  delete from public.chases where account_id = p_account_id;
  perform private.drop_topic('debt ' || p_account_id);
  perform private.lift_suspensions(p_account_id);
end
$$;

revoke all on function private.end_chase from public, anon, authenticated;
grant execute on function private.end_chase to service_role;

create function private.end_paid_chase() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.end_chase(account_id) from public.chases c
  where account_id = old.account_id and private.chased_cents(c) < (select least_cents from private.ladder);
  return null;
end
$$;

comment on function private.end_paid_chase is
  'Follows the open amounts, so a payment, credit, write-off or merge ends the chase in its own transaction.';
revoke all on function private.end_paid_chase from public, anon, authenticated;

create function private.note_warning() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := split_part(new.once_key, ' ', 1);
begin
  if new.status = 'sent' then
    update public.chases
    set warned_on = private.today(), suspends_on = greatest(suspends_on, private.today() + (select notice_days from private.ladder))
    where id = v_id and suspends_on is not null and warned_on is null;
  else
    update public.chases set warned_on = null
    where id = v_id and suspended_on is null and not exists (
      select from public.mail_outbox where topic = new.topic and kind = new.kind and once_key like v_id || '%' and status = 'sent'
    );
  end if;
  return null;
end
$$;

comment on function private.note_warning is 'The days of notice run from when the warning got out, however late that was.';
revoke all on function private.note_warning from public, anon, authenticated;

create trigger note_warning after update of status on public.mail_outbox
  for each row when (new.kind = 'suspension-warning' and (old.status = 'sent') <> (new.status = 'sent'))
  execute function private.note_warning();

create function public.set_promise(p_account_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  if p_date is null then
    update public.chases set promised_on = null where account_id = v_id;
    return;
  elsif p_date not between private.today() and private.today() + 90 then
    perform private.refuse(400, 'invalid_input', 'Choose a day from today to 90 days ahead.', 'date');
  elsif private.balance(v_id) <= 0 then
    perform private.refuse(409, 'nothing_owed', 'This account owes nothing.');
  end if;

  insert into public.chases (account_id, due_through, promised_on)
  select v_id, coalesce(max(due_on), private.today()), p_date from private.open_invoices where account_id = v_id
  on conflict (account_id) do update set promised_on = p_date, suspended_on = null;
  perform private.lift_suspensions(v_id);
end
$$;

comment on function public.set_promise is 'With no date it withdraws the promise. A warning that was given stands.';
revoke all on function public.set_promise from public, anon, authenticated;
grant execute on function public.set_promise to service_role;

create function public.list_debtors(p_is_past_grace boolean, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with debtors as (select * from private.debtors where is_past_grace = p_is_past_grace),
    page as (select * from debtors order by due_since, subscription_id limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from debtors),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', private.or_no_subscription(s.id),
        'accountId', a.id,
        'name', a.name,
        'address', coalesce(s.address, (select min(address) from private.open_invoices where account_id = a.id)),
        'email', contact.email,
        'phone', contact.phone,
        'billingMethod', a.billing_method,
        'overdueCents', cents,
        'dueSince', due_since
      ) order by due_since, s.id), '[]')
    )
    from page
    left join public.subscriptions s on s.id = page.subscription_id
    join public.accounts a on a.id = page.account_id
    left join lateral (
      select email, phone from private.billing_contacts where account_id = a.id order by position limit 1
    ) as contact on true
  );
end
$$;

revoke all on function public.list_debtors from public, anon, authenticated;
grant execute on function public.list_debtors to authenticated;

create table public.reminder_ladder (
  id boolean primary key default true check (id),
  is_on boolean not null,
  reminder_days int not null check (reminder_days between 6 and 180),
  warning_days int not null check (warning_days > reminder_days and warning_days <= 365),
  notice_days int not null check (notice_days between 3 and 90),
  least_cents int not null check (least_cents between 1 and 100000),
  climbed_on date
);

alter table public.reminder_ladder enable row level security;

revoke all on public.reminder_ladder from public, anon, authenticated;
grant select on public.reminder_ladder to authenticated;
grant select, insert, update on public.reminder_ladder to service_role;

comment on table public.reminder_ladder is 'How debts are chased. It has no row, and is off, until the owner first saves it.';
comment on column public.reminder_ladder.reminder_days is 'Like warning_days, counted from the due date.';
comment on column public.reminder_ladder.notice_days is 'From the warning to the suspension.';
comment on column public.reminder_ladder.least_cents is 'A smaller debt is not chased.';
comment on column public.reminder_ladder.climbed_on is 'The last day whose steps have all been taken.';

create trigger record_history after insert or update on public.reminder_ladder
  for each row execute function private.record_history('climbed_on');

create view private.ladder with (security_invoker) as
select is_on, reminder_days, warning_days, notice_days, least_cents from public.reminder_ladder
union all
select false, 10, 30, 10, 1000 where not exists (select from public.reminder_ladder);

revoke all on private.ladder from public, anon, authenticated;
grant select on private.ladder to authenticated, service_role;

create function private.notice_days() returns int
language sql stable security definer set search_path = ''
return (select notice_days from private.ladder);

revoke all on function private.notice_days from public, anon, authenticated;
grant execute on function private.notice_days to authenticated;
comment on function private.notice_days is 'For the day of suspension that a customer is shown, who cannot read the ladder.';

create function public.set_ladder(
  p_is_on boolean, p_reminder_days int, p_warning_days int, p_notice_days int, p_least_cents int
) returns void
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
begin
  if p_warning_days <= p_reminder_days then
    perform private.refuse(400, 'invalid_input', 'The warning must come after the reminder.', 'warningDays');
  end if;

  insert into public.reminder_ladder (is_on, reminder_days, warning_days, notice_days, least_cents)
  values (p_is_on, p_reminder_days, p_warning_days, p_notice_days, p_least_cents)
  on conflict (id) do update
  set
    is_on = p_is_on, reminder_days = p_reminder_days, warning_days = p_warning_days, notice_days = p_notice_days,
    least_cents = p_least_cents, climbed_on = null;

  perform private.end_chase(account_id) from public.chases c
  where reminded_on is not null and (not p_is_on or private.chased_cents(c) < p_least_cents);
end
$$;

revoke all on function public.set_ladder from public, anon, authenticated;
grant execute on function public.set_ladder to service_role;

create function private.served_subscription_ids(p_account_id uuid) returns uuid[]
language sql stable set search_path = ''
return array(
  select id from public.subscriptions
  where account_id = p_account_id and status in ('active', 'paused') and archived_at is null
);

revoke all on function private.served_subscription_ids from public, anon, authenticated;
grant execute on function private.served_subscription_ids to service_role;

create function public.climb_ladder(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_ids uuid[];
begin
  -- The lock keeps out a second run, and an owner who is turning the ladder off.
  perform from public.reminder_ladder where is_on and climbed_on is distinct from private.today() for update skip locked;
  if not found then
    return '0';
  end if;

  v_ids := array(select account_id from private.ladder_steps order by account_id limit p_limit);
  perform private.take_step(id) from unnest(v_ids) as id;
  update public.reminder_ladder set climbed_on = private.today() where cardinality(v_ids) < p_limit;
  return to_jsonb(cardinality(v_ids));
end
$$;

revoke all on function public.climb_ladder from public, anon, authenticated;
grant execute on function public.climb_ladder to service_role;

create table public.suspensions (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  starts_on date not null default private.today(),
  ends_on date check (ends_on >= starts_on - 1)
);

create index on public.suspensions (subscription_id);

create unique index suspensions_standing on public.suspensions (subscription_id) where ends_on is null;

alter table public.suspensions enable row level security;

revoke all on public.suspensions from public, anon, authenticated;
grant select on public.suspensions to authenticated;
grant select, insert, update on public.suspensions to service_role;

comment on table public.suspensions is 'Days without pickups because of a debt, both ends included. Billing does not read them.';

create trigger record_history after insert or update on public.suspensions
  for each row execute function private.record_history('subscription_id');

create function private.lift_suspensions(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.suspensions set ends_on = private.first_day_to_reopen() - 1
  where ends_on is null and subscription_id in (select id from public.subscriptions where account_id = p_account_id);
  if found and private.served_subscription_ids(p_account_id) <> '{}' then
    perform private.tell_account('suspension-lifted', gen_random_uuid()::text, p_account_id, p_topic => 'debt ' || p_account_id);
  end if;
end
$$;

revoke all on function private.lift_suspensions from public, anon, authenticated;
grant execute on function private.lift_suspensions to service_role;

create function private.lift_for_new_account() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.suspensions set ends_on = private.first_day_to_reopen() - 1 where subscription_id = new.id and ends_on is null;
  return null;
end
$$;

comment on function private.lift_for_new_account is 'The account that a property joins has had no warning about it.';
revoke all on function private.lift_for_new_account from public, anon, authenticated;

create trigger lift_for_new_account after update of account_id on public.subscriptions
  for each row when (old.account_id <> new.account_id) execute function private.lift_for_new_account();

create table public.deposits (
  id uuid primary key default gen_random_uuid(),
  number int not null unique generated always as identity,
  received_on date not null default private.today(),
  slip_cents int check (slip_cents > 0),
  finished_at timestamptz,
  created_at timestamptz not null default private.now()
);

create index on public.deposits (received_on);

alter table public.deposits enable row level security;

revoke all on public.deposits from public, anon, authenticated;
grant select on public.deposits to authenticated;
grant select, insert, update (slip_cents, finished_at) on public.deposits to service_role;

comment on table public.deposits is 'Checks and cash that go to the bank together.';
comment on column public.deposits.received_on is 'Its checks count from this day.';
comment on column public.deposits.slip_cents is 'The total on the bank''s slip, against which the payments are checked.';

create function public.start_deposit(p_id uuid, p_received_on date default null, p_slip_cents int default null)
returns void
language plpgsql set search_path = ''
as $$
begin
  if p_received_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'receivedOn');
  elsif p_received_on < private.today() - 45 then
    perform private.refuse(
      400, 'invalid_input', 'That is over 45 days ago. Record so old a payment on its account.', 'receivedOn'
    );
  end if;
  insert into public.deposits (id, received_on, slip_cents)
  select p_id, coalesce(p_received_on, private.today()), p_slip_cents
  where not exists (select from public.deposits where id = p_id)
  on conflict do nothing;
end
$$;

revoke all on function public.start_deposit from public, anon, authenticated;
grant execute on function public.start_deposit to service_role;

create function public.update_deposit(p_id uuid, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_deposit public.deposits;
  v_total_cents bigint;
begin
  update public.deposits
  set
    slip_cents = case when p_changes ? 'slipCents' then (p_changes ->> 'slipCents')::int else slip_cents end,
    finished_at = case (p_changes ->> 'isFinished')::boolean
      when true then coalesce(finished_at, private.now()) when false then null else finished_at
    end
  where id = p_id
  returning * into v_deposit;
  perform private.or_not_found(to_jsonb(v_deposit.id), 'deposit');

  v_total_cents := (select coalesce(sum(amount_cents), 0) from private.deposited where deposit_id = p_id);
  if v_deposit.finished_at is not null and v_deposit.slip_cents <> v_total_cents then
    perform private.refuse(409, 'differs_from_slip', format(
      'The payments come to %s, and the slip says %s. Correct one of them first.',
      private.dollars(v_total_cents), private.dollars(v_deposit.slip_cents)
    ));
  end if;
end
$$;

revoke all on function public.update_deposit from public, anon, authenticated;
grant execute on function public.update_deposit to service_role;

create function private.lock_open_deposit(p_id uuid) returns public.deposits
language plpgsql set search_path = ''
as $$
declare
  v_deposit public.deposits;
begin
  select * into v_deposit from public.deposits where id = p_id for no key update;
  perform private.or_not_found(to_jsonb(v_deposit.id), 'deposit');
  if v_deposit.finished_at is not null then
    perform private.refuse(409, 'deposit_finished', 'That deposit is finished. Reopen it to add a payment.');
  end if;
  return v_deposit;
end
$$;

revoke all on function private.lock_open_deposit from public, anon, authenticated;
grant execute on function private.lock_open_deposit to service_role;

create function public.add_to_deposit(
  p_deposit_id uuid, p_account_id uuid, p_amount_cents int, p_method public.payment_method,
  p_reference text default null, p_once_key uuid default null, p_is_another_check boolean default false,
  p_invoice_ids uuid[] default '{}'
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_deposit public.deposits := private.lock_open_deposit(p_deposit_id);
  v_twin record;
  v_payment jsonb;
begin
  -- Also on another account, since a check that is entered twice may have found the wrong one once.
  select l.description, l.amount_cents, l.received_on, a.name into v_twin
  from private.ledger l join public.accounts a on a.id = l.account_id
  where l.id = any (array(
    select id from private.same_check(v_account_id, p_reference)
    union all
    select id from private.deposited
    where deposit_id = p_deposit_id and method = 'check'
      and private.check_digits(reference) = private.check_digits(p_reference)
  ));
  if found and p_method = 'check' and not p_is_another_check
    and not exists (select from public.entries where once_key = 'office:' || p_once_key)
  then
    perform private.refuse(409, 'same_check', format(
      '%s for %s is already recorded for %s, as received on %s.',
      v_twin.description, private.dollars(-v_twin.amount_cents), v_twin.name, private.day_name(v_twin.received_on)
    ), 'reference');
  end if;

  v_payment := public.record_payment(
    v_account_id, p_amount_cents, p_method, v_deposit.received_on, p_reference, p_once_key, true, p_invoice_ids
  );
  insert into public.deposit_payments (entry_id, deposit_id) values ((v_payment ->> 'id')::uuid, p_deposit_id)
  on conflict do nothing;
end
$$;

revoke all on function public.add_to_deposit from public, anon, authenticated;
grant execute on function public.add_to_deposit to service_role;

create function private.note_cash(p_id uuid, p_subscription_id uuid, p_date date, p_cents int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_staff_id uuid := private.staff_id();
  v_account_id uuid := (private.lock_account((select account_id from public.subscriptions where id = p_subscription_id))).id;
begin
  update public.driver_cash set status = 'corrected'
  where (staff_id, taken_on, subscription_id, status) = (v_staff_id, p_date, p_subscription_id, 'held');

  insert into public.driver_cash (id, subscription_id, account_id, staff_id, taken_on, amount_cents)
  select p_id, p_subscription_id, v_account_id, v_staff_id, p_date, p_cents - coalesce(sum(amount_cents), 0)
  from public.driver_cash
  where (staff_id, taken_on, subscription_id, status) = (v_staff_id, p_date, p_subscription_id, 'confirmed')
  having p_cents > coalesce(sum(amount_cents), 0);
end
$$;

comment on function private.note_cash is
  'A tap gives all that was taken at the stop that day. What the office has confirmed of it is held no longer.';
revoke all on function private.note_cash from public, anon, authenticated;

create function public.dismiss_cash(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_cash(p_id, 'dismissed');
  update public.driver_cash set status = 'dismissed' where id = p_id;
end
$$;

revoke all on function public.dismiss_cash from public, anon, authenticated;
grant execute on function public.dismiss_cash to service_role;

create function public.find_payers(p_query text) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with found as (
      select id, distance, null::uuid as invoice_id from private.search_payers(p_query)
      union all
      select account_id, 0, id from private.invoice_states where number = private.typed_number(p_query)
    ),
    best as (select distinct on (id) * from found order by id, distance, invoice_id desc),
    page as (
      select * from (
        select b.*, a.number, a.name from best b join public.accounts a using (id)
        order by distance, name, number offset 0
      ) as ranked
      where private.is_in_use(id) limit 6
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'accountId', id,
      'accountNumber', number,
      'name', name,
      'address', (
        select min(address) from public.subscriptions s where s.account_id = page.id and archived_at is null
      ),
      'balanceCents', private.balance(id),
      'invoiceId', invoice_id,
      'isExact', distance = 0
    ) order by distance, name, number), '[]')
    from page
  );
end
$$;

comment on function public.find_payers is 'The first six accounts that fit what is written on a check or its stub.';
revoke all on function public.find_payers from public, anon, authenticated;
grant execute on function public.find_payers to authenticated;

create function public.charge_extra_bags(p_subscription_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_price_cents int := (select extra_bag_cents from public.settings);
  v_pickup public.pickups;
  v_bags int;
begin
  perform private.lock_subscription(p_subscription_id);
  select * into v_pickup from public.pickups where (subscription_id, date) = (p_subscription_id, p_date) for no key update;
  v_bags := v_pickup.extra_bags - v_pickup.bags_charged;
  if coalesce(v_pickup.extra_bags, 0) = 0 then
    perform private.refuse(409, 'no_extra_bags', 'No extra bags were counted at that stop.');
  elsif v_bags <= 0 then
    return;
  elsif private.former_owner_at(p_subscription_id, private.island_instant(p_date + 1)) is not null then
    perform private.refuse(409, 'former_owner', 'Those bags were the former owner''s. Invoice them as a job on that account.');
  elsif v_price_cents is null then
    perform private.refuse(409, 'no_bag_price', 'An extra bag has no price yet. An admin can set one in Settings.');
  end if;

  update public.pickups set bags_charged = extra_bags where (subscription_id, date) = (p_subscription_id, p_date);
  perform private.finish_charge(private.lock_charge(private.add_charge(
    p_subscription_id, v_bags * v_price_cents,
    format('%s extra bag%s at %s, %s', v_bags, case when v_bags > 1 then 's' end, private.dollars(v_price_cents), to_char(p_date, 'FMMonth FMDD')),
    format('extra bags %s %s', p_date, v_pickup.extra_bags)
  )), 'added');
end
$$;

comment on function public.charge_extra_bags is 'Charges the bags of a stop that are not charged yet, so a repeat does nothing.';
revoke all on function public.charge_extra_bags from public, anon, authenticated;
grant execute on function public.charge_extra_bags to service_role;

create table private.hand_overs (
  subscription_id uuid primary key references public.subscriptions (id),
  stripe_customer_id text,
  stripe_subscription_id text,
  checkout_session_id text,
  card_session_id text,
  is_ours boolean not null default false,
  try_at timestamptz not null default '-infinity',
  status_at_upgrade public.subscription_status not null
);

alter table private.hand_overs enable row level security;

create policy "Only the secret key bills" on private.hand_overs to service_role using (true);

revoke all on private.hand_overs from public, anon, authenticated;
grant select, update, delete on private.hand_overs to service_role;

comment on table private.hand_overs is
  'Subscriptions that Stripe billed under release 0.1.0. A row goes once nothing is left running there.';
comment on column private.hand_overs.is_ours is 'All that Stripe billed is in the ledger, and we bill from here on.';
comment on column private.hand_overs.status_at_upgrade is 'Tells a change made in Stripe''s dashboard from one made here since.';

create function private.awaits_hand_over(p_account_id uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from public.subscriptions s join private.hand_overs h on h.subscription_id = s.id
    where s.account_id = p_account_id and not h.is_ours
  );
end
$$;

revoke all on function private.awaits_hand_over from public, anon, authenticated;
grant execute on function private.awaits_hand_over to service_role;
comment on function private.awaits_hand_over is
  'While Stripe may still bill one of its subscriptions, an account gets no statement, late fee or card charge from us.';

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
    perform private.note_success(v_account_id, 'hand-over');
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
  perform private.note_success(v_account_id, 'hand-over');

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

create or replace function public.place_hold(p_subscription_id uuid, p_from date, p_to date) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_subscription_id);
  v_hold public.holds;
begin
  select * into v_hold from public.holds
  where subscription_id = p_subscription_id and starts_on <= p_to and ends_on >= p_from;

  if (v_hold.starts_on, v_hold.ends_on) = (p_from, p_to) then
    return private.hold_json(v_hold);
  elsif p_from - private.today() not between 0 and 365 then
    perform private.refuse(400, 'invalid_input', 'A hold starts between today and a year from now.', 'from');
  elsif v_subscription.status not in ('active', 'paused') then
    perform private.refuse(409, 'not_in_service', 'This address has no pickups to put on hold.');
  elsif p_from > v_subscription.end_date then
    perform private.refuse(409, 'not_in_service', private.ends_before(v_subscription), 'from');
  elsif v_hold.id is not null then
    perform private.refuse(409, 'overlapping_hold', format(
      'Pickups are already on hold from %s to %s.',
      to_char(v_hold.starts_on, 'FMMonth FMDD'), to_char(v_hold.ends_on, 'FMMonth FMDD')
    ), 'from');
  end if;

  insert into public.holds (subscription_id, starts_on, ends_on)
  values (p_subscription_id, p_from, p_to)
  returning * into v_hold;
  return private.hold_json(v_hold);
end
$$;

create function private.lines_json(p_invoice_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      jsonb_build_object('kind', kind, 'description', description, 'amountCents', amount_cents) order by position
    ), '[]')
    from public.invoice_lines where invoice_id = p_invoice_id
  );
end
$$;

revoke all on function private.lines_json from public, anon, authenticated;
grant execute on function private.lines_json to authenticated, service_role;

create function private.search_invoices(p_query text) returns setof uuid
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_number int := private.typed_number(p_query);
begin
  perform private.require_permission('read-books');
  return query
    select id from public.invoices where number = v_number
    union all
    select a.target_id from public.entries e join private.applied a on a.source_id = e.id
    where kind = 'payment' and method <> 'card' and private.check_digits(reference) = v_number::text
    union all
    select id from public.invoices
    where account_id = any (array(select unnest(private.with_merged(id)) from private.search_accounts(p_query)))
    union all
    select id from public.invoices
    -- A number is an invoice's, an account's or a check's, and not three digits of somebody's phone.
    where subscription_id = any (array(select id from private.search_subscriptions(p_query) where v_number is null or distance < 2));
end
$$;

comment on function private.search_invoices is 'By their number, by a check that paid them, or by their account or property. Row security would keep it from the index of check numbers.';
revoke all on function private.search_invoices from public, anon, authenticated;
grant execute on function private.search_invoices to authenticated;

create function private.invoice_page(
  p_account_id uuid, p_subscription_id uuid, p_status public.invoice_status, p_limit int, p_offset int,
  p_query text default null, p_from date default null, p_to date default null
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_account_ids uuid[] := private.with_merged(private.present_account_id(p_account_id));
begin
  return (
    with open as not materialized (select entry_id from public.entry_balances where open_cents <> 0),
    void as not materialized (select corrects_id from public.entries where reason = 'void' and corrects_id is not null),
    found as materialized (select private.search_invoices(p_query) where p_query is not null),
    matching as not materialized (
      select id, number, total_cents from public.invoices
      where (p_account_id is null or account_id = any (v_account_ids))
        and (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_query is null or id in (table found))
        and (p_from is null or issued_on >= p_from) and (p_to is null or issued_on <= p_to)
        and id not in (table private.undone_entries)
        and (p_status is distinct from 'open' or id in (table open))
        and (p_status is distinct from 'void' or id in (table void))
        and (p_status is distinct from 'paid' or (id not in (table open) and id not in (table void)))
    ),
    page as (
      select *, number = private.typed_number(p_query) as is_exact
      from matching order by is_exact desc, number desc limit p_limit offset p_offset
    )
    select (
      select jsonb_build_object('total', count(*), 'billedCents', coalesce(sum(total_cents) filter (where id not in (table void)), 0))
      from matching
    ) || jsonb_build_object(
      'openCents', (
        select coalesce(sum(open_cents), 0) from public.entry_balances b join matching on id = entry_id where open_cents <> 0
      ),
      'rows', coalesce(jsonb_agg(
        (select json from private.invoice_json j where j.id = page.id) order by is_exact desc, number desc
      ), '[]')
    )
    from page
  );
end
$$;

revoke all on function private.invoice_page from public, anon, authenticated;
grant execute on function private.invoice_page to authenticated;

create function public.list_own_invoices(
  p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  return private.invoice_page(private.own_account_id(null, v_id), v_id, null, p_limit, p_offset);
end
$$;

revoke all on function public.list_own_invoices from public, anon, authenticated;
grant execute on function public.list_own_invoices to authenticated;

create table private.invoice_numbers (
  id boolean primary key default true check (id),
  last int not null
);

alter table private.invoice_numbers enable row level security;

create policy "Only the secret key bills" on private.invoice_numbers to service_role using (true);

revoke all on private.invoice_numbers from public, anon, authenticated;
grant select, insert, update on private.invoice_numbers to service_role;

comment on table private.invoice_numbers is 'One row. A sequence would leave a gap for each preview and each failure.';

create function private.require_lines_to_add_up() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if exists (
    select from (select distinct invoice_id as id from added) as touched,
      lateral (select sum(amount_cents) as cents from public.invoice_lines where invoice_id = touched.id) as lines
    where lines.cents <> (select total_cents from public.invoices where id = touched.id)
      or lines.cents <> (select amount_cents from public.entries where id = touched.id)
  ) then
    raise check_violation using message = 'An invoice''s lines must add up to its total and its entry.';
  end if;
  return null;
end
$$;

revoke all on function private.require_lines_to_add_up from public, anon, authenticated;

create function private.owes_more_than_late_fees(p_account_id uuid, p_late_from date) returns boolean
language plpgsql stable set search_path = ''
as $$
declare
  v_debt bigint := 0;
  v_fees bigint := 0;
  v_step record;
begin
  for v_step in
    with counted_invoices as (
      select i.id from private.invoice_states i
      join public.invoices printed using (id) left join public.statements s on s.id = printed.statement_id
      where i.account_id = p_account_id and i.status <> 'void'
        and coalesce(s.late_from, printed.due_on) <= p_late_from
    )
    select
      case l.kind when 'invoice' then l.amount_cents else -l.reversible_cents end + (
        -- What a card was charged for a later invoice pays for no earlier one.
        select coalesce(sum(a.amount_cents), 0) from private.applied a join public.invoices i on i.id = a.target_id
        where l.method = 'card' and a.source_id = l.id and i.id not in (table counted_invoices)
      ) as cents,
      (
        select coalesce(sum(part.amount_cents), 0)
        from (
          select charge_id, amount_cents from public.invoice_lines where invoice_id = l.id
          union all select l.charge_id, l.amount_cents
        ) as part
        join public.charges c on c.id = part.charge_id and c.kind = 'late-fee'
      ) as fee_cents
    from private.ledger l
    where l.account_id = p_account_id and case l.kind
      when 'invoice' then l.id in (table counted_invoices)
      when 'payment' then l.received_on < p_late_from
      when 'credit' then l.corrects_id in (table counted_invoices) or (l.corrects_id is null and l.booked_on < p_late_from)
    end
    order by l.booked_on, l.position
  loop
    v_debt := v_debt + v_step.cents;
    v_fees := greatest(least(v_fees + v_step.fee_cents, v_debt), 0);
  end loop;
  return v_debt > v_fees;
end
$$;

comment on function private.owes_more_than_late_fees is
  'Replays the ledger up to that day as if money paid for service first and for late fees last.';
revoke all on function private.owes_more_than_late_fees from public, anon, authenticated;
grant execute on function private.owes_more_than_late_fees to service_role;

create function private.move_open_amounts() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.note_change((select account_id from public.entry_balances where entry_id = new.target_id));
  v_moved int;
begin
  update public.entry_balances
  set open_cents = open_cents - sign(amount_cents) * new.amount_cents
  where account_id = v_account_id
    and ((entry_id = new.source_id and amount_cents < 0) or (entry_id = new.target_id and amount_cents > 0));
  get diagnostics v_moved = row_count;

  if v_moved <> 2 then
    raise check_violation using message = 'Only a payment or credit is applied, and only to a debt of its own account.';
  elsif (
    select sum(amount_cents) < 0 from public.applications where source_id = new.source_id and target_id = new.target_id
  ) then
    raise check_violation using message = 'No more can be undone than was applied.';
  end if;
  return null;
end
$$;

revoke all on function private.move_open_amounts from public, anon, authenticated;

create function private.apply(p_source_id uuid, p_target_id uuid, p_most_cents int default null) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.applications (source_id, target_id, amount_cents)
  select p_source_id, p_target_id, least(-source.open_cents, target.open_cents, p_most_cents)
  from public.entry_balances source, public.entry_balances target
  where source.entry_id = p_source_id and target.entry_id = p_target_id
    and least(-source.open_cents, target.open_cents, p_most_cents) > 0;
end
$$;

comment on function private.apply is 'Applies as much as both have open.';
revoke all on function private.apply from public, anon, authenticated;
grant execute on function private.apply to service_role;

create function private.apply_money(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_sources uuid[];
  v_targets uuid[];
begin
  loop
    select
      array_agg(id order by booked_on, position) filter (where open_cents < 0),
      array_agg(id order by booked_on, position) filter (where open_cents > 0)
    into v_sources, v_targets
    from private.ledger where account_id = p_account_id and open_cents <> 0;

    exit when v_sources is null or v_targets is null;
    perform private.apply(v_sources[1], v_targets[1]);
  end loop;
end
$$;

comment on function private.apply_money is
  'Has all money on account pay the open invoices, oldest first. An account is never left with both.';
revoke all on function private.apply_money from public, anon, authenticated;
grant execute on function private.apply_money to service_role;

create function public.add_credit(
  p_account_id uuid, p_amount_cents int, p_description text, p_is_write_off boolean, p_once_key uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_owed_cents bigint := greatest(private.balance(v_account_id), 0);
  v_key text := 'office:' || p_once_key;
  v_id uuid := private.already_posted(
    v_key, v_account_id, jsonb_build_object('amount_cents', -p_amount_cents, 'description', p_description)
  );
begin
  if v_id is not null then
    return private.entry_json((select l from private.ledger l where id = v_id));
  elsif p_is_write_off and p_amount_cents > v_owed_cents then
    perform private.refuse(400, 'invalid_input', format('Only %s is owed.', private.dollars(v_owed_cents)), 'amountCents');
  end if;

  return private.finish_posting(private.post_credit(
    v_account_id, p_amount_cents, case when p_is_write_off then 'write-off' else 'goodwill' end::public.entry_reason,
    p_description, p_once_key => v_key
  ));
end
$$;

revoke all on function public.add_credit from public, anon, authenticated;
grant execute on function public.add_credit to service_role;

create table public.entries (
  id uuid primary key default gen_random_uuid(),
  position bigint not null unique generated always as identity,
  account_id uuid not null references public.accounts (id),
  kind public.entry_kind not null,
  reason public.entry_reason,
  booked_on date not null default private.today(),
  amount_cents int not null,
  description text not null check (char_length(description) between 1 and 400),
  corrects_id uuid references public.entries (id),
  charge_id uuid references public.charges (id),
  method public.payment_method,
  received_on date,
  reference text check (char_length(reference) <= 100),
  once_key text unique,
  created_at timestamptz not null default private.now(),
  constraint entry_has_the_parts_of_its_kind check (case kind
    when 'invoice' then amount_cents >= 0 and method is null and (reason is null or reason = 'opening')
    when 'payment' then amount_cents < 0 and method is not null and received_on is not null
    when 'credit' then amount_cents < 0 and method is null and reason is not null
    when 'reversal' then amount_cents > 0 and corrects_id is not null and reason is not null
  end)
);

create index on public.entries (account_id, position);
create index on public.entries (corrects_id) where corrects_id is not null;
create index on public.entries (charge_id) where charge_id is not null;
create index on public.entries (booked_on, position) include (amount_cents, method, account_id) where method is not null;

alter table public.entries enable row level security;

revoke all on public.entries from public, anon, authenticated;
grant select on public.entries to authenticated;
grant select, insert on public.entries to service_role;

comment on table public.entries is
  'The ledger. An account''s balance is the sum of its entries, and a correction is a new entry.';
comment on column public.entries.account_id is 'The account to which it was posted, even if that was merged since.';
comment on column public.entries.amount_cents is 'What it adds to the balance: negative for a payment or a credit.';
comment on column public.entries.reason is 'Opening is a balance brought from the old books, or its undoing. It is no sale, credit given or receipt.';
comment on column public.entries.booked_on is
  'The day from which it counts in the balance and the receipts. A trigger moves it out of a closed month.';
comment on column public.entries.corrects_id is
  'The invoice that a credit is for, or the payment or credit that a reversal takes back.';
comment on column public.entries.charge_id is 'The waiting charge or credit that this credit uses up.';
comment on column public.entries.method is 'Set exactly where money moved, in or out.';
comment on column public.entries.received_on is 'The day by which a payment is in time or late.';
comment on column public.entries.reference is 'Such as the number of a check. The customer sees it.';
comment on column public.entries.once_key is 'Names the cause, so that it is posted only once.';

create trigger record_history after insert on public.entries
  for each row when (new.kind <> 'invoice')
  execute function private.record_history('account_id', 'position', 'corrects_id', 'charge_id', 'once_key');

create function private.refuse_rewriting() returns trigger
language plpgsql set search_path = ''
as $$
begin
  raise restrict_violation using message = format('Rows of %s are never changed. Post a correction.', tg_table_name);
end
$$;

revoke all on function private.refuse_rewriting from public, anon, authenticated;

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

create table public.entry_balances (
  entry_id uuid primary key references public.entries (id),
  account_id uuid not null references public.accounts (id),
  amount_cents int not null,
  open_cents int not null,
  constraint no_more_is_applied_than_there_is check (open_cents between symmetric 0 and amount_cents)
);

create index on public.entry_balances (account_id);
create index entry_balances_open on public.entry_balances (account_id) where open_cents <> 0;

alter table public.entry_balances enable row level security;

revoke all on public.entry_balances from public, anon, authenticated;
grant select on public.entry_balances to authenticated;
grant select, update (account_id) on public.entry_balances to service_role;

comment on table public.entry_balances is
  'What is unpaid of each invoice, and unused of each payment or credit. Only triggers write the amounts.';
comment on column public.entry_balances.account_id is 'The account for which the entry counts now. A merge changes it.';

create function private.require_merge() returns trigger
language plpgsql set search_path = ''
as $$
begin
  if new.account_id <> private.present_account_id(old.account_id) then
    raise check_violation using message = 'An entry goes to another account only when its own has joined that one.';
  end if;
  return new;
end
$$;

revoke all on function private.require_merge from public, anon, authenticated;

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

create function private.balance(p_account_id uuid) returns bigint
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select coalesce(sum(open_cents), 0) from public.entry_balances where account_id = p_account_id and open_cents <> 0
  );
end
$$;

revoke all on function private.balance from public, anon, authenticated;
grant execute on function private.balance to authenticated, service_role;
comment on function private.balance is
  'An application moves two open amounts by the same sum, so they add up to what the entries do.';

create function private.can_reverse(p_entry private.ledger) returns boolean
language sql immutable set search_path = ''
return p_entry.reversible_cents > 0
  and (p_entry.kind = 'payment' or (p_entry.reason in ('goodwill', 'write-off', 'storm', 'promotion', 'referral') and p_entry.charge_id is null));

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
  'receivedOn', p_entry.received_on,
  'description', p_entry.description,
  'amountCents', p_entry.amount_cents,
  'openCents', p_entry.open_cents,
  'reversibleCents', case when private.can_reverse(p_entry) then p_entry.reversible_cents else 0 end,
  'method', p_entry.method,
  'reference', p_entry.reference
);

revoke all on function private.entry_json from public, anon, authenticated;
grant execute on function private.entry_json to authenticated, service_role;

create function private.entry_page(p_account_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    with running as (
      select id, booked_on, position, sum(amount_cents) over (order by booked_on, position) as balance_cents
      from private.ledger where account_id = p_account_id
    )
    select jsonb_build_object(
      'total', (select count(*) from running),
      'rows', coalesce(jsonb_agg(
        (select private.entry_json(l) from private.ledger l where l.id = page.id)
          || jsonb_build_object('balanceCents', balance_cents)
        order by booked_on desc, position desc
      ), '[]')
    )
    from (select * from running order by booked_on desc, position desc limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function private.entry_page from public, anon, authenticated;
grant execute on function private.entry_page to authenticated;

create function private.office_account_id(p_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-books');
  return private.or_not_found(to_jsonb(private.present_account_id(p_id)), 'account') #>> '{}';
end
$$;

comment on function private.office_account_id is 'Opens a read of one account by the office.';
revoke all on function private.office_account_id from public, anon, authenticated;
grant execute on function private.office_account_id to authenticated;

create function public.list_entries(p_account_id uuid, p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$ select private.entry_page(private.office_account_id(p_account_id), p_limit, p_offset) $$;

revoke all on function public.list_entries from public, anon, authenticated;
grant execute on function public.list_entries to authenticated;

create function public.list_own_entries(
  p_account_id uuid default null, p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.entry_page(private.own_account_id(p_account_id, p_subscription_id), p_limit, p_offset) $$;

revoke all on function public.list_own_entries from public, anon, authenticated;
grant execute on function public.list_own_entries to authenticated;

create function public.get_balance(p_account_id uuid, p_on date default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.office_account_id(p_account_id);
  v_on date := coalesce(p_on, private.today());
begin
  return (
    select jsonb_build_object('date', v_on, 'balanceCents', coalesce(sum(amount_cents), 0))
    from private.ledger where account_id = v_id and booked_on <= v_on
  );
end
$$;

revoke all on function public.get_balance from public, anon, authenticated;
grant execute on function public.get_balance to authenticated;

create function private.check_digits(p_reference text) returns text
language sql immutable set search_path = ''
return nullif(ltrim(regexp_replace(p_reference, '\D', '', 'g'), '0'), '');

revoke all on function private.check_digits from public, anon, authenticated;
grant execute on function private.check_digits to service_role;

create function private.same_check(p_account_id uuid, p_reference text) returns setof private.ledger
language sql stable set search_path = ''
as $$
  select * from private.ledger
  where account_id = p_account_id and kind = 'payment' and method = 'check' and reversible_cents > 0
    and received_on > private.today() - 365
    and private.check_digits(reference) = private.check_digits(p_reference)
$$;

comment on function private.same_check is 'The last year''s checks with that number, however it was typed.';
revoke all on function private.same_check from public, anon, authenticated;
grant execute on function private.same_check to service_role;

create function public.record_payment(
  p_account_id uuid, p_amount_cents int, p_method public.payment_method, p_received_on date default null,
  p_reference text default null, p_once_key uuid default null, p_is_another_check boolean default false,
  p_invoice_ids uuid[] default '{}', p_only_invoice_id uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_received_on date := coalesce(p_received_on, private.today());
  v_key text := 'office:' || p_once_key || coalesce(':' || p_only_invoice_id, '');
  v_id uuid := private.already_posted(v_key, v_account_id, jsonb_strip_nulls(jsonb_build_object(
    'amount_cents', -p_amount_cents, 'method', p_method, 'received_on', p_received_on
  )) || jsonb_build_object('reference', p_reference));
  v_twin private.ledger;
begin
  if v_id is not null then
    return private.entry_json((select l from private.ledger l where id = v_id));
  elsif v_received_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'receivedOn');
  elsif v_received_on < private.today() - interval '5 years' then
    perform private.refuse(400, 'invalid_input', 'That is over five years ago. Check the year.', 'receivedOn');
  elsif not p_invoice_ids <@ array(select id from private.ledger where account_id = v_account_id and kind = 'invoice') then
    perform private.refuse(400, 'invalid_input', 'One of those invoices is not on this account.', 'invoiceIds');
  end if;

  -- One check for several invoices can be entered a part at a time, each on its own invoice.
  select * into v_twin from private.same_check(v_account_id, p_reference) as twin
  where p_method = 'check' and not p_is_another_check and amount_cents = -p_amount_cents and (
    p_only_invoice_id is null
    or exists (select from private.applied where source_id = twin.id and target_id = p_only_invoice_id)
  );
  if found then
    perform private.refuse(409, 'same_check', format(
      '%s for %s is already recorded, as received on %s.',
      v_twin.description, private.dollars(p_amount_cents), private.day_name(v_twin.received_on)
    ), 'reference');
  end if;
  perform private.require_room(p_only_invoice_id, p_amount_cents) where p_only_invoice_id is not null;

  return private.finish_posting(private.post_payment(
    v_account_id, p_amount_cents, p_method, v_received_on, p_reference, v_key,
    array_remove(p_only_invoice_id || p_invoice_ids, null)
  ));
end
$$;

revoke all on function public.record_payment from public, anon, authenticated;
grant execute on function public.record_payment to service_role;

create function public.list_like_payments(p_account_id uuid, p_amount_cents int, p_reference text) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.entry_json(l) order by position), '[]') from private.ledger l
  where account_id = p_account_id and kind = 'payment' and reversible_cents > 0 and (
    id in (select id from private.same_check(p_account_id, p_reference))
    or (amount_cents = -p_amount_cents and received_on > private.today() - 7)
  )
$$;

comment on function public.list_like_payments is
  'What a payment about to be recorded may repeat: a check of that number, or that amount in the last week.';
revoke all on function public.list_like_payments from public, anon, authenticated;
grant execute on function public.list_like_payments to service_role;

create function public.reverse_payment(p_id uuid, p_reason public.entry_reason) returns jsonb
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

revoke all on function public.reverse_payment from public, anon, authenticated;
grant execute on function public.reverse_payment to service_role;

create function public.refund_payment(p_id uuid, p_amount_cents int, p_once_key uuid default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_entry(p_id, 'payment');
  v_intent_id text := (select stripe_payment_intent_id from private.card_entries where entry_id = p_id);
  v_key text := 'refund:' || p_once_key;
  v_id uuid;
begin
  if private.already_posted(v_key, v_payment.account_id, jsonb_build_object('amount_cents', p_amount_cents)) is not null then
    return;
  elsif p_amount_cents > v_payment.reversible_cents then
    perform private.refuse(400, 'invalid_input', format(
      'Only %s of that payment is left to refund.', private.dollars(v_payment.reversible_cents)
    ), 'amountCents');
  elsif v_payment.method = 'card' and v_intent_id is null then
    perform private.refuse(409, 'unknown_at_stripe', 'We have no record of that payment at Stripe. Refund it there.');
  end if;

  v_id := private.post_refund(v_payment, p_amount_cents, v_key);
  insert into private.card_entries (entry_id, stripe_payment_intent_id, awaits_stripe)
  select v_id, v_intent_id, true where v_intent_id is not null;
  perform private.finish_posting(v_id);
end
$$;

comment on function public.refund_payment is 'A refund to a card is posted first, and waits in card_entries until Stripe has it.';
revoke all on function public.refund_payment from public, anon, authenticated;
grant execute on function public.refund_payment to service_role;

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

create function private.already_posted(p_once_key text, p_account_id uuid, p_figures jsonb) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_entry private.ledger := (select l from private.ledger l where once_key = p_once_key);
begin
  if v_entry.id is not null and not (v_entry.account_id = p_account_id and to_jsonb(v_entry) @> p_figures) then
    perform private.refuse(409, 'already_recorded', format(
      'This was already recorded, with other figures: %s, %s, on %s. To correct it, reverse it and enter it again.',
      v_entry.description, private.dollars(abs(v_entry.amount_cents)), private.day_name(v_entry.booked_on)
    ));
  end if;
  return v_entry.id;
end
$$;

comment on function private.already_posted is
  'The entry that a form has already made, if it is sent again. It must not have been edited in between.';
revoke all on function private.already_posted from public, anon, authenticated;
grant execute on function private.already_posted to service_role;

create function private.post_payment(
  p_account_id uuid, p_cents int, p_method public.payment_method, p_received_on date, p_reference text,
  p_once_key text, p_invoice_ids uuid[] default '{}', p_reason public.entry_reason default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_invoice_id uuid;
begin
  insert into public.entries
    (account_id, kind, reason, booked_on, amount_cents, description, method, received_on, reference, once_key)
  values (
    p_account_id, 'payment', p_reason, p_received_on, -p_cents,
    case when p_reason = 'returned' then 'Card payment that came back to us' else private.payment_name(p_method, p_reference) end,
    p_method, p_received_on, p_reference, p_once_key
  )
  returning id into v_id;

  foreach v_invoice_id in array p_invoice_ids loop
    perform private.apply(v_id, v_invoice_id);
  end loop;
  return v_id;
end
$$;

revoke all on function private.post_payment from public, anon, authenticated;
grant execute on function private.post_payment to service_role;

create function private.payment_name(p_method public.payment_method, p_reference text) returns text
language sql immutable set search_path = ''
return case p_method
  when 'check' then concat_ws(' ', 'Check', p_reference)
  when 'card' then concat_ws(', ', 'Card payment', p_reference)
  when 'cash' then concat_ws(', ', 'Cash', p_reference)
  else concat_ws(', ', 'Payment', p_reference)
end;

revoke all on function private.payment_name from public, anon, authenticated;
grant execute on function private.payment_name to service_role;

create function private.post_credit(
  p_account_id uuid, p_cents int, p_reason public.entry_reason, p_description text,
  p_invoice_id uuid default null, p_charge_id uuid default null, p_once_key text default null
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  insert into public.entries (account_id, kind, reason, amount_cents, description, corrects_id, charge_id, once_key)
  values (p_account_id, 'credit', p_reason, -p_cents, p_description, p_invoice_id, p_charge_id, p_once_key)
  returning id into v_id;
  perform private.apply(v_id, p_invoice_id);
  return v_id;
end
$$;

revoke all on function private.post_credit from public, anon, authenticated;
grant execute on function private.post_credit to service_role;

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

create function private.finish_posting(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (select account_id from public.entry_balances where entry_id = p_id);
  v_dropped_cents int;
begin
  perform private.apply_money(v_account_id);
  v_dropped_cents := private.drop_late_fees(v_account_id);
  perform private.mail_entry(p_id, v_dropped_cents);
  perform private.charge_late_fees(v_account_id, p_is_second_look => true);
  return private.entry_json((select l from private.ledger l where id = p_id));
end
$$;

comment on function private.finish_posting is
  'Follows every payment, credit and reversal: applies the money, judges lateness again, and tells the customer.';
revoke all on function private.finish_posting from public, anon, authenticated;
grant execute on function private.finish_posting to service_role;

create table private.billing_schedules (
  account_id uuid primary key references public.accounts (id),
  revision bigint not null default 0,
  bill_at timestamptz default '-infinity',
  charge_at timestamptz
);

create index on private.billing_schedules (bill_at) where bill_at is not null;
create index on private.billing_schedules (charge_at) where charge_at is not null;

alter table private.billing_schedules enable row level security;

create policy "Only the secret key bills" on private.billing_schedules to service_role using (true);

revoke all on private.billing_schedules from public, anon, authenticated;
grant select, update on private.billing_schedules to service_role;

comment on table private.billing_schedules is
  'When each account next needs the jobs, so that a quiet minute costs them one query each.';
comment on column private.billing_schedules.revision is
  'Rises with every change to the account. What was worked out from an older revision is refused.';
comment on column private.billing_schedules.bill_at is
  'When time next changes something: a bill, a late fee, an end of service. Any change makes it due at once.';
comment on column private.billing_schedules.charge_at is 'When the card is next charged.';

create function private.add_billing_schedules() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.billing_schedules (account_id) select id from added;
  return null;
end
$$;

revoke all on function private.add_billing_schedules from public, anon, authenticated;

create function private.lock_account(p_id uuid) returns public.accounts
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts;
begin
  select * into v_account from public.accounts where id = p_id for no key update;
  perform private.or_not_found(to_jsonb(v_account.id), 'account');
  if v_account.merged_into is not null then
    return private.lock_account(v_account.merged_into);
  end if;
  return v_account;
end
$$;

comment on function private.lock_account is
  'Opens every write to an account''s money. The lock ends with the transaction, so a writer that dies holds up nobody.';
revoke all on function private.lock_account from public, anon, authenticated;
grant execute on function private.lock_account to service_role;

create function private.lock_accounts(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  if p_ids <> '{}' then
    perform from public.accounts
    where id in (select coalesce(merged_into, id) from public.accounts where id = any (p_ids))
    order by id for no key update;
  end if;
end
$$;

comment on function private.lock_accounts is
  'Comes before any other lock in a write to several accounts. All take them in one order, so that no two wait for each other.';
revoke all on function private.lock_accounts from public, anon, authenticated;
grant execute on function private.lock_accounts to service_role;

create function private.lock_subscription(p_id uuid) returns public.subscriptions
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid;
  v_subscription public.subscriptions;
begin
  -- While we waited for the lock, the subscription may have gone to another account.
  loop
    select * into v_subscription from public.subscriptions where id = p_id and archived_at is null;
    perform private.or_not_found(to_jsonb(v_subscription.id), 'subscription');
    exit when v_subscription.account_id = v_account_id;
    v_account_id := (private.lock_account(v_subscription.account_id)).id;
  end loop;
  return v_subscription;
end
$$;

comment on function private.lock_subscription is 'Takes the lock of the subscription''s account.';
revoke all on function private.lock_subscription from public, anon, authenticated;
grant execute on function private.lock_subscription to service_role;

create function private.note_change(p_account_id uuid) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  -- An import has noted all its accounts before it begins.
  if current_setting('app.importing', true) = 'on' then
    return p_account_id;
  end if;
  v_id := (private.lock_account(p_account_id)).id;
  update private.billing_schedules set revision = revision + 1, bill_at = '-infinity' where account_id = v_id;
  return v_id;
end
$$;

revoke all on function private.note_change from public, anon, authenticated;
grant execute on function private.note_change to service_role;

create function private.note_change_of_row() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := to_jsonb(coalesce(new, old)) ->> tg_argv[0];
begin
  perform private.note_change(case tg_argv[0]
    when 'subscription_id' then (select account_id from public.subscriptions where id = v_id) else v_id
  end);
  return null;
end
$$;

comment on function private.note_change_of_row is
  'On every table that billing reads, so that even an edit in Studio takes the lock. Its argument names the column that leads to the account.';
revoke all on function private.note_change_of_row from public, anon, authenticated;

create function private.tell_account(
  p_kind text, p_once_key text, p_account_id uuid, p_payload jsonb default '{}', p_subscription_id uuid default null,
  p_topic text default null, p_takes_back boolean default false, p_expires_at timestamptz default null
) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell(
    p_kind, p_once_key || ' ' || k.customer_id, k.customer_id,
    coalesce(
      p_subscription_id,
      (select id from public.subscriptions where account_id = a.id and customer_id = k.customer_id order by created_at limit 1),
      private.some_subscription_id(a.id)
    ),
    jsonb_build_object(
      'firstName', k.first_name, 'accountId', a.id, 'accountNumber', a.number, 'billingMethod', a.billing_method,
      'cycleMonths', a.cycle_months, 'balanceCents', private.balance(a.id), 'payToken', a.pay_token
    ) || p_payload,
    p_expires_at, p_topic, p_takes_back
  )
  from public.accounts a join private.billing_contacts k on k.account_id = a.id
  where a.id = p_account_id;
end
$$;

comment on function private.tell_account is 'Tells each billing contact, with the balance as it now stands.';
revoke all on function private.tell_account from public, anon, authenticated;
grant execute on function private.tell_account to service_role;

create function private.mail_customer(
  p_kind text, p_once_key text, p_id uuid, p_payload jsonb default '{}', p_topic text default null, p_takes_back boolean default false
) returns void
language sql set search_path = ''
as $$
  select private.tell_account(
    p_kind, p_once_key, account_id, jsonb_build_object('subscriptionId', id, 'address', address) || p_payload, id,
    p_topic || ' ' || id, p_takes_back
  )
  from public.subscriptions where id = p_id
$$;

comment on function private.mail_customer is 'Tells an account about one of its properties.';
revoke all on function private.mail_customer from public, anon, authenticated;
grant execute on function private.mail_customer to service_role;

create function private.mail_statement(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell_account('statement', s.id::text, s.account_id, jsonb_build_object(
    'statement', private.statement_summary(s),
    'poNumber', s.po_number,
    'lateFrom', s.late_from,
    'lateFeeCents', printed.late_fee_cents,
    'isInStorm', coalesce(private.all_clear_on(a.id) >= private.today(), false),
    'isCardHeld', coalesce(private.all_clear_on(a.id, p_for_cards => true) >= private.today(), false),
    'invoices', printed.json,
    'card', case when s.by_card and not a.are_charges_stopped and a.card_refusal is null then a.card end,
    'cardCents', (select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and by_card)
  ))
  from public.statements s
  join public.accounts a on a.id = s.account_id
  cross join lateral (
    select
      min(late_fee_cents) as late_fee_cents,
      jsonb_agg(jsonb_build_object('number', number, 'address', address, 'lines', private.lines_json(id)) order by number) as json
    from public.invoices where statement_id = s.id
  ) as printed
  where s.id = p_id and a.delivery <> 'paper';
end
$$;

revoke all on function private.mail_statement from public, anon, authenticated;
grant execute on function private.mail_statement to service_role;

create function private.mail_entry(p_id uuid, p_dropped_fee_cents int) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.tell_account('entry', l.id::text, l.account_id, jsonb_build_object(
    'entry', private.entry_json(l),
    'droppedFeeCents', p_dropped_fee_cents,
    'invoices', (
      select coalesce(jsonb_agg(
        jsonb_build_object('number', i.number, 'address', i.address, 'lines', private.lines_json(i.id)) order by i.number
      ), '[]')
      from private.applied a join public.invoices i on i.id = a.target_id where a.source_id = p_id
    )
  ))
  from private.ledger l
  where l.id = p_id;
end
$$;

revoke all on function private.mail_entry from public, anon, authenticated;
grant execute on function private.mail_entry to service_role;

create function private.or_no_subscription(p_id uuid) returns uuid
language sql immutable set search_path = ''
return coalesce(p_id, '00000000-0000-0000-0000-000000000000');

revoke all on function private.or_no_subscription from public, anon, authenticated;
grant execute on function private.or_no_subscription to authenticated, service_role;
comment on function private.or_no_subscription is
  'The API has always given an id as subscriptionId, so what belongs to no subscription gets the nil UUID there.';

create function public.open_job_account(p_id uuid, p_form jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  insert into public.accounts (id, name, due_days)
  select p_id, p_form ->> 'name', (p_form ->> 'dueDays')::int
  where not exists (select from public.accounts where id = p_id)
  on conflict do nothing;

  -- Until its first invoice, the form can be sent again with corrections.
  if (private.lock_account(p_id)).id = p_id and not private.is_in_use(p_id)
    and not exists (select from public.subscriptions where account_id = p_id)
  then
    update public.accounts
    set name = p_form ->> 'name', mailing_address = p_form ->> 'mailingAddress', due_days = (p_form ->> 'dueDays')::int
    where id = p_id;
    delete from public.contacts where account_id = p_id;
    insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
    values (
      p_id, private.customer_for(p_form ->> 'email'), p_form ->> 'firstName', coalesce(p_form ->> 'lastName', ''),
      p_form ->> 'phone'
    );
  end if;
  return to_jsonb(private.present_account_id(p_id));
end
$$;

comment on function public.open_job_account is 'For someone with no subscription. It is in no list until it is invoiced.';
revoke all on function public.open_job_account from public, anon, authenticated;
grant execute on function public.open_job_account to service_role;

create function public.invoice_job(
  p_account_id uuid, p_description text, p_address text, p_amount_cents int, p_once_key uuid
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_key text := 'job:' || p_once_key;
begin
  if private.already_posted(v_key, v_account.id, jsonb_build_object('amount_cents', p_amount_cents)) is null then
    perform private.send_statement(v_account, jsonb_build_array(jsonb_build_object(
      'address', p_address,
      'onceKey', v_key,
      'lines', jsonb_build_array(
        jsonb_build_object('kind', 'extra', 'description', p_description, 'amountCents', p_amount_cents)
      )
    )));
  end if;
  return (select to_jsonb(id) from public.entries where once_key = v_key);
end
$$;

comment on function public.invoice_job is 'Issues and sends a statement of one invoice, and gives the invoice''s id.';
revoke all on function public.invoice_job from public, anon, authenticated;
grant execute on function public.invoice_job to service_role;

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
revoke all on function private.accept_free_signup from public, anon, authenticated;
grant execute on function private.accept_free_signup to service_role;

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

revoke all on function private.turn_down_signup from public, anon, authenticated;
grant execute on function private.turn_down_signup to service_role;

create or replace function public.get_checkout(p_session_id text) returns jsonb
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

create function public.count_paper_statements(p_month date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_first date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_first + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    with paper as (select * from private.paper_statements where issued_on >= v_first and issued_on < v_next),
    unaddressed as (
      select id, name from public.accounts where mailing_address is null and id in (select account_id from paper)
    )
    select jsonb_build_object(
      'month', v_first,
      'today', private.today(),
      'count', count(*),
      'unprintedCount', count(*) filter (where printed_at is null),
      'unaddressedCount', (select count(*) from unaddressed),
      'unaddressed', (
        select coalesce(jsonb_agg(first order by name), '[]') from (table unaddressed order by name limit 10) as first
      )
    )
    from paper
  );
end
$$;

revoke all on function public.count_paper_statements from public, anon, authenticated;
grant execute on function public.count_paper_statements to authenticated;

create function public.note_statements_printed(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  -- The accounts' locks come first, and in one order, as everywhere.
  perform public.note_printed(account_id)
  from (select distinct account_id from public.statements where id = any (p_ids) order by 1) as printed;
  update public.statements set printed_at = private.now() where id = any (p_ids);
end
$$;

revoke all on function public.note_statements_printed from public, anon, authenticated;
grant execute on function public.note_statements_printed to service_role;

create function public.change_plans(
  p_id uuid, p_plan_ids uuid[], p_prices jsonb default null, p_is_by_office boolean default true,
  p_is_correction boolean default false
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_starts_on date := private.next_unbilled_first(v_subscription);
  v_wanted jsonb;
  v_news jsonb;
begin
  perform private.require_service(v_subscription);
  select jsonb_object_agg(p.id, coalesce((p_prices ->> p.id::text)::int, kept.cents, (p.price * 100)::int))
  into v_wanted
  from public.pricing_plans p
  left join lateral (
    select coalesce(next_price_cents, price_cents) as cents from public.subscription_items
    where subscription_id = p_id and plan_id = p.id and (ends_on is null or ends_on >= v_starts_on - 1)
    order by starts_on desc nulls last limit 1
  ) as kept on true
  where p.id = any (p_plan_ids) and ((p.is_active and (p_is_by_office or not p.is_office_only)) or kept.cents is not null);

  if (v_wanted ?& p_plan_ids::text[]) is not true then
    perform private.refuse(400, 'unknown_plan', 'One of those plans is not on offer.', 'planIds');
  elsif v_wanted = (
    select jsonb_object_agg(plan_id, price_cents) from public.subscription_items
    where subscription_id = p_id and ends_on is null
  ) then
    return;
  end if;

  if v_starts_on > v_subscription.end_date then
    perform private.refuse(409, 'not_in_service', private.ends_before(v_subscription), 'planIds');
  end if;

  delete from public.subscription_items where subscription_id = p_id and starts_on >= v_starts_on;

  update public.subscription_items
  set
    ends_on = case when not v_wanted @> jsonb_build_object(plan_id, price_cents) then v_starts_on - 1 end,
    next_price_cents = nullif(coalesce((v_wanted ->> plan_id::text)::int, next_price_cents), price_cents)
  where subscription_id = p_id and (ends_on is null or ends_on >= v_starts_on - 1);

  -- A new price is a new row, so that the months before it keep theirs.
  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on, every_weeks, pickup_price_cents)
  select
    p_id, p.id, coalesce(kept.plan_name, p.name), (v_wanted ->> p.id::text)::int,
    coalesce(kept.pickups_per_week, p.pickups_per_week), v_starts_on, coalesce(kept.every_weeks, p.every_weeks),
    case when kept.id is null then p.pickup_price * 100 else kept.pickup_price_cents end
  from public.pricing_plans p
  left join public.subscription_items kept
    on kept.subscription_id = p_id and kept.plan_id = p.id and kept.ends_on = v_starts_on - 1
  where p.id = any (p_plan_ids) and p.id not in (
    select plan_id from public.subscription_items where subscription_id = p_id and ends_on is null
  );

  select jsonb_build_object(
    'startsOn', v_starts_on,
    'plans', jsonb_agg(plan_name order by price_cents, plan_name),
    'monthlyPriceCents', sum(price_cents),
    'pickupPriceCents', min(pickup_price_cents)
  )
  into v_news from public.subscription_items where subscription_id = p_id and ends_on is null;

  if p_is_correction then
    update public.mail_outbox set payload = payload || v_news where topic = 'plans ' || p_id and status = 'queued' and attempts = 0;
    perform private.correct_rise(v_subscription);
  else
    perform private.mail_customer('plans-changed', gen_random_uuid()::text, p_id, v_news, 'plans');
  end if;
end
$$;

revoke all on function public.change_plans from public, anon, authenticated;
grant execute on function public.change_plans to service_role;
comment on function public.change_plans is 'The prices, by plan id, replace the agreed or listed ones. A correction tells nobody, and mends the notices that have yet to leave.';

create function public.set_pickup_price(p_id uuid, p_price_cents int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[];
begin
  perform private.require_service(private.lock_subscription(p_id));
  v_ids := array(
    select id from public.subscription_items
    where subscription_id = p_id and pickups_per_week = 0 and (ends_on is null or ends_on >= private.today())
  );
  if v_ids = '{}' then
    perform private.refuse(409, 'not_on_call', 'This subscription has no plan that is on call.');
  end if;

  update public.subscription_items set pickup_price_cents = p_price_cents
  where id = any (v_ids) and pickup_price_cents is distinct from p_price_cents;
  if found then
    perform private.mail_customer('pickup-price', gen_random_uuid()::text, p_id, jsonb_build_object('priceCents', p_price_cents));
  end if;
end
$$;

revoke all on function public.set_pickup_price from public, anon, authenticated;
grant execute on function public.set_pickup_price to service_role;
comment on function public.set_pickup_price is 'For pickups on call that are booked from now on.';

create function private.call_by_name(p_function text, p_args jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_result jsonb;
begin
  execute format('select to_jsonb(public.%I(%s))', p_function, (
    select string_agg(format('%I => %L', key, case jsonb_typeof(value)
      when 'array' then array(select jsonb_array_elements_text(value))::text
      else value #>> '{}'
    end), ', ')
    from jsonb_each(p_args)
  ))
  into v_result;
  return v_result;
end
$$;

comment on function private.call_by_name is
  'Calls a public function as the Data API would. Only the secret key may, and it could call each of them itself.';
revoke all on function private.call_by_name from public, anon, authenticated;
grant execute on function private.call_by_name to service_role;

create function private.lock_for_change(p_account_id uuid, p_other_ids uuid[]) returns uuid
language plpgsql set search_path = ''
as $$
begin
  if p_account_id is null then
    return null;
  end if;
  perform private.lock_accounts(p_account_id || p_other_ids) where p_other_ids <> '{}';
  return (private.lock_account(p_account_id)).id;
end
$$;

revoke all on function private.lock_for_change from public, anon, authenticated;
grant execute on function private.lock_for_change to service_role;

create function public.preview_change(p_account_id uuid, p_function text, p_args jsonb, p_other_ids uuid[] default '{}')
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.lock_for_change(p_account_id, p_other_ids);
  v_before jsonb;
  v_after jsonb;
begin
  begin
    if v_id is null then
      -- A number that was drawn would stay used.
      insert into public.accounts (number, name) overriding system value values (0, 'Preview') returning id into v_id;
      p_args := p_args || jsonb_build_object('p_account_id', v_id);
    end if;
    v_before := private.books_to_bill(v_id);
    perform private.call_by_name(p_function, p_args);
    v_after := private.books_to_bill(v_id);
    -- Leaving the block by an exception takes its writes back, and keeps the variables.
    raise sqlstate 'TAKEB';
  exception when sqlstate 'TAKEB' then
    return jsonb_build_object(
      'before', v_before, 'after', v_after, 'lastInvoiceNumber', coalesce((select last from private.invoice_numbers), 0)
    );
  end;
end
$$;

comment on function public.preview_change is
  'Makes a change and takes it back, giving the books before and after. So a preview cannot differ from the change. One that opens an account is tried on an empty one, which it is given as p_account_id.';
revoke all on function public.preview_change from public, anon, authenticated;
grant execute on function public.preview_change to service_role;

create function public.confirm_change(
  p_account_id uuid, p_revision bigint, p_function text, p_args jsonb, p_other_ids uuid[] default '{}'
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.lock_for_change(p_account_id, p_other_ids);
begin
  if p_revision <> (select revision from private.billing_schedules where account_id = v_id) then
    return null;
  end if;
  return jsonb_build_object('result', private.call_by_name(p_function, p_args));
end
$$;

comment on function public.confirm_change is
  'Makes the change that was previewed. Null, and nothing done, if the account has changed since that revision.';
revoke all on function public.confirm_change from public, anon, authenticated;
grant execute on function public.confirm_change to service_role;

create function private.start_of_rise(p_rise jsonb) returns date
language plpgsql stable set search_path = ''
as $$
declare
  v_starts_on date := coalesce((p_rise ->> 'startsOn')::date, private.earliest_rise());
begin
  if num_nonnulls(p_rise ->> 'amountCents', p_rise ->> 'basisPoints') <> 1 then
    perform private.refuse(400, 'invalid_input', 'Give either an amount or a percentage.', 'amountCents');
  elsif extract(day from v_starts_on) <> 1
    or v_starts_on not between private.earliest_rise() and private.earliest_rise() + interval '1 year'
  then
    perform private.refuse(400, 'invalid_input', format(
      'A rise needs 30 days'' notice. Choose a 1st in the year from %s.', private.day_name(private.earliest_rise())
    ), 'startsOn');
  end if;
  return v_starts_on;
end
$$;

revoke all on function private.start_of_rise from public, anon, authenticated;
grant execute on function private.start_of_rise to service_role;

create function private.draft_rise(p_rise jsonb) returns table (
  subscription_id uuid, account_id uuid, name text, address text, plan_id uuid, starts_on date, from_cents int,
  to_cents int, is_mailed boolean, left_out_for text
)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_starts_on date := private.start_of_rise(p_rise);
  v_chosen uuid[] := array(select jsonb_array_elements_text(p_rise -> 'subscriptionIds'));
  v_excepted uuid[] := array(select jsonb_array_elements_text(p_rise -> 'exceptIds'));
begin
  return query
    with chosen as materialized (
      select s.id, s.account_id, a.name, s.address, s.end_date, a.cycle_months, a.cycle_starts_on,
        greatest(v_starts_on, private.next_unbilled_first(s)) as unbilled_on
      from public.subscriptions s join public.accounts a on a.id = s.account_id
      where s.status in ('active', 'paused') and s.archived_at is null
        and (not p_rise ? 'subscriptionIds' or s.id = any (v_chosen))
        and (not p_rise ? 'areaId' or s.area_id = (p_rise ->> 'areaId')::uuid)
    ),
    -- A rise begins with a cycle, so that no month is billed at the new price while it can still be undone.
    dated as (
      select c.*, (c.unbilled_on + make_interval(months => coalesce((apart.months % cycle_months + cycle_months) % cycle_months, 0)))::date as day
      from chosen c, lateral (
        select (
          12 * (extract(year from cycle_starts_on) - extract(year from unbilled_on))
          + extract(month from cycle_starts_on) - extract(month from unbilled_on)
        )::int as months
      ) as apart
    )
    select
      d.id, d.account_id, d.name, d.address, i.plan_id, d.day, i.price_cents,
      least(9999999, i.price_cents + rise.cents),
      exists (
        select from private.billing_contacts k
        where k.account_id = d.account_id and k.email is not null and not exists (
          select from public.subscriptions s join private.uninvited u on u.id = s.id
          where s.account_id = d.account_id and u.email = k.email
        )
      ),
      case
        when d.end_date < d.day then 'ends'
        when exists (select from public.raised_prices r where r.subscription_id = d.id and r.is_waiting) then 'rising'
        when sum(rise.cents) over (partition by d.id) = 0 then 'unraised'
        when d.id = any (v_excepted) then 'excepted'
      end
    from dated d
    join public.subscription_items i on i.subscription_id = d.id and i.ends_on is null
    cross join lateral (
      select case when i.price_cents > 0 and (not p_rise ? 'planId' or i.plan_id = (p_rise ->> 'planId')::uuid)
        then coalesce((p_rise ->> 'amountCents')::int, round(i.price_cents * (p_rise ->> 'basisPoints')::numeric / 10000)::int)
        else 0
      end as cents
    ) as rise
    where not p_rise ? 'planId' or exists (
      select from public.subscription_items held
      where held.subscription_id = d.id and held.ends_on is null and held.plan_id = (p_rise ->> 'planId')::uuid
    );
end
$$;

comment on function private.draft_rise is
  'A row for each plan that a chosen property will have by then, raised or not, so that they add up to its monthly price.';
revoke all on function private.draft_rise from public, anon, authenticated;
grant execute on function private.draft_rise to service_role;

create function public.raise_prices(p_rise jsonb, p_shown text default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '40s'
as $$
declare
  v_id uuid := gen_random_uuid();
  v_preview jsonb;
begin
  perform private.lock_accounts(array(select account_id from private.draft_rise(p_rise)));
  v_preview := public.preview_price_rise(p_rise, 0);
  if p_shown <> v_preview ->> 'shown' then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, and nothing was done. Please look at the new ones.');
  elsif v_preview -> 'monthlyCents' = '0' then
    perform private.refuse(409, 'nobody_chosen', 'This would raise nobody''s price.');
  end if;

  insert into public.price_rises (id, starts_on, amount_cents, basis_points)
  values (v_id, private.start_of_rise(p_rise), (p_rise ->> 'amountCents')::int, (p_rise ->> 'basisPoints')::int);
  insert into public.raised_prices (rise_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed)
  select v_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed
  from private.draft_rise(p_rise) where left_out_for is null;

  perform private.tell_of_rise('price-rise', v_id, array(select subscription_id from public.raised_prices where rise_id = v_id));
  return jsonb_build_object('id', v_id);
end
$$;

revoke all on function public.raise_prices from public, anon, authenticated;
grant execute on function public.raise_prices to service_role;

create function private.rise_by_account(p_id uuid, p_subscription_ids uuid[]) returns table (account_id uuid, topic text, prices jsonb)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
begin
  return query
    select s.account_id, 'rise ' || p_id || md5(string_agg(s.id::text, ' ' order by s.id)), jsonb_agg(
      jsonb_build_object('address', s.address, 'startsOn', r.starts_on, 'fromCents', from_cents, 'toCents', to_cents)
      order by s.address
    )
    from (
      select subscription_id, starts_on, sum(from_cents) as from_cents, sum(to_cents) as to_cents
      from public.raised_prices where rise_id = p_id and subscription_id = any (p_subscription_ids) group by 1, 2
    ) as r
    join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null and s.status <> 'cancelled'
    group by s.account_id;
end
$$;

revoke all on function private.rise_by_account from public, anon, authenticated;
grant execute on function private.rise_by_account to service_role;

create function private.tell_of_rise(p_kind text, p_id uuid, p_subscription_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := gen_random_uuid();
begin
  -- A bill or a preview that was worked out at the other price is now refused.
  update private.billing_schedules set revision = revision + 1
  where account_id in (select account_id from public.subscriptions where id = any (p_subscription_ids));

  perform private.tell_account(
    p_kind, v_key || account_id, account_id, jsonb_build_object('prices', prices),
    p_topic => topic, p_takes_back => p_kind = 'price-rise-undone'
  )
  from private.rise_by_account(p_id, p_subscription_ids);
end
$$;

revoke all on function private.tell_of_rise from public, anon, authenticated;
grant execute on function private.tell_of_rise to service_role;

create function private.unsent_rise_notices(p_id uuid, p_account_id uuid) returns uuid[]
language sql stable set search_path = ''
return array(
  select id from public.mail_outbox
  where status = 'queued' and attempts = 0 and kind = 'price-rise' and starts_with(topic, 'rise ' || p_id)
    and payload ->> 'accountId' in (select unnest(private.with_merged(p_account_id))::text)
);

revoke all on function private.unsent_rise_notices from public, anon, authenticated;
grant execute on function private.unsent_rise_notices to service_role;

create function private.mend_rise_notices(p_id uuid, p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notices uuid[] := private.unsent_rise_notices(p_id, p_account_id);
  v_prices jsonb := (
    select prices from private.rise_by_account(p_id, array(select id from public.subscriptions where account_id = p_account_id))
  );
begin
  if v_prices is null then
    perform private.drop_notices(v_notices);
  else
    update public.mail_outbox set payload = jsonb_set(payload, '{prices}', v_prices) where id = any (v_notices) and attempts = 0;
  end if;
end
$$;

comment on function private.mend_rise_notices is 'A notice that has yet to leave names the account''s prices as they now stand, or is dropped if none rises.';
revoke all on function private.mend_rise_notices from public, anon, authenticated;
grant execute on function private.mend_rise_notices to service_role;

create function private.correct_rise(p_subscription public.subscriptions) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.coming_rise_id(p_subscription.id);
begin
  if v_id is not null and private.unsent_rise_notices(v_id, p_subscription.account_id) <> '{}' then
    perform private.restate_rise(v_id, p_subscription.id);
    perform private.mend_rise_notices(v_id, p_subscription.account_id);
  end if;
end
$$;

comment on function private.correct_rise is
  'After a correction of plans or prices. The rise changes with its notice, or going back to the old price would bring back a rise that nobody was told of.';
revoke all on function private.correct_rise from public, anon, authenticated;
grant execute on function private.correct_rise to service_role;

create table public.price_rises (
  id uuid primary key default gen_random_uuid(),
  starts_on date not null check (extract(day from starts_on) = 1),
  amount_cents int check (amount_cents > 0),
  basis_points int check (basis_points > 0),
  announced_on date not null default private.today(),
  undone_on date,
  position bigint not null generated always as identity,
  check (num_nonnulls(amount_cents, basis_points) = 1)
);

alter table public.price_rises enable row level security;

revoke all on public.price_rises from public, anon, authenticated;
grant select on public.price_rises to authenticated;
grant select, insert, update on public.price_rises to service_role;

comment on table public.price_rises is 'A rise as it was announced. Who pays what is in raised_prices.';

create trigger record_history after insert or update on public.price_rises
  for each row execute function private.record_history('position', 'announced_on');

create table public.raised_prices (
  rise_id uuid not null references public.price_rises (id),
  subscription_id uuid not null references public.subscriptions (id),
  plan_id uuid not null references public.pricing_plans (id) on delete cascade,
  starts_on date not null,
  from_cents int not null,
  to_cents int not null check (to_cents between from_cents and 9999999),
  is_mailed boolean not null,
  is_waiting boolean not null default true,
  primary key (rise_id, subscription_id, plan_id)
);

create index on public.raised_prices (subscription_id);
create index on public.raised_prices (plan_id);
create index on public.raised_prices (starts_on) where is_waiting;

create unique index one_rise_at_a_time on public.raised_prices (subscription_id, plan_id) where is_waiting;

alter table public.raised_prices enable row level security;

revoke all on public.raised_prices from public, anon, authenticated;
grant select on public.raised_prices to authenticated;
grant select, insert, update, delete on public.raised_prices to service_role;

comment on table public.raised_prices is
  'What a rise does to each plan of each property. Until it starts it lies over the agreed price, so a change of plans can neither bring it forward nor lose it.';
comment on column public.raised_prices.from_cents is 'The rise applies only while this is still the agreed price.';

create view private.priced_items with (security_invoker) as
select i.subscription_id, i.plan_id, i.plan_name, part.*, i.pickups_per_week, i.pickup_price_cents
from public.subscription_items i
left join public.raised_prices r
  on r.is_waiting and (r.subscription_id, r.plan_id, r.from_cents) = (i.subscription_id, i.plan_id, i.price_cents)
  and (i.ends_on is null or i.ends_on >= r.starts_on)
cross join lateral (
  select i.price_cents, coalesce(r.to_cents, i.next_price_cents), i.starts_on, coalesce(r.starts_on - 1, i.ends_on)
  where (i.starts_on >= r.starts_on) is not true
  union all
  select r.to_cents, i.next_price_cents, greatest(i.starts_on, r.starts_on), i.ends_on where r.starts_on is not null
) as part (price_cents, next_price_cents, starts_on, ends_on);

revoke all on private.priced_items from public, anon, authenticated;
grant select on private.priced_items to authenticated, service_role;
comment on view private.priced_items is 'The agreed plans as billing reads them: with the rises that wait.';

create function public.start_price_rises(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_ids uuid[] := array(
    select r.subscription_id
    from public.raised_prices r
    join public.subscriptions s on s.id = r.subscription_id join public.accounts a on a.id = s.account_id
    where r.is_waiting and r.starts_on <= (select private.today()) limit p_limit
    for no key update of a skip locked
  );
begin
  if v_ids = '{}' then
    return '0';
  end if;

  with started as (
    update public.raised_prices set is_waiting = false
    where is_waiting and subscription_id = any (v_ids) and starts_on <= private.today() returning *
  ),
  raised as (
    select i.*, r.starts_on as raised_on, r.to_cents, (i.starts_on >= r.starts_on) is true as is_whole
    from started r join public.subscription_items i
      on (i.subscription_id, i.plan_id, i.price_cents) = (r.subscription_id, r.plan_id, r.from_cents)
    where (i.ends_on is null or i.ends_on >= r.starts_on) and r.to_cents > r.from_cents
  ),
  changed as (
    update public.subscription_items i
    set
      price_cents = case when r.is_whole then r.to_cents else i.price_cents end,
      ends_on = case when r.is_whole then i.ends_on else r.raised_on - 1 end,
      next_price_cents = case when r.is_whole then i.next_price_cents else r.to_cents end
    from raised r where r.id = i.id
  )
  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, starts_on, ends_on, next_price_cents, every_weeks, pickup_price_cents)
  select subscription_id, plan_id, plan_name, to_cents, pickups_per_week, raised_on, ends_on, next_price_cents, every_weeks, pickup_price_cents
  from raised where not is_whole;
  return to_jsonb(cardinality(v_ids));
end
$$;

comment on function public.start_price_rises is 'Makes the raised prices the agreed ones. No bill waits for it.';
revoke all on function public.start_price_rises from public, anon, authenticated;
grant execute on function public.start_price_rises to service_role;

create function private.earliest_rise() returns date
language sql stable set search_path = ''
return (date_trunc('month', (private.today() + 29)::timestamp) + interval '1 month')::date;

comment on function private.earliest_rise is 'The first 1st that is at least 30 days away.';
revoke all on function private.earliest_rise from public, anon, authenticated;
grant execute on function private.earliest_rise to authenticated, service_role;

create function public.get_offer(p_plan_keys text[], p_code text default null, p_account_id uuid default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  -- A semicolon parts two keys, unless it is in a plan's own name.
  v_keys text[] := array(
    select btrim(part)
    from unnest(p_plan_keys) as given, unnest(
      case
        when given in (select key from public.pricing_plans) or given !~ '[^; ]' then array[given]
        else string_to_array(given, ';')
      end
    ) as part
    where btrim(part) <> ''
  );
  v_unknown text := (
    select unnest(v_keys) except select key from public.pricing_plans where is_active and not is_office_only limit 1
  );
begin
  if v_unknown is not null then
    perform private.refuse(
      400, 'unknown_plan', format('The plan "%s" is not on offer. Please choose again.', v_unknown), 'plans'
    );
  end if;
  return public.get_site() || jsonb_build_object('plans', (
    select jsonb_agg(
      jsonb_build_object(
        'planId', id, 'name', name, 'priceCents', (price * 100)::int, 'pickupsPerWeek', pickups_per_week,
        'pickupPriceCents', (pickup_price * 100)::int
      )
      order by price, name
    )
    from public.pricing_plans where is_active and key = any (v_keys)
  ), 'code', case when p_code is not null then private.code_offer(p_code, p_account_id) end);
end
$$;

comment on function public.get_offer is 'The prices, the fee, the time and what a code gives, from which a quote is made.';
revoke all on function public.get_offer from public, anon, authenticated;
grant execute on function public.get_offer to service_role;

create function private.rival_signups(p_signup public.subscriptions) returns setof public.subscriptions
language sql stable set search_path = ''
as $$
  select * from public.subscriptions
  where status = 'pending' and source = 'signup' and archived_at is null and (
    draft_id = p_signup.draft_id
    or (customer_id = p_signup.customer_id and quote #> '{credit,code}' = p_signup.quote #> '{credit,code}')
    or (private.words(address) = private.words(p_signup.address) and (
      customer_id = p_signup.customer_id
      or (private.words(first_name || last_name), phone) = (private.words(p_signup.first_name || p_signup.last_name), p_signup.phone)
    ))
  )
$$;

comment on function private.rival_signups is 'Earlier tries at the same signup: from the same form, or by the same person at that address or with that code.';
revoke all on function private.rival_signups from public, anon, authenticated;
grant execute on function private.rival_signups to service_role;

create function private.is_served_already(p_signup public.subscriptions) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions s
  where s.id is distinct from p_signup.id and (s.customer_id = p_signup.customer_id or s.account_id = p_signup.account_id)
    and private.words(s.address) = private.words(p_signup.address)
    and s.status in ('active', 'paused') and s.archived_at is null and not s.is_unpaid_checkout
    and (s.end_date is null or s.end_date >= p_signup.start_date)
);

revoke all on function private.is_served_already from public, anon, authenticated;
grant execute on function private.is_served_already to service_role;

create function public.start_signup(p_signup jsonb, p_plans jsonb, p_first_invoice jsonb, p_consent text)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_signup public.subscriptions := jsonb_populate_record(null::public.subscriptions, private.as_columns(p_signup));
  v_address public.service_addresses := jsonb_populate_record(null::public.service_addresses, p_signup);
  v_account public.accounts;
  v_attempt public.card_attempts;
  v_in_the_way jsonb;
begin
  if v_signup.area_id not in (select id from public.service_areas where is_active) then
    perform private.refuse(400, 'unknown_area', 'That area is not served. Please choose again.', 'areaId');
  end if;

  perform pg_advisory_xact_lock(hashtextextended(p_signup ->> 'email', 0));
  v_signup.customer_id := private.customer_for(p_signup ->> 'email');
  if v_signup.account_id is not null then
    v_account := private.lock_account(v_signup.account_id);
    -- A visitor is never told this: it would show who is a customer.
    if private.is_served_already(v_signup) then
      perform private.refuse(409, 'already_served', 'You already have a subscription at this address.', 'address');
    end if;
  end if;

  select t.* into v_attempt
  from private.rival_signups(v_signup) s left join public.card_attempts t on t.subscription_id = s.id and t.status = 'open'
  where private.is_same_signup(s, v_signup, v_address) and (t.id is not null or not s.is_unpaid_checkout);
  if found then
    return jsonb_build_object('attempt', case when v_attempt.id is not null then private.attempt_json(v_attempt) end);
  end if;

  select jsonb_agg(private.attempt_json(t)) into v_in_the_way from public.card_attempts t
  where status = 'open' and (
    subscription_id in (select id from private.rival_signups(v_signup))
    or (v_signup.is_unpaid_checkout and id in (select id from private.open_attempts(v_account.id)))
  );
  if v_in_the_way is not null then
    return jsonb_build_object('inTheWay', v_in_the_way);
  end if;

  perform public.set_status(id, 'cancelled', p_is_deleted => true) from private.rival_signups(v_signup)
  where is_unpaid_checkout or draft_id = v_signup.draft_id;
  v_signup := private.store_signup(v_signup, v_address, p_plans);
  perform private.hold_code(v_signup, p_is_visitor => v_account.id is null) where v_signup.quote ? 'credit';

  if not v_signup.is_unpaid_checkout then
    perform private.mail_new_signup(v_signup.id);
    -- Anyone can sign up under any address, so this repeats nothing that they typed.
    perform private.queue_mail('signup-received', v_signup.id::text, p_signup ->> 'email', v_signup.id, jsonb_build_object(
      'plans', jsonb_agg(plan_name order by price_cents, plan_name), 'monthlyPriceCents', sum(price_cents), 'startDate', v_signup.start_date
    ))
    from public.subscription_items where subscription_id = v_signup.id;
    perform private.alert_office(v_signup.account_id, 'twin', 'This signup repeats a subscription that is already in service.')
    where private.is_served_already(v_signup);
    return '{}';
  end if;

  insert into public.card_attempts
    (account_id, purpose, amount_cents, subscription_id, first_invoice, consent, stripe_customer_id)
  values (
    v_signup.account_id, 'signup', (v_signup.quote ->> 'dueTodayCents')::int, v_signup.id, p_first_invoice, p_consent,
    case when v_account.billing_method = 'card' then v_account.stripe_customer_id end
  )
  returning * into v_attempt;
  return jsonb_build_object('attempt', private.attempt_json(v_attempt));
end
$$;

comment on function public.start_signup is
  'Gives the attempt that pays for the signup, or for an identical one; or the open pages that must be closed first; or, with no Stripe key, nothing.';
revoke all on function public.start_signup from public, anon, authenticated;
grant execute on function public.start_signup to service_role;

create function private.store_signup(p_signup public.subscriptions, p_address public.service_addresses, p_plans jsonb)
returns public.subscriptions
language plpgsql set search_path = ''
as $$
declare
  v_stored public.subscriptions;
begin
  with added as (
    insert into public.subscriptions (
      account_id, customer_id, first_name, last_name, phone, address, area_id, start_date,
      is_unpaid_checkout, agree_to_terms, accepted_terms, quote, draft_id
    )
    select
      account_id, customer_id, first_name, last_name, phone, address, area_id, start_date,
      is_unpaid_checkout, agree_to_terms, accepted_terms, quote, draft_id
    from (select (p_signup).*) as given
    returning *
  ),
  addressed as (
    insert into public.service_addresses (subscription_id, instructions, estate)
    select id, p_address.instructions, p_address.estate from added
  )
  select * into v_stored from added;

  insert into public.subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, every_weeks, pickup_price_cents)
  select v_stored.id, p.id, quoted.name, quoted."priceCents", p.pickups_per_week, p.every_weeks, quoted."pickupPriceCents"
  from jsonb_to_recordset(p_plans) as quoted ("planId" uuid, name text, "priceCents" int, "pickupPriceCents" int)
  join public.pricing_plans p on p.id = quoted."planId";
  return v_stored;
end
$$;

revoke all on function private.store_signup from public, anon, authenticated;
grant execute on function private.store_signup to service_role;

create function private.statement_json(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (
      select private.statement_summary(s) || jsonb_build_object(
        'accountNumber', (select number from public.accounts where id = s.account_id),
        'billTo', jsonb_build_object('name', s.name, 'address', s.address),
        'poNumber', s.po_number,
        'lateFrom', printed.late_from,
        'lateFeeCents', printed.late_fee_cents,
        'stormGrace', private.storm_grace(private.present_account_id(s.account_id), printed.late_from),
        'byCard', s.by_card,
        'lastStatementCents', s.previous_balance_cents - activity.cents,
        'activity', activity.json,
        'invoices', printed.json
      )
      from public.statements s
      cross join lateral (
        select
          min(late_from) as late_from, min(late_fee_cents) as late_fee_cents,
          jsonb_agg((select json from private.invoice_json j where j.id = i.id) order by number) as json
        from public.invoices i where statement_id = s.id
      ) as printed
      cross join lateral (
        select
          coalesce(sum(l.amount_cents), 0) as cents,
          coalesce(jsonb_agg(private.entry_json(l) order by l.booked_on, l.position), '[]') as json
        from public.entries e join private.ledger l using (id)
        where e.account_id = s.account_id and e.position <= s.last_entry_position
          and e.position > coalesce((
            select last_entry_position from public.statements
            where account_id = s.account_id and position < s.position order by position desc limit 1
          ), 0)
          and not exists (select from public.invoices i where i.id = e.id and i.statement_id is not null)
      ) as activity
      where s.id = p_id
    ),
    'statement'
  );
end
$$;

revoke all on function private.statement_json from public, anon, authenticated;
grant execute on function private.statement_json to authenticated;

create function private.statement_page(p_account_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_ids uuid[] := private.with_merged(p_account_id);
begin
  return (
    select jsonb_build_object(
      'total', (select count(*) from public.statements where account_id = any (v_ids)),
      'rows', coalesce(jsonb_agg(private.statement_summary(s) order by issued_on desc, position desc), '[]')
    )
    from public.statements s
    where id in (
      select id from public.statements where account_id = any (v_ids)
      order by issued_on desc, position desc limit p_limit offset p_offset
    )
  );
end
$$;

revoke all on function private.statement_page from public, anon, authenticated;
grant execute on function private.statement_page to authenticated;

create function public.list_statements(p_account_id uuid, p_limit int default null, p_offset int default 0)
returns jsonb
language sql stable set search_path = ''
as $$ select private.statement_page(private.office_account_id(p_account_id), p_limit, p_offset) $$;

revoke all on function public.list_statements from public, anon, authenticated;
grant execute on function public.list_statements to authenticated;

create function public.list_own_statements(
  p_account_id uuid default null, p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.statement_page(private.own_account_id(p_account_id, p_subscription_id), p_limit, p_offset) $$;

revoke all on function public.list_own_statements from public, anon, authenticated;
grant execute on function public.list_own_statements to authenticated;

create function public.get_own_statement(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select private.statement_json(p_id);
$$;

revoke all on function public.get_own_statement from public, anon, authenticated;
grant execute on function public.get_own_statement to authenticated;

create table public.statements (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  account_id uuid not null references public.accounts (id),
  issued_on date not null,
  due_on date not null,
  previous_balance_cents bigint not null,
  new_charges_cents bigint not null,
  last_entry_position bigint not null,
  name text not null,
  address text not null,
  by_card boolean not null,
  late_from date not null,
  lateness public.lateness not null default 'waiting',
  late_fee_id uuid references public.charges (id),
  card_tried_on date,
  card_declined_on date,
  po_number text,
  printed_at timestamptz
);

create index on public.statements (account_id, position);
create index on public.statements (issued_on, position);
create index on public.statements (account_id) where lateness in ('waiting', 'late');
create index on public.statements (late_fee_id) where late_fee_id is not null;

alter table public.statements enable row level security;

revoke all on public.statements from public, anon, authenticated;
grant select on public.statements to authenticated;
grant select, insert, update (late_from, lateness, late_fee_id, card_tried_on, card_declined_on, printed_at)
  on public.statements to service_role;

comment on table public.statements is
  'What an account is sent on a billing day: one mail, one card charge, one late fee at most.';
comment on column public.statements.last_entry_position is 'The last entry that the previous balance includes.';
comment on column public.statements.late_from is
  'When lateness is judged. It is later than the invoices say after a storm, or if the card was first tried late.';
comment on column public.statements.lateness is 'Spared is late without a fee, for good.';

create function private.first_late_day(p_due_on date) returns date
language sql immutable set search_path = ''
return p_due_on + 6;

comment on function private.first_late_day is 'The day after the five days of grace.';
revoke all on function private.first_late_day from public, anon, authenticated;
grant execute on function private.first_late_day to service_role;

create function private.post_invoice(p_statement public.statements, p_draft jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := gen_random_uuid();
  v_number int;
  v_subscription public.subscriptions;
  v_address text;
  v_total_cents int := (select sum((line ->> 'amountCents')::int) from jsonb_array_elements(p_draft -> 'lines') as line);
begin
  select * into v_subscription from public.subscriptions where id = (p_draft ->> 'subscriptionId')::uuid;
  v_address := coalesce(v_subscription.address, p_draft ->> 'address', (
    select address from public.invoices
    where account_id = any (private.with_merged(p_statement.account_id)) and subscription_id is null
    order by number desc limit 1
  ), p_statement.address);

  insert into private.invoice_numbers as n (last) values (1001)
  on conflict (id) do update set last = n.last + 1
  returning last into v_number;

  insert into public.entries (id, account_id, kind, booked_on, amount_cents, description, once_key)
  values (
    v_id, p_statement.account_id, 'invoice', p_statement.issued_on, v_total_cents,
    format('Invoice %s, %s', v_number, v_address), p_draft ->> 'onceKey'
  );

  insert into public.invoices (
    id, number, account_id, subscription_id, statement_id, issued_on, due_on, late_from, late_fee_cents,
    total_cents, by_card, name, address, email
  )
  select
    v_id, v_number, p_statement.account_id, v_subscription.id, p_statement.id, p_statement.issued_on,
    p_statement.due_on, p_statement.late_from, late_fee_cents, v_total_cents, p_statement.by_card,
    p_statement.name, v_address,
    (select email from private.billing_contacts k where k.account_id = f.account_id order by position limit 1)
  from private.account_fees f where account_id = p_statement.account_id;

  insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
  select v_id, place, kind, description, "amountCents", "chargeId"
  from rows from (
    jsonb_to_recordset(p_draft -> 'lines') as (kind public.line_kind, description text, "amountCents" int, "chargeId" uuid)
  ) with ordinality as line (kind, description, "amountCents", "chargeId", place);

  insert into public.billed_periods (subscription_id, invoice_id, starts_on, ends_on, amount_cents)
  select v_subscription.id, v_id, "from", through, "amountCents"
  from jsonb_to_recordset(p_draft -> 'periods') as period ("from" date, through date, "amountCents" int);
  return v_id;
end
$$;

comment on function private.post_invoice is
  'Takes a draft {subscriptionId, lines, periods} from the pricing rules, and the statement whose dates and name it gets. A one-off job has {address, onceKey, lines}, and a fee on it takes the last job''s address.';
revoke all on function private.post_invoice from public, anon, authenticated;
grant execute on function private.post_invoice to service_role;

create function private.new_statement(p_account public.accounts, p_drafts jsonb) returns public.statements
language plpgsql stable set search_path = ''
as $$
declare
  v_statement public.statements;
begin
  v_statement.account_id := p_account.id;
  v_statement.issued_on := private.today();
  v_statement.due_on := v_statement.issued_on + p_account.due_days;
  v_statement.name := p_account.name;
  v_statement.po_number := p_account.po_number;
  v_statement.by_card := p_account.billing_method = 'card';

  -- The days of grace do not run before service has begun.
  select
    private.first_late_day(greatest(v_statement.due_on, min(s.start_date))),
    coalesce(
      p_account.mailing_address,
      (array_agg(s.address order by s.created_at))[1],
      (select address from public.statements where account_id = p_account.id order by position desc limit 1),
      p_drafts #>> '{0,address}',
      ''
    )
  into v_statement.late_from, v_statement.address
  from jsonb_to_recordset(p_drafts) as draft ("subscriptionId" uuid)
  join public.subscriptions s on s.id = draft."subscriptionId";
  return v_statement;
end
$$;

comment on function private.new_statement is 'The dates and the addressee of a statement issued today. Stores nothing.';
revoke all on function private.new_statement from public, anon, authenticated;
grant execute on function private.new_statement to service_role;

create function private.issue_statement(p_statement public.statements, p_drafts jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_statement public.statements;
  v_draft jsonb;
begin
  insert into public.statements (
    account_id, issued_on, due_on, late_from, name, address, po_number, by_card,
    previous_balance_cents, new_charges_cents, last_entry_position
  )
  values (
    p_statement.account_id, p_statement.issued_on, p_statement.due_on, p_statement.late_from,
    p_statement.name, p_statement.address, p_statement.po_number, p_statement.by_card,
    private.balance(p_statement.account_id),
    (select sum(cents::int) from jsonb_path_query(p_drafts, '$[*].lines[*].amountCents') as cents),
    (select coalesce(max(position), 0) from public.entries where account_id = p_statement.account_id)
  )
  returning * into v_statement;

  for v_draft in select jsonb_array_elements(p_drafts) loop
    perform private.post_invoice(v_statement, v_draft);
  end loop;
  return v_statement.id;
end
$$;

revoke all on function private.issue_statement from public, anon, authenticated;
grant execute on function private.issue_statement to service_role;

create function private.send_statement(p_account public.accounts, p_drafts jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.issue_statement(private.new_statement(p_account, p_drafts), p_drafts);
begin
  perform private.apply_money(p_account.id);
  perform private.mail_statement(v_id);
end
$$;

revoke all on function private.send_statement from public, anon, authenticated;
grant execute on function private.send_statement to service_role;

create function private.require_service(p_subscription public.subscriptions) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if p_subscription.status in ('pending', 'cancelled') then
    perform private.refuse(409, 'not_in_service', case p_subscription.status
      when 'pending' then 'This subscription has not started yet.' else 'This subscription has ended.'
    end);
  end if;
end
$$;

revoke all on function private.require_service from public, anon, authenticated;
grant execute on function private.require_service to service_role;

create function private.change_status(p_old public.subscriptions, p_status public.subscription_status) returns void
language plpgsql set search_path = ''
as $$
declare
  v_had_service boolean := p_old.had_service or (p_old.status = 'active' and p_old.start_date < private.today());
  v_cause text := gen_random_uuid();
begin
  if p_status = 'active' and private.give_code_credit(p_old) is not null then
    perform private.apply_money(p_old.account_id);
  end if;

  update public.subscriptions
  set
    status = p_status,
    had_service = v_had_service,
    is_unpaid_checkout = is_unpaid_checkout and p_status <> 'active',
    end_date = case
      when p_status = 'cancelled' and end_date >= private.today() then null
      when p_old.status <> 'cancelled' then end_date
    end
  where id = p_old.id;

  if p_status = 'active' then
    perform private.restart_billing(p_old);
    perform private.mail_customer('welcome', p_old.id::text, p_old.id, jsonb_build_object(
      'plans', for_customer -> 'plans', 'schedule', private.first_pickup_facts(p_old.id),
      'monthlyPriceCents', (select sum(price_cents) from public.subscription_items where subscription_id = p_old.id and ends_on is null),
      'creditCents', (select nullif(amount_cents, 0) from public.code_uses where subscription_id = p_old.id),
      'chargedCents', (
        select total_cents - coalesce((p_old.quote #>> '{credit,todayCents}')::int, 0)
        from public.invoices where subscription_id = p_old.id and by_card and p_old.is_unpaid_checkout limit 1
      )
    ))
    from private.subscription_json where id = p_old.id and not v_had_service;
    perform private.mail_customer('service-resumed', v_cause, p_old.id, p_topic => 'service', p_takes_back => true)
    where v_had_service and p_old.status = 'cancelled';
  elsif p_status = 'cancelled' then
    delete from public.moves where subscription_id = p_old.id;
    perform private.mail_customer('service-ended', v_cause, p_old.id, p_topic => 'service')
    where v_had_service or p_old.status = 'active';
  end if;
end
$$;

revoke all on function private.change_status from public, anon, authenticated;
grant execute on function private.change_status to service_role;

create function public.set_status(
  p_id uuid, p_status public.subscription_status, p_is_deleted boolean default false,
  p_reason public.leaving_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  update public.subscriptions set leaving_reason = p_reason
  where id = p_id and p_reason is not null and p_status = 'cancelled' and status <> 'cancelled';
  perform private.change_status(v_subscription, p_status) where v_subscription.status <> p_status;
  update public.subscriptions set archived_at = private.now() where id = p_id and p_is_deleted;
end
$$;

revoke all on function public.set_status from public, anon, authenticated;
grant execute on function public.set_status to service_role;

create function public.set_notice(
  p_id uuid, p_end_date date default null, p_last_charge jsonb default null, p_reason public.leaving_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  perform private.require_service(v_subscription);
  if (v_subscription.end_date is null) = (p_end_date is null) then
    return;
  end if;
  update public.subscriptions set end_date = p_end_date, leaving_reason = p_reason where id = p_id;
  perform private.mail_customer(
    case when p_end_date is null then 'notice-withdrawn' else 'notice' end, gen_random_uuid()::text, p_id,
    jsonb_build_object('endDate', p_end_date, 'lastCharge', p_last_charge), 'notice', p_end_date is null
  );
end
$$;

comment on function public.set_notice is 'Gives notice or, with no end date, withdraws it. A notice that stands is not moved.';
revoke all on function public.set_notice from public, anon, authenticated;
grant execute on function public.set_notice to service_role;

create table private.checkout_stops (
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  marks int not null default 1,
  is_settled boolean not null default false,
  charge_id uuid references public.charges (id),
  primary key (subscription_id, date)
);

create index on private.checkout_stops (date) where not is_settled;
create index on private.checkout_stops (charge_id);

alter table private.checkout_stops enable row level security;

create policy "Only the secret key charges" on private.checkout_stops to service_role using (true);

revoke all on private.checkout_stops from public, anon, authenticated;
grant select, update on private.checkout_stops to service_role;

comment on table private.checkout_stops is
  'Marked stops that may have been for a checkout. Only the schedule knows, so a job asks it, and charges or takes the charge back.';
comment on column private.checkout_stops.marks is 'Rises with each mark, so that a price worked out before it is refused.';

create function private.note_checkout_stop() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.checkout_stops as s (subscription_id, date)
  select new.subscription_id, new.date
  where exists (
    select from public.checkouts
    where subscription_id = new.subscription_id and date between new.date - private.schedule_reach() and new.date
  ) or exists (select from private.checkout_stops where (subscription_id, date) = (new.subscription_id, new.date))
  on conflict (subscription_id, date) do update set marks = s.marks + 1, is_settled = false;
  return null;
end
$$;

revoke all on function private.note_checkout_stop from public, anon, authenticated;

create trigger note_checkout_stop after insert on public.taps
  for each row when (new.type in ('done', 'not_collected', 'undo')) execute function private.note_checkout_stop();

create function public.settle_checkout(p_subscription_id uuid, p_date date, p_marks int, p_price_cents int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_charge_id uuid;
begin
  select charge_id into v_charge_id from private.checkout_stops
  where (subscription_id, date, marks) = (p_subscription_id, p_date, p_marks) and not is_settled for no key update;
  if not found then
    return;
  end if;

  if p_price_cents = 0 then
    perform private.waive_charge(v_charge_id);
    v_charge_id := null;
  elsif v_charge_id is null and private.former_owner_at(p_subscription_id, private.island_instant(p_date + 1)) is null then
    v_charge_id := private.add_charge(
      p_subscription_id, p_price_cents, 'Checkout pickup, ' || to_char(p_date, 'FMMonth FMDD'), format('checkout %s %s', p_date, p_marks)
    );
  end if;
  update private.checkout_stops set is_settled = true, charge_id = v_charge_id where (subscription_id, date) = (p_subscription_id, p_date);
end
$$;

comment on function public.settle_checkout is 'A stop has one charge at most. A tap that arrives after the property was sold charges nobody.';
revoke all on function public.settle_checkout from public, anon, authenticated;
grant execute on function public.settle_checkout to service_role;

create table public.checkouts (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  price_cents int not null check (price_cents between 0 and 9999999),
  is_skipped boolean not null default false,
  unique (subscription_id, date)
);

alter table public.checkouts enable row level security;

revoke all on public.checkouts from public, anon, authenticated;
grant select on public.checkouts to authenticated;
grant select, insert, update, delete on public.checkouts to service_role;

comment on table public.checkouts is 'The days on which guests leave a property, from all its calendars together. Its booking has the same id.';
comment on column public.checkouts.price_cents is 'The lowest among the calendars that show it. A regular day costs nothing more.';
comment on column public.checkouts.is_skipped is 'Someone has said that it needs no pickup.';

create trigger record_history after update of is_skipped on public.checkouts
  for each row execute function private.record_history();

create function private.first_unvisited_day(p_subscription_id uuid) returns date
language sql stable set search_path = ''
return private.today() + exists (
  select from public.pickups where subscription_id = p_subscription_id and date = private.today() and outcome is not null
)::int;

revoke all on function private.first_unvisited_day from public, anon, authenticated;
grant execute on function private.first_unvisited_day to authenticated, service_role;

create function private.first_checkout_day(p_subscription_id uuid) returns date
language sql stable set search_path = ''
return greatest(private.first_unvisited_day(p_subscription_id), private.island_date(private.now() + interval '12 hours'));

comment on function private.first_checkout_day is 'A checkout that is first heard of on its own day is booked until noon, while the truck can still come.';
revoke all on function private.first_checkout_day from public, anon, authenticated;
grant execute on function private.first_checkout_day to authenticated, service_role;

create function private.book_checkouts(p_subscription_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_from date := private.first_unvisited_day(p_subscription_id);
begin
  -- Two calendars of one property are read at once.
  perform from public.route_stops where subscription_id = p_subscription_id for no key update;

  with shown as (
    select day, min(price_cents) as price_cents from public.rental_calendars, unnest(checkout_days) as day
    where subscription_id = p_subscription_id and day >= v_from group by day
  ),
  cancelled as (
    delete from public.checkouts where subscription_id = p_subscription_id and date >= v_from and date not in (select day from shown)
  )
  insert into public.checkouts as c (subscription_id, date, price_cents)
  select p_subscription_id, day, price_cents from shown where day >= private.first_checkout_day(p_subscription_id)
  on conflict (subscription_id, date) do update set price_cents = excluded.price_cents where c.price_cents <> excluded.price_cents;

  delete from public.bookings b
  where subscription_id = p_subscription_id and kind = 'checkout' and date >= v_from
    and not exists (select from public.checkouts c where c.id = b.id and not is_skipped);

  -- No page looks further ahead, and every booking weighs on the board and the driver's day.
  insert into public.bookings (id, subscription_id, kind, date, working_days)
  select c.id, p_subscription_id, 'checkout', date, working_days from public.checkouts c, public.settings
  where subscription_id = p_subscription_id and date between v_from and private.today() + 70 and not is_skipped
  on conflict do nothing;
end
$$;

comment on function private.book_checkouts is 'Makes the checkouts to come, and their bookings, what the calendars last said.';
revoke all on function private.book_checkouts from public, anon, authenticated;
grant execute on function private.book_checkouts to service_role;

create function public.skip_checkout(p_subscription_id uuid, p_date date, p_is_skipped boolean) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.checkouts set is_skipped = p_is_skipped where subscription_id = p_subscription_id and date = p_date;
  if not found then
    perform private.refuse(404, 'not_found', 'No calendar shows a checkout on that day.');
  elsif p_date < private.first_unvisited_day(p_subscription_id) then
    perform private.refuse(409, 'too_late', 'That day has passed, or the truck has been.');
  end if;
  perform private.book_checkouts(p_subscription_id);
end
$$;

revoke all on function public.skip_checkout from public, anon, authenticated;
grant execute on function public.skip_checkout to service_role;

create function private.checkouts_between(p_subscription_id uuid, p_from date, p_to date) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(jsonb_build_object('date', date, 'priceCents', price_cents, 'isSkipped', is_skipped) order by date), '[]')
  from public.checkouts where subscription_id = p_subscription_id and date between p_from and p_to
$$;

revoke all on function private.checkouts_between from public, anon, authenticated;
grant execute on function private.checkouts_between to authenticated, service_role;

create function private.clear_calendar_alert(p_id uuid) returns void
language sql set search_path = ''
as $$ delete from public.billing_alerts where once_key = 'calendar ' || p_id $$;

revoke all on function private.clear_calendar_alert from public, anon, authenticated;
grant execute on function private.clear_calendar_alert to service_role;

create function private.warn_of_calendar(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_calendar jsonb := private.rental_calendar(p_id);
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = (v_calendar ->> 'subscriptionId')::uuid);
begin
  insert into public.billing_alerts (account_id, subscription_id, once_key, message)
  select v_subscription.account_id, v_subscription.id, 'calendar ' || p_id, format(
    'The %s calendar of %s has not been read for hours, so new stays book no pickup. %s',
    v_calendar ->> 'source', v_subscription.address, v_calendar ->> 'problem'
  )
  where (v_calendar -> 'isFailing')::boolean
  on conflict do nothing;
  if found then
    perform private.mail_customer('calendar-failing', gen_random_uuid()::text, v_subscription.id, v_calendar - 'id');
  end if;
end
$$;

comment on function private.warn_of_calendar is 'Tells the office and the billing contacts of a problem that has lasted, once.';
revoke all on function private.warn_of_calendar from public, anon, authenticated;
grant execute on function private.warn_of_calendar to service_role;

create function public.mail_pickup_records(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  -- From noon on the 1st, when the taps of a phone that was out of signal have come in.
  v_month date := date_trunc('month', private.island_date(private.now() - interval '12 hours')::timestamp);
  v_past date := v_month - interval '1 month';
  v_ids uuid[] := array(
    select distinct s.account_id from public.rental_calendars c join public.subscriptions s on s.id = c.subscription_id
    where c.recorded_month < v_month limit p_limit
  );
begin
  perform private.tell_account('pickup-records', account_id || ' ' || v_past, account_id, jsonb_build_object(
    'month', v_past, 'properties', jsonb_agg(jsonb_build_object('address', address, 'collected', collected) order by address)
  ))
  from (
    select s.account_id, s.address, count(*) as collected
    from public.subscriptions s join public.pickups p on p.subscription_id = s.id
    where s.account_id = any (v_ids) and s.archived_at is null and p.outcome = 'collected' and p.date >= v_past and p.date < v_month
      and private.former_owner_at(s.id, private.island_instant(p.date + 1)) is null
    group by s.id
  ) as served
  group by account_id;

  update public.rental_calendars set recorded_month = v_month
  where recorded_month < v_month and subscription_id in (select id from public.subscriptions where account_id = any (v_ids));
  return to_jsonb(cardinality(v_ids));
end
$$;

comment on function public.mail_pickup_records is 'Tells each account that has a calendar that last month''s records are ready.';
revoke all on function public.mail_pickup_records from public, anon, authenticated;
grant execute on function public.mail_pickup_records to service_role;

create table public.rental_calendars (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  secret_url text not null check (char_length(secret_url) <= 2000),
  source text not null,
  price_cents int not null check (price_cents between 0 and 9999999),
  checkout_days date[] not null default '{}',
  read_at timestamptz not null default private.now(),
  next_read_at timestamptz not null default private.now() + interval '1 hour',
  problem text,
  problem_since timestamptz,
  recorded_month date not null default date_trunc('month', private.today()::timestamp)::date,
  created_at timestamptz not null default private.now(),
  check ((problem is null) = (problem_since is null))
);

create unique index rental_calendars_once on public.rental_calendars (subscription_id, md5(secret_url));

create index on public.rental_calendars (next_read_at);

alter table public.rental_calendars enable row level security;

revoke all on public.rental_calendars from public, anon, authenticated;
grant select (id, subscription_id, source, price_cents, checkout_days, read_at, problem, problem_since, created_at)
  on public.rental_calendars to authenticated;
grant select, insert, update, delete on public.rental_calendars to service_role;

comment on table public.rental_calendars is
  'A booking site''s calendar for one property. Of its stays only the checkout days are kept, and never a guest''s name.';
comment on column public.rental_calendars.secret_url is 'Whoever has it can read the guests'' names, so no caller''s token reads it.';
comment on column public.rental_calendars.checkout_days is 'As of the last read that was believed.';
comment on column public.rental_calendars.read_at is 'The last read that was believed.';
comment on column public.rental_calendars.problem is 'Why the reads since then were not: "empty", or a sentence.';
comment on column public.rental_calendars.recorded_month is 'The records of the months before this one have been mailed.';

create trigger record_history after insert or update of price_cents or delete on public.rental_calendars
  for each row execute function private.record_history(
    'subscription_id', 'secret_url', 'checkout_days', 'read_at', 'next_read_at', 'problem', 'problem_since', 'recorded_month'
  );

create view private.calendar_json with (security_invoker) as
select id, subscription_id, created_at, jsonb_build_object(
  'id', id,
  'subscriptionId', subscription_id,
  'source', source,
  'priceCents', price_cents,
  'comingCheckouts', (select count(*) from unnest(checkout_days) as day where day >= private.today()),
  'readAt', read_at,
  'problem', case when problem = 'empty' then 'The calendar came back empty.' else problem end,
  'isEmpty', problem is not distinct from 'empty',
  'isFailing', (problem_since <= private.now() - interval '6 hours') is true
) as json
from public.rental_calendars;

revoke all on private.calendar_json from public, anon, authenticated;
grant select on private.calendar_json to authenticated, service_role;

create function public.list_calendars(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_route_stop(p_subscription_id);
  select coalesce(jsonb_agg(json order by created_at, id), '[]') from private.calendar_json where subscription_id = p_subscription_id;
$$;

revoke all on function public.list_calendars from public, anon, authenticated;
grant execute on function public.list_calendars to authenticated;

create function public.list_own_calendars() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg(json order by created_at, id), '[]') from private.calendar_json;
$$;

revoke all on function public.list_own_calendars from public, anon, authenticated;
grant execute on function public.list_own_calendars to authenticated;

create function private.rental_calendar(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select json from private.calendar_json where id = p_id), 'calendar') $$;

revoke all on function private.rental_calendar from public, anon, authenticated;
grant execute on function private.rental_calendar to authenticated, service_role;

create function public.add_calendar(p_subscription_id uuid, p_url text, p_source text, p_price_cents int, p_stays jsonb)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.require_service(private.lock_subscription(p_subscription_id));
  insert into public.rental_calendars (subscription_id, secret_url, source, price_cents)
  values (p_subscription_id, p_url, p_source, p_price_cents)
  on conflict (subscription_id, md5(secret_url)) do update set price_cents = excluded.price_cents
  returning id into v_id;

  if (select count(*) from public.rental_calendars where subscription_id = p_subscription_id) > 8 then
    perform private.refuse(409, 'too_many_calendars', 'A property can have eight calendars. Remove one first.');
  end if;
  return public.store_calendar_read(v_id, p_stays, null);
end
$$;

comment on function public.add_calendar is 'The same address again is the same calendar.';
revoke all on function public.add_calendar from public, anon, authenticated;
grant execute on function public.add_calendar to service_role;

create function public.set_calendar_price(p_id uuid, p_price_cents int) returns jsonb
language sql set search_path = ''
as $$
  update public.rental_calendars set price_cents = p_price_cents where id = p_id;
  select private.book_checkouts(subscription_id) from public.rental_calendars where id = p_id;
  select private.rental_calendar(p_id);
$$;

revoke all on function public.set_calendar_price from public, anon, authenticated;
grant execute on function public.set_calendar_price to service_role;

create function public.remove_calendar(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription_id uuid;
begin
  delete from public.rental_calendars where id = p_id returning subscription_id into v_subscription_id;
  perform private.clear_calendar_alert(p_id);
  perform private.book_checkouts(v_subscription_id) where v_subscription_id is not null;
end
$$;

revoke all on function public.remove_calendar from public, anon, authenticated;
grant execute on function public.remove_calendar to service_role;

create function private.remove_former_owners_calendars() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform public.remove_calendar(id) from public.rental_calendars where subscription_id = new.subscription_id;
  return null;
end
$$;

comment on function private.remove_former_owners_calendars is 'A new owner has agreed to no pickups after checkouts, nor to their price.';
revoke all on function private.remove_former_owners_calendars from public, anon, authenticated;

create trigger remove_calendars after insert on private.former_owners
  for each row execute function private.remove_former_owners_calendars();

create function private.areas_json(p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name) order by position), '[]')
  from public.service_areas where id = any (p_ids)
);

revoke all on function private.areas_json from public, anon, authenticated;
grant execute on function private.areas_json to authenticated, service_role;

create function private.closure_terms(p_closure public.closures) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_closure.id,
  'from', p_closure.starts_on,
  'to', p_closure.ends_on,
  'moveTo', p_closure.move_to,
  'slideDays', p_closure.slide_days,
  'areaIds', p_closure.area_ids,
  'areas', private.areas_json(p_closure.area_ids),
  'message', p_closure.message,
  'creditCents', p_closure.credit_cents,
  'createdAt', p_closure.created_at,
  'stormId', p_closure.storm_id,
  'isOpenEnded', p_closure.closed_through = 'infinity'
);

revoke all on function private.closure_terms from public, anon, authenticated;
grant execute on function private.closure_terms to authenticated, service_role;

create or replace function private.closures_since(p_date date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  -- Further than any page, feed or mail looks ahead.
  c_open_ended_days constant int := 366;
  -- The rest of a week, and the working day after it.
  c_slide_days constant int := 13;
  v_sees_credits boolean := current_setting('role') = 'service_role' or private.may('read-service');
begin
  return (
    select coalesce(jsonb_agg(
      private.closure_terms(c) || jsonb_build_object(
        'to', case closed_through when 'infinity' then private.today() + c_open_ended_days else closed_through end,
        'creditCents', case when v_sees_credits then credit_cents else 0 end
      ) || case when storm_id is null then '{}' else jsonb_build_object(
        'areaIds', named.ids, 'areas', private.areas_json(named.ids), 'resumedOn', resumed_on
      ) end
      order by starts_on, created_at, closed_through
    ), '[]')
    from public.closures c
    cross join lateral (
      select array_agg(area_ids[1] order by area_ids) as ids from public.closures
      where storm_id = c.storm_id and closed_through = c.closed_through and resumed_on is not distinct from c.resumed_on
    ) as together
    cross join lateral (
      select case when not together.ids @> array(select id from public.service_areas) then together.ids end as ids
    ) as named
    where closed_through >= starts_on
      and greatest(closed_through + case when slide_days is null then 0 else c_slide_days end, move_to) >= p_date
      and (storm_id is null or area_ids[1] = together.ids[1])
  );
end
$$;

create function private.require_areas(p_ids uuid[]) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'One of those areas was not found.', 'areaIds')
  where not coalesce(p_ids, '{}') <@ array(select id from public.service_areas)
$$;

revoke all on function private.require_areas from public, anon, authenticated;
grant execute on function private.require_areas to service_role;

create function private.served_in(p_area_ids uuid[]) returns uuid[]
language sql stable set search_path = ''
return array(
  select distinct subscription_id from public.route_periods
  where (ends_on is null or ends_on >= greatest(starts_on, private.today())) and (p_area_ids is null or area_id = any (p_area_ids))
);

comment on function private.served_in is 'The subscriptions that are in service there, today or later. Without areas, anywhere.';
revoke all on function private.served_in from public, anon, authenticated;
grant execute on function private.served_in to service_role;

create function public.get_closure_facts(p_area_ids uuid[], p_id uuid default null) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures := (select c from public.closures c where id = p_id and storm_id is null);
  v_ids uuid[] := private.served_in(case when p_id is null then p_area_ids end);
begin
  perform private.require_areas(p_area_ids);
  perform private.or_not_found(to_jsonb(v_closure.id), 'closure') where p_id is not null;
  return private.schedule_facts(v_ids, private.today(), private.today()) || private.contacts(v_ids) || jsonb_build_object(
    'revision', private.closures_revision(),
    'workingDays', (select working_days from public.settings),
    'areas', private.areas_json(p_area_ids),
    'stored', case when p_id is not null then private.closure_json(v_closure) end,
    'mailboxes', array(
      select jsonb_build_object('subscriptionId', subscription_id, 'customerId', customer_id)
      from private.mailboxes(v_ids) where email is not null
    )
  );
end
$$;

comment on function public.get_closure_facts is 'For a new closure of those areas, or for a change to a stored one, which may reach any.';
revoke all on function public.get_closure_facts from public, anon, authenticated;
grant execute on function public.get_closure_facts to service_role;

create function private.tell_of_closure(p_kind text, p_closure public.closures, p_properties jsonb, p_is_change boolean default false)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := gen_random_uuid();
  v_terms jsonb := private.closure_terms(p_closure) - 'creditCents';
  v_last_day date := greatest(
    p_closure.ends_on, p_closure.move_to,
    (select max(day::date) from jsonb_path_query(p_properties, '$[*].added[*]') as added, btrim(added::text, '"') as day)
  );
begin
  perform private.tell(
    p_kind, v_key || ' ' || customer_id, customer_id, subscription_id,
    jsonb_build_object('closure', v_terms, 'isChange', p_is_change, 'firstName', first_name, 'properties', properties),
    private.island_instant(v_last_day + 1), 'closure ' || p_closure.id, p_kind = 'closure-undone'
  )
  from private.per_mailbox(p_properties)
  -- A site contact is told of no credit, and so has no news where only the credit has changed.
  where properties @? '$[*] ? (@.dropped.size() > 0 || @.added.size() > 0 || @.creditCents != 0)';
end
$$;

comment on function private.tell_of_closure is
  'Takes the affected properties, as the schedule computed them. The notice expires with the last day that it names.';
revoke all on function private.tell_of_closure from public, anon, authenticated;
grant execute on function private.tell_of_closure to service_role;

-- Closing the whole island tells everyone, which can pass the Data API's usual 8 seconds.
create function public.create_closure(p_revision text, p_fields jsonb, p_changed jsonb, p_moves jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures(p_revision);
  insert into public.closures (starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected)
  select starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected
  from jsonb_populate_record(null::public.closures, private.as_columns(p_fields))
  on conflict (starts_on, ends_on, move_to, area_ids, credit_cents, message, slide_days) where undone_at is null and storm_id is null
  do update set message = excluded.message
  returning * into v_closure;

  -- Sent a second time, it changes no pickup, and so moves nothing and tells nobody.
  perform private.move_requests(p_moves);
  perform private.tell_of_closure('closure', v_closure, p_changed);
  return private.closure_json(v_closure);
end
$$;

revoke all on function public.create_closure from public, anon, authenticated;
grant execute on function public.create_closure to service_role;

create function public.edit_closure(p_revision text, p_id uuid, p_fields jsonb, p_changed jsonb, p_moves jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures(p_revision);
  update public.closures
  set (starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected) = (
    select starts_on, ends_on, move_to, slide_days, area_ids, message, credit_cents, affected
    from jsonb_populate_record(null::public.closures, private.as_columns(p_fields))
  )
  where id = p_id returning * into v_closure;

  perform private.move_requests(p_moves);
  perform private.tell_of_closure('closure', v_closure, p_changed, p_is_change => true);
  return private.closure_json(v_closure);
end
$$;

revoke all on function public.edit_closure from public, anon, authenticated;
grant execute on function public.edit_closure to service_role;

create function public.undo_closure(p_revision text, p_id uuid, p_reopens_on date, p_changed jsonb, p_moves jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures(p_revision);
  update public.closures set undone_at = private.now(), reopens_on = p_reopens_on where id = p_id returning * into v_closure;

  perform private.move_requests(p_moves);
  perform private.tell_of_closure('closure-undone', v_closure, p_changed);
  return private.closure_json(v_closure);
end
$$;

revoke all on function public.undo_closure from public, anon, authenticated;
grant execute on function public.undo_closure to service_role;

create trigger record_history after insert or update or delete on public.closures
  for each row execute function private.record_history('closed_through', 'affected', 'storm_id');

create function private.closures_revision() returns text
language sql stable set search_path = ''
return (select md5(coalesce(string_agg(c::text, '' order by id), '')) from public.closures c);

revoke all on function private.closures_revision from public, anon, authenticated;
grant execute on function private.closures_revision to service_role;

create function private.lock_closures(p_revision text default null) returns void
language plpgsql set search_path = ''
as $$
begin
  perform pg_advisory_xact_lock(hashtext('closures'));
  if p_revision <> private.closures_revision() then
    perform private.refuse(409, 'closures_changed', 'A colleague is changing the closures too. Please try again.');
  end if;
end
$$;

comment on function private.lock_closures is
  'Opens every write. What was worked out from other closures than today''s is refused, or two sent at once could each move pickups onto the other.';
revoke all on function private.lock_closures from public, anon, authenticated;
grant execute on function private.lock_closures to service_role;

create function private.skipped_pickup_key(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return format('skipped pickup %s %s', p_subscription_id, p_date);

revoke all on function private.skipped_pickup_key from public, anon, authenticated;
grant execute on function private.skipped_pickup_key to service_role;

create function private.settle_credits() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_key text := private.skipped_pickup_key(new.subscription_id, new.date);
  v_credit_id uuid := (select id from public.charges where subscription_id = new.subscription_id and once_key = v_key);
  v_is_collected boolean := new.outcome is not distinct from 'collected';
begin
  if v_is_collected then
    perform private.waive_charge(v_credit_id);
  else
    update public.charges set is_waived = false, written_off_cents = 0 where id = v_credit_id and is_waived;
  end if;
  perform private.settle_storm_credit(new.subscription_id, new.date, v_is_collected);
  return null;
end
$$;

comment on function private.settle_credits is
  'A phone without signal, or a sheet of paper, can tell days later that the truck came after all. The credit then goes, and returns if that mark is undone.';
revoke all on function private.settle_credits from public, anon, authenticated;

create trigger settle_credits after update of outcome on public.pickups
  for each row when (old.kinds <> '{}' and (old.outcome is not distinct from 'collected') <> (new.outcome is not distinct from 'collected'))
  execute function private.settle_credits();

create function private.all_clear_on(p_account_id uuid, p_for_cards boolean default false) returns date
language plpgsql stable security definer set search_path = ''
as $$
begin
  if not exists (select from public.storms) then
    return null;
  end if;
  return (select max(clear_on) from private.storm_holds where account_id = p_account_id and (holds_cards or not p_for_cards));
end
$$;

comment on function private.all_clear_on is 'The day from which an account''s clocks run: that of its last area to reopen. Null if no storm has held them.';
revoke all on function private.all_clear_on from public, anon, authenticated;
grant execute on function private.all_clear_on to authenticated, service_role;

create function private.storm_grace(p_account_id uuid, p_late_from date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  if not exists (select from public.storms) then
    return null;
  end if;
  return (
    select jsonb_build_object('lateFrom', case when max(clear_on) < private.today() then private.first_late_day(max(clear_on)) end)
    from private.storm_holds where account_id = p_account_id and starts_on <= p_late_from
    having max(clear_on) >= private.today() or private.first_late_day(max(clear_on)) > p_late_from
  );
end
$$;

comment on function private.storm_grace is
  'What a storm has made of the first late day that a bill was issued with. Null if nothing, and it names no day until the all-clear.';
revoke all on function private.storm_grace from public, anon, authenticated;
grant execute on function private.storm_grace to authenticated, service_role;

create function private.put_off_lateness(p_account_id uuid, p_is_second_look boolean) returns void
language plpgsql set search_path = ''
as $$
begin
  if private.all_clear_on(p_account_id) is null then
    return;
  end if;
  update public.statements s set late_from = held.late_from, lateness = 'waiting'
  from (
    select due.id, max(private.first_late_day(h.clear_on)) as late_from
    from public.statements due join private.storm_holds h on h.account_id = p_account_id
    where due.account_id = any (private.with_merged(p_account_id))
      and (
        due.lateness = 'waiting'
        or (p_is_second_look and due.lateness = 'in-time' and due.id in (
          select statement_id from private.open_invoices where account_id = p_account_id
        ))
      )
      and due.late_from < private.first_late_day(h.clear_on)
      -- Lateness from before the storm is held too if it comes to light during it, as when a check bounces.
      and (due.late_from >= h.starts_on or private.today() < private.first_late_day(h.clear_on))
    group by due.id
  ) as held
  where s.id = held.id;
end
$$;

comment on function private.put_off_lateness is
  'Gives statements their days of grace afresh from the all-clear. It runs before lateness is judged, so a storm need not visit every account when it starts or ends.';
revoke all on function private.put_off_lateness from public, anon, authenticated;
grant execute on function private.put_off_lateness to service_role;

create function private.take_back_what_fell(p_storm_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_from date := (select min(starts_on) from public.closures where storm_id = p_storm_id);
  v_held uuid[] := array(select distinct account_id from private.storm_holds where starts_on = v_from and clear_on >= private.today());
  v_fee record;
  v_fees int := 0;
  v_suspended uuid[];
begin
  for v_fee in
    select c as charge, s.id as statement_id
    from public.statements s join public.charges c on c.id = s.late_fee_id
    where s.lateness = 'late' and s.late_from >= v_from and not c.is_waived and c.account_id in (select unnest(v_held))
    order by c.account_id
  loop
    perform private.waive_charge((v_fee.charge).id);
    -- Unlike after a waiver by the office, the fee falls again if the new days of grace pass too.
    update public.statements set lateness = 'waiting', late_fee_id = null where id = v_fee.statement_id;
    perform private.put_off_lateness((v_fee.charge).account_id, false);
    perform private.finish_charge(v_fee.charge, 'waived');
    v_fees := v_fees + 1;
  end loop;

  v_suspended := array(select account_id from public.chases where suspended_on >= v_from and account_id in (select unnest(v_held)) order by 1);
  perform private.lock_account(id) from unnest(v_suspended) as id;
  update public.chases set suspended_on = null where account_id = any (v_suspended);
  with lifted as (
    update public.suspensions set ends_on = starts_on - 1
    where ends_on is null and subscription_id in (select id from public.subscriptions where account_id = any (v_suspended))
    returning subscription_id, starts_on
  )
  update public.pickups p set skipped_for = null
  from lifted where p.subscription_id = lifted.subscription_id and p.date >= lifted.starts_on and p.skipped_for = 'suspension';

  return jsonb_build_object('lateFees', v_fees, 'suspensions', cardinality(v_suspended));
end
$$;

comment on function private.take_back_what_fell is
  'For a storm that is entered after it began: undoes the late fees and suspensions that it would have held. Gives how many.';
revoke all on function private.take_back_what_fell from public, anon, authenticated;
grant execute on function private.take_back_what_fell to service_role;

create function private.lost_pickups(p_storm_id uuid) returns table (subscription_id uuid, date date)
language sql stable set search_path = ''
as $$
  select p.subscription_id, p.date
  from public.closures c
  join public.pickups p on p.area_id = c.area_ids[1] and p.date between c.starts_on and least(c.closed_through, c.resumed_on - 1)
  join public.subscriptions s on s.id = p.subscription_id and s.archived_at is null
  where c.storm_id = p_storm_id and 'regular' = any (p.kinds) and coalesce(p.skipped_for, 'closure') = 'closure'
    and (p.outcome is null or p.reason in ('road', 'no_access', 'other'))
$$;

comment on function private.lost_pickups is
  'The regular pickups of finished days that the storm prevented. A hold, a suspension or bins that were not out would have prevented the others anyway, and a booked pickup is made later.';
revoke all on function private.lost_pickups from public, anon, authenticated;
grant execute on function private.lost_pickups to service_role;

create function private.require_days_stored() returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'days_not_stored', 'The past days'' pickups are still being written down. Please try again in a minute.')
  where exists (select from public.route_stops where stored_through < private.today() - 1)
$$;

revoke all on function private.require_days_stored from public, anon, authenticated;
grant execute on function private.require_days_stored to service_role;

create function public.get_storm_credit_facts(p_id uuid) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
begin
  perform private.require_storm(p_id);
  perform private.require_days_stored();
  return private.schedule_facts(
    array(select distinct subscription_id from private.lost_pickups(p_id) where date >= date_trunc('month', private.today())),
    private.today(), private.today() - 1
  );
end
$$;

comment on function public.get_storm_credit_facts is 'For counting the pickups that are still to come this month, where one was lost in it.';
revoke all on function public.get_storm_credit_facts from public, anon, authenticated;
grant execute on function public.get_storm_credit_facts to service_role;

create function private.draft_storm_credits(p_id uuid, p_coming jsonb) returns table (
  subscription_id uuid, date date, month date, price_cents int, pickups int, amount_cents int, account_id uuid, invoice_id uuid
)
language plpgsql stable set search_path = '' set jit = off
as $$
#variable_conflict use_column
declare
  v_this_month date := date_trunc('month', private.today());
begin
  return query
    with lost as materialized (
      select l.*, month::date, row_number() over (partition by subscription_id, month order by date) as place
      from private.lost_pickups(p_id) l, date_trunc('month', l.date::timestamp) as month
    ),
    months as materialized (
      select
        m.subscription_id, m.month,
        least(round(plans.cents * served.days::numeric / (last_day - m.month + 1)), billed.cents)::int as price_cents,
        (
          select count(*)::int from public.pickups p
          where p.subscription_id = m.subscription_id and p.date between m.month and last_day and p.kinds && '{regular, first}'
        ) + case when m.month = v_this_month then coalesce((p_coming ->> m.subscription_id::text)::int, 0) else 0 end as pickups
      from (select subscription_id, month, min(date) as day from lost group by 1, 2) as m,
        cast(m.month + interval '1 month - 1 day' as date) as last_day,
        lateral (
          select coalesce(sum(i.price_cents), 0) as cents from public.subscription_items i
          where i.subscription_id = m.subscription_id and daterange(i.starts_on, i.ends_on, '[]') @> m.day and i.pickups_per_week > 0
        ) as plans,
        lateral (
          select coalesce(sum(greatest(least(r.ends_on, last_day) - greatest(r.starts_on, m.month) + 1, 0)), 0) as days
          from public.route_periods r where r.subscription_id = m.subscription_id
        ) as served,
        lateral (
          select sum(case when i.status = 'void' then 0 else b.amount_cents end) as cents
          from public.billed_periods b join private.invoice_states i on i.id = b.invoice_id
          where b.subscription_id = m.subscription_id and b.starts_on between m.month and last_day
        ) as billed
    ),
    shares as (
      select
        l.subscription_id, l.date, l.month, m.price_cents, m.pickups,
        -- Each gets what it adds to the rounded running total, so that a whole month comes to its price.
        (round(m.price_cents * place::numeric / m.pickups) - round(m.price_cents * (place - 1)::numeric / m.pickups))::int + coalesce((
          select c.amount_cents from public.charges c
          where c.subscription_id = l.subscription_id and c.once_key = private.skipped_pickup_key(l.subscription_id, l.date) and not c.is_waived
        ), 0) as cents
      from lost l join months m using (subscription_id, month)
      where not exists (select from public.storm_credits c where (c.subscription_id, c.date) = (l.subscription_id, l.date))
    )
    select
      shares.*,
      coalesce(billed.account_id, private.former_owner_at(s.id, private.island_instant(shares.date + 1)), s.account_id), billed.id
    from shares
    join public.subscriptions s on s.id = shares.subscription_id
    left join lateral (
      select i.id, i.account_id from public.billed_periods b join private.invoice_states i on i.id = b.invoice_id
      where b.subscription_id = s.id and shares.date between b.starts_on and b.ends_on and i.status <> 'void' limit 1
    ) as billed on true
    where shares.cents > 0;
end
$$;

comment on function private.draft_storm_credits is
  'A lost pickup is worth its month''s price, over the regular pickups of that month, less what a closure has already credited for it. The price is for the days in service, without the card fee, and never more than was billed. p_coming has each subscription''s pickups from today to the end of the month.';
revoke all on function private.draft_storm_credits from public, anon, authenticated;
grant execute on function private.draft_storm_credits to service_role;

create function private.digest_of_credits(p_credits text[]) returns text
language sql immutable set search_path = ''
return (select md5(coalesce(string_agg(credit, ',' order by credit), '')) from unnest(p_credits) as credit);

revoke all on function private.digest_of_credits from public, anon, authenticated;
grant execute on function private.digest_of_credits to service_role;

create function public.credit_storm(p_id uuid, p_coming jsonb, p_shown text default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_credits text[];
begin
  perform private.lock_closures();
  with given as (
    insert into public.storm_credits (subscription_id, date, storm_id, account_id, invoice_id, amount_cents)
    select subscription_id, date, p_id, account_id, invoice_id, amount_cents from private.draft_storm_credits(p_id, p_coming)
    returning concat_ws(' ', subscription_id, date, amount_cents) as credit
  )
  select array_agg(credit) into v_credits from given;

  -- A confirmation that is sent again, after its answer was lost, finds nothing left to give.
  if v_credits is not null and p_shown <> private.digest_of_credits(v_credits) then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, so nothing was done. Please look at them again.');
  end if;
  return private.storm_json(p_id);
end
$$;

comment on function public.credit_storm is 'Settles who gets what. The storm-credits job then posts it, a few accounts at a time.';
revoke all on function public.credit_storm from public, anon, authenticated;
grant execute on function public.credit_storm to service_role;

create function public.get_storm_facts(p_id uuid) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_ids uuid[] := private.served_in(array(select area_ids[1] from public.closures where storm_id = p_id));
begin
  perform private.require_storm(p_id);
  return private.schedule_facts(v_ids, private.today(), private.today()) || jsonb_build_object(
    'revision', private.closures_revision(),
    'storm', private.storm_json(p_id),
    'properties', array(
      select jsonb_build_object('subscriptionId', id, 'address', address, 'areaId', area_id)
      from public.subscriptions where id = any (v_ids) order by address
    )
  );
end
$$;

revoke all on function public.get_storm_facts from public, anon, authenticated;
grant execute on function public.get_storm_facts to service_role;

create function public.reopen_areas(p_revision text, p_id uuid, p_area_ids uuid[], p_on date, p_properties jsonb, p_moves jsonb)
returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_reopens_on date := greatest(p_on, private.today());
begin
  perform private.lock_closures(p_revision);
  if p_on < v_reopens_on then
    perform private.require_days_stored();
    perform private.refuse(409, 'already_credited', 'Pickups from that day on have already been credited. Choose a later day.', 'date')
    where exists (
      select from public.storm_credits c join public.pickups p using (subscription_id, date)
      where c.storm_id = p_id and date >= p_on and p.area_id = any (p_area_ids)
    );
  end if;

  update public.closures set reopens_on = v_reopens_on, resumed_on = nullif(p_on, v_reopens_on)
  where storm_id = p_id and area_ids <@ p_area_ids;
  perform private.restate_past_days(p_id, (private.storm_json(p_id) ->> 'from')::date);
  perform private.move_requests(p_moves);
  perform private.tell_of_storm(p_id, p_properties, v_reopens_on);
  return private.storm_json(p_id);
end
$$;

comment on function public.reopen_areas is 'Takes each property''s next pickup, and the new days of booked pickups, as the schedule computed them.';
revoke all on function public.reopen_areas from public, anon, authenticated;
grant execute on function public.reopen_areas to service_role;

create function public.close_area_again(p_id uuid, p_area_id uuid) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_closure public.closures;
begin
  perform private.lock_closures();
  select * into v_closure from public.closures where storm_id = p_id and area_ids = array[p_area_id];
  perform private.or_not_found(to_jsonb(v_closure.id), 'area of this storm');

  if v_closure.reopens_on < private.today() then
    perform private.refuse(409, 'too_late', 'That area has been open since. Start storm mode for it afresh.');
  elsif v_closure.reopens_on is not null then
    perform private.check_no_other_storm(v_closure.area_ids);
    update public.closures set reopens_on = null, resumed_on = null where id = v_closure.id;
    perform private.restate_past_days(p_id, v_closure.resumed_on);
    perform private.tell_of_storm(p_id, private.closed_properties(p_id, v_closure.area_ids));
  end if;
  return private.storm_json(p_id);
end
$$;

revoke all on function public.close_area_again from public, anon, authenticated;
grant execute on function public.close_area_again to service_role;

create function private.restate_past_days(p_storm_id uuid, p_since date) returns int
language sql set search_path = ''
as $$
  with restated as (
    update public.pickups p set skipped_for = case when p.skipped_for is null then 'closure' end
    where p.date >= p_since and p.kinds <> '{}' and p.outcome is null and coalesce(p.skipped_for, 'closure') = 'closure'
      and p.area_id in (select area_ids[1] from public.closures where storm_id = p_storm_id)
      and (p.skipped_for is null) = exists (
        select from public.closures c
        where p.date between c.starts_on and least(c.closed_through, c.resumed_on - 1)
          and (c.area_ids is null or p.area_id = any (c.area_ids))
      )
    returning skipped_for
  )
  select count(skipped_for)::int from restated
$$;

comment on function private.restate_past_days is
  'Stored stops that nobody marked are skipped if a storm turns out to cover their day, and missed again if it does not. Gives how many it skipped.';
revoke all on function private.restate_past_days from public, anon, authenticated;
grant execute on function private.restate_past_days to service_role;

create function private.check_storm_start(p_from date) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'Choose a day from 90 days back to a week ahead.', 'from')
  where p_from not between private.today() - 90 and private.today() + 7
$$;

revoke all on function private.check_storm_start from public, anon, authenticated;
grant execute on function private.check_storm_start to service_role;

create function private.check_no_other_storm(p_area_ids uuid[]) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'storm_is_on', format('Storm mode is already on in %s.', string_agg(a.name, ', ' order by a.position)), 'areaIds')
  from public.closures c join public.service_areas a on a.id = c.area_ids[1]
  where c.closed_through = 'infinity' and a.id = any (p_area_ids)
  having count(*) > 0
$$;

revoke all on function private.check_no_other_storm from public, anon, authenticated;
grant execute on function private.check_no_other_storm to service_role;

create function private.closed_properties(p_storm_id uuid, p_news_area_ids uuid[] default null) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_agg(jsonb_build_object(
    'subscriptionId', s.id, 'address', s.address, 'isNews', p_news_area_ids is null or s.area_id = any (p_news_area_ids)
  ) order by s.address), '[]')
  from unnest(private.served_in(array(select area_ids[1] from public.closures where storm_id = p_storm_id and reopens_on is null))) as served (id)
  join public.subscriptions s using (id)
);

revoke all on function private.closed_properties from public, anon, authenticated;
grant execute on function private.closed_properties to service_role;

create function private.open_storm(p_id uuid, p_from date, p_area_ids uuid[], p_message text, p_holds_cards boolean) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_area_ids uuid[] := array(select id from public.service_areas where p_area_ids is null or id = any (p_area_ids));
  v_taken_back jsonb;
begin
  perform private.require_areas(p_area_ids);
  perform private.refuse(409, 'no_areas', 'There is no service area to close. Add one under Settings.') where v_area_ids = '{}';
  perform private.check_storm_start(p_from);
  perform private.check_no_other_storm(v_area_ids);

  insert into public.storms (id, is_island_wide, holds_cards) values (p_id, p_area_ids is null, p_holds_cards);
  insert into public.closures (storm_id, starts_on, area_ids, message, affected)
  select p_id, p_from, array[id], p_message, cardinality(private.served_in(array[id])) from unnest(v_area_ids) as id;

  v_taken_back := private.take_back_what_fell(p_id);
  return v_taken_back || jsonb_build_object(
    'from', p_from, 'pastPickups', private.restate_past_days(p_id, p_from),
    'properties', cardinality(private.served_in(v_area_ids))
  );
end
$$;

comment on function private.open_storm is 'All of starting a storm but telling people. Gives what it did.';
revoke all on function private.open_storm from public, anon, authenticated;
grant execute on function private.open_storm to service_role;

create function public.preview_storm(p_from date, p_area_ids uuid[], p_message text, p_holds_cards boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_figures jsonb;
begin
  v_figures := private.open_storm(gen_random_uuid(), coalesce(p_from, private.today()), p_area_ids, p_message, p_holds_cards);
  raise sqlstate 'TAKEB';
exception when sqlstate 'TAKEB' then
  return v_figures || jsonb_build_object('shown', md5(v_figures::text), 'ways', public.count_ways_of_telling(private.served_in(
    coalesce(p_area_ids, array(select id from public.service_areas))
  )));
end
$$;

comment on function public.preview_storm is 'Starts the storm and takes it back, so that it cannot differ from the real thing.';
revoke all on function public.preview_storm from public, anon, authenticated;
grant execute on function public.preview_storm to service_role;

create function public.start_storm(
  p_id uuid, p_from date, p_area_ids uuid[], p_message text, p_holds_cards boolean, p_shown text default null
) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_figures jsonb;
begin
  perform private.lock_closures();
  if not exists (select from public.storms where id = p_id) then
    v_figures := private.open_storm(p_id, coalesce(p_from, private.today()), p_area_ids, p_message, p_holds_cards);
    if p_shown <> md5(v_figures::text) then
      perform private.refuse(409, 'figures_changed', 'The figures have changed, so nothing was done. Please look at them again.');
    end if;
    perform private.tell_of_storm(p_id, private.closed_properties(p_id));
  end if;
  return private.storm_json(p_id);
end
$$;

revoke all on function public.start_storm from public, anon, authenticated;
grant execute on function public.start_storm to service_role;

create function public.edit_storm(p_id uuid, p_from date, p_message text, p_holds_cards boolean, p_tells_again boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_from date;
begin
  perform private.lock_closures();
  perform private.require_storm(p_id);
  v_from := (select min(starts_on) from public.closures where storm_id = p_id);

  update public.storms set holds_cards = p_holds_cards where id = p_id and holds_cards <> p_holds_cards;
  update public.closures set starts_on = coalesce(p_from, starts_on), message = coalesce(p_message, message) where storm_id = p_id;
  if p_from <> v_from then
    perform private.check_storm_start(p_from);
    perform private.refuse(409, 'already_credited', 'Pickups before that day have already been credited.', 'from')
    where exists (select from public.storm_credits where storm_id = p_id and date < p_from);
    perform private.take_back_what_fell(p_id);
    perform private.restate_past_days(p_id, least(p_from, v_from));
  end if;

  if p_tells_again or (p_from <> v_from and greatest(p_from, v_from) > private.today()) then
    perform private.tell_of_storm(p_id, private.closed_properties(p_id));
  end if;
  return private.storm_json(p_id);
end
$$;

comment on function public.edit_storm is 'What is null stays as it is. A new first day is always told if it changes a pickup that is still ahead.';
revoke all on function public.edit_storm from public, anon, authenticated;
grant execute on function public.edit_storm to service_role;

create function public.post_storm_credits(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_ids uuid[] := array(select distinct account_id from public.storm_credits where entry_id is null order by 1 limit p_limit);
begin
  perform private.post_storm_credits_of(id) from unnest(v_ids) as id;
  return to_jsonb(cardinality(v_ids));
end
$$;

revoke all on function public.post_storm_credits from public, anon, authenticated;
grant execute on function public.post_storm_credits to service_role;

create function private.post_storm_credits_of(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_credit record;
  v_entry_id uuid;
  v_lines jsonb[] := '{}';
begin
  for v_credit in
    select
      c.subscription_id, c.invoice_id, sum(c.amount_cents)::int as cents, array_agg(c.date) as dates,
      format(
        'Storm credit, %s: no pickup on %s %s', left(s.address, 200), to_char(min(c.date), 'FMMonth'),
        string_agg(to_char(c.date, 'FMDD'), ', ' order by c.date)
      ) as description
    from public.storm_credits c join public.subscriptions s on s.id = c.subscription_id
    where c.account_id = p_account_id and c.entry_id is null
    group by s.address, c.subscription_id, c.invoice_id, date_trunc('month', c.date) order by s.address, min(c.date)
  loop
    v_entry_id := private.post_credit(v_account_id, v_credit.cents, 'storm', v_credit.description, v_credit.invoice_id);
    update public.storm_credits set entry_id = v_entry_id
    where subscription_id = v_credit.subscription_id and date = any (v_credit.dates);
    v_lines := v_lines || jsonb_build_object('description', v_credit.description, 'amountCents', v_credit.cents);
  end loop;

  if v_entry_id is not null then
    perform private.apply_money(v_account_id);
    perform private.drop_late_fees(v_account_id);
    perform private.tell_account('storm-credit', v_entry_id::text, v_account_id, jsonb_build_object('credits', v_lines));
  end if;
end
$$;

comment on function private.post_storm_credits_of is
  'An entry for each property and month, against the invoice that billed it, and one notice for them all.';
revoke all on function private.post_storm_credits_of from public, anon, authenticated;
grant execute on function private.post_storm_credits_of to service_role;

create function public.get_storm_pack_facts(p_from date) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '30s' set jit = off
as $$
declare
  v_from date := coalesce(p_from, private.today());
  v_ids uuid[];
begin
  perform private.require_permission('dispatch');
  perform private.require_permission('read-books');
  perform private.refuse(400, 'invalid_input', 'Choose a day from today to a month ahead.', 'from')
  where v_from not between private.today() and private.today() + 31;

  v_ids := array(
    select s.id from public.subscriptions s
    join public.route_stops r on r.subscription_id = s.id
    where s.archived_at is null and exists (
      select from public.route_periods
      where subscription_id = s.id and starts_on < v_from + 7 and (ends_on is null or ends_on >= greatest(starts_on, v_from))
    )
    order by r.position, s.created_at, s.id
  );
  return private.day_facts(v_from, v_ids) || private.directions(v_ids, true) || jsonb_build_object(
    'accounts', array(
      select jsonb_build_object(
        'number', a.number, 'name', a.name, 'billingMethod', a.billing_method, 'balanceCents', coalesce(owed.cents, 0),
        'phone', coalesce((select phone from public.contacts k where k.account_id = a.id and k.subscription_id is null and phone is not null order by position limit 1), served.phone)
      )
      from public.accounts a
      left join (
        select account_id, min(phone) as phone from public.subscriptions where id = any (v_ids) group by 1
      ) as served on served.account_id = a.id
      left join (
        select account_id, sum(open_cents) as cents from public.entry_balances where open_cents <> 0 group by 1
      ) as owed on owed.account_id = a.id
      where served.account_id is not null or owed.cents > 0
      order by a.name, a.number
    )
  );
end
$$;

comment on function public.get_storm_pack_facts is 'For the printout: a week of every route, and each account that is served or owes.';
revoke all on function public.get_storm_pack_facts from public, anon, authenticated;
grant execute on function public.get_storm_pack_facts to authenticated;

create table public.storms (
  id uuid primary key default gen_random_uuid(),
  is_island_wide boolean not null,
  holds_cards boolean not null,
  created_at timestamptz not null default private.now()
);

alter table public.storms enable row level security;

revoke all on public.storms from public, anon, authenticated;
grant select on public.storms to authenticated;
grant select, insert, update on public.storms to service_role;

comment on table public.storms is 'Storm mode. Its days, areas and message are in its closures.';
comment on column public.storms.is_island_wide is 'It then also holds the clocks of accounts that have no property in any area.';
comment on column public.storms.holds_cards is 'Saved cards are not charged. Late fees and the reminder ladder are always held.';

create trigger record_history after insert or update on public.storms
  for each row execute function private.record_history();

create function private.require_storm(p_id uuid) returns void
language sql stable set search_path = ''
as $$ select private.or_not_found((select to_jsonb(id) from public.storms where id = p_id), 'storm') $$;

revoke all on function private.require_storm from public, anon, authenticated;
grant execute on function private.require_storm to service_role;

create function private.tell_of_storm(p_id uuid, p_properties jsonb, p_reopens_on date default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := gen_random_uuid();
  v_storm jsonb := private.storm_json(p_id);
  v_facts jsonb := jsonb_build_object(
    'from', v_storm -> 'from', 'message', v_storm -> 'message', 'holdsCards', v_storm -> 'holdsCards', 'reopensOn', p_reopens_on
  );
begin
  perform private.tell(
    case when p_reopens_on is null then 'storm' else 'all-clear' end, v_key || ' ' || m.customer_id, m.customer_id, m.subscription_id,
    v_facts || jsonb_build_object(
      'firstName', m.first_name, 'properties', m.properties,
      'isBilling', exists (select from public.contacts k where k.customer_id = m.customer_id and k.subscription_id is null)
    ),
    private.island_instant(greatest(p_reopens_on, (
      select max(property ->> 'nextPickup')::date from jsonb_array_elements(m.properties) as property
    )) + 1),
    'storm ' || p_id,
    -- Whoever never heard of a storm that is called off need not hear of that either.
    coalesce(p_reopens_on <= (v_storm ->> 'from')::date, false) and not m.properties @? '$[*] ? (@.isClosed == true)'
  )
  from private.per_mailbox(p_properties) m
  where m.properties @? '$[*] ? (@.isNews == true)';
end
$$;

comment on function private.tell_of_storm is
  'Takes every property of the storm, and tells whoever has one marked isNews about all of theirs, so that a later notice can overtake an earlier one. An all-clear expires with the pickups that it names.';
revoke all on function private.tell_of_storm from public, anon, authenticated;
grant execute on function private.tell_of_storm to service_role;

create function private.driver_day_facts(p_driver_id uuid, p_date date) returns jsonb
language plpgsql strict security definer set search_path = ''
as $$
declare
  v_days_ahead int := p_date - private.today();
  v_ids uuid[];
begin
  if abs(v_days_ahead) > 7 then
    perform private.refuse(400, 'invalid_input', 'Choose a day within a week of today.', 'date');
  end if;
  v_ids := private.subscriptions_on_route(p_date, null, p_driver_id);
  perform private.note_list_read(p_driver_id, p_date, v_ids);
  -- Tomorrow's gate codes too, since the phone may wake without a signal.
  return private.day_facts(p_date, v_ids) || private.directions(v_ids, v_days_ahead in (0, 1)) || jsonb_build_object(
    'cash', (
      select coalesce(jsonb_object_agg(subscription_id, cents), '{}')
      from (
        select subscription_id, sum(amount_cents) as cents from public.driver_cash
        where staff_id = p_driver_id and taken_on = p_date and status in ('held', 'confirmed')
        group by subscription_id
      ) as taken
    )
  );
end
$$;

comment on function private.driver_day_facts is
  'The schedule''s facts and the directions for a driver''s whole route. They tell which houses stand empty, so no driver may call this: the API does, and passes on only the day''s stops.';
revoke all on function private.driver_day_facts from public, anon, authenticated;
grant execute on function private.driver_day_facts to service_role;

create function public.get_driver_day_facts(p_driver_id uuid, p_date date, p_days_ahead int default 0) returns jsonb
language sql set search_path = ''
as $$ select private.driver_day_facts(p_driver_id, coalesce(p_date, private.today() + p_days_ahead)) $$;

revoke all on function public.get_driver_day_facts from public, anon, authenticated;
grant execute on function public.get_driver_day_facts to service_role;

create table private.list_reads (
  driver_id uuid not null references public.staff (id),
  date date not null,
  read_at timestamptz not null default private.now(),
  primary key (driver_id, date, read_at)
);

alter table private.list_reads enable row level security;

create policy "Only functions read it" on private.list_reads using (false);

revoke all on private.list_reads from public, anon, authenticated;

comment on table private.list_reads is
  'When a phone first fetched a day, and first did so after each booking. The page of release 0.1.0 does not say what was on its list.';

create function private.note_list_read(p_driver_id uuid, p_date date, p_ids uuid[]) returns void
language sql set search_path = ''
as $$
  insert into private.list_reads (driver_id, date)
  select p_driver_id, p_date
  where p_ids <> '{}' and not exists (
    select from private.list_reads
    where (driver_id, date) = (p_driver_id, p_date)
      and read_at >= all (select booked_at from public.bookings where subscription_id = any (p_ids))
  )
  on conflict do nothing
$$;

revoke all on function private.note_list_read from public, anon, authenticated;

create function private.list_as_of(p_date date, p_at timestamptz) returns timestamptz
language sql stable set search_path = ''
return coalesce(
  (select max(read_at) from private.list_reads where (driver_id, date) = (private.driver_id(), p_date) and read_at <= p_at),
  least(p_at, private.now())
);

comment on function private.list_as_of is 'How fresh the caller''s list can have been when they made a tap.';
revoke all on function private.list_as_of from public, anon, authenticated;

create function private.is_overtaken(p_tap public.taps, variadic p_types text[]) returns boolean
language sql stable set search_path = ''
as $$
  select exists (
    select from public.taps
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date) and type = any (p_types) and made_at > p_tap.made_at
      and (type <> 'cash' or staff_id = p_tap.staff_id)
  )
$$;

comment on function private.is_overtaken is
  'Whether a tap of those types was made later at the same stop. Of two made at the same moment, the last to arrive stands.';
revoke all on function private.is_overtaken from public, anon, authenticated;

create function private.standing_marks(p_subscription_id uuid, p_date date) returns setof public.taps
language sql stable set search_path = ''
as $$
  with marks as (
    select * from public.taps
    where (subscription_id, date) = (p_subscription_id, p_date) and type in ('done', 'not_collected', 'undo')
  )
  select * from marks m
  where not exists (select from marks later where later.type <> m.type and (later.made_at, later.position) > (m.made_at, m.position))
$$;

comment on function private.standing_marks is 'A stop''s last mark, and those just before it that say the same.';
revoke all on function private.standing_marks from public, anon, authenticated;

create function private.apply_mark(p_tap public.taps, p_details jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  if not private.is_overtaken(p_tap, 'done', 'not_collected', 'undo') then
    update public.pickups
    set
      outcome = case p_tap.type when 'done' then 'collected' when 'not_collected' then 'missed' end,
      reason = (p_details ->> 'reason')::public.miss_reason,
      note = p_details ->> 'note',
      announce_at = case when p_tap.type = 'not_collected' then private.now() + interval '10 minutes' end,
      is_sent_back = is_sent_back and sent_back_at > p_tap.made_at
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);
  end if;

  -- A mark that only says again what stood leaves the time at which the truck was there.
  update public.pickups
  set recorded_at = (select min(tapped_at) from private.standing_marks(p_tap.subscription_id, p_tap.date) where type <> 'undo')
  where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);

  perform private.finish_bookings(p_tap.subscription_id, p_tap.date);
  perform private.move_visited_offers(p_tap.subscription_id, p_tap.date) where p_tap.type <> 'undo';
end
$$;

revoke all on function private.apply_mark from public, anon, authenticated;

create function private.apply_tap(p_tap public.taps, p_details jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  if p_tap.type = 'pin' then
    update public.service_addresses
    set latitude = (p_details ->> 'latitude')::float8, longitude = (p_details ->> 'longitude')::float8, pinned_at = p_tap.made_at
    where subscription_id = p_tap.subscription_id and (pinned_at is null or pinned_at <= p_tap.made_at);
    return;
  elsif p_tap.type = 'cash' then
    perform private.note_cash(p_tap.id, p_tap.subscription_id, p_tap.date, (p_details ->> 'amountCents')::int)
    where not private.is_overtaken(p_tap, 'cash');
    return;
  end if;

  insert into public.pickups (subscription_id, date, area_id, driver_id)
  select subscription_id, p_tap.date, area_id, private.driver_id()
  from public.route_periods
  where subscription_id = p_tap.subscription_id and starts_on <= p_tap.date
  order by id desc limit 1
  on conflict do nothing;

  if p_tap.type in ('done', 'not_collected', 'undo') then
    perform private.apply_mark(p_tap, p_details);
  end if;
  if p_tap.type in ('extra_bags', 'undo') and not private.is_overtaken(p_tap, 'extra_bags', 'undo') then
    update public.pickups set extra_bags = case when p_tap.type = 'undo' then 0 else (p_details ->> 'bags')::int end
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);
  end if;
  if p_tap.type in ('photo', 'undo') and not private.is_overtaken(p_tap, 'photo', 'undo') then
    update public.pickups set photo_id = case when p_tap.type = 'photo' then p_tap.id end
    where (subscription_id, date) = (p_tap.subscription_id, p_tap.date);
  end if;
end
$$;

comment on function private.apply_tap is 'Leaves the stop the same, in whatever order its taps arrive.';
revoke all on function private.apply_tap from public, anon, authenticated;

create function private.clashes(p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  with marks as (
    select t.*, s.role = 'driver' as by_driver, jsonb_build_object('by', s.name, 'type', t.type, 'at', t.made_at) as json,
      row_number() over (partition by t.subscription_id order by t.made_at desc, t.position desc) as age
    from public.taps t join public.staff s on s.id = t.staff_id
    where t.date = p_date and t.type in ('done', 'not_collected', 'undo')
      and t.subscription_id in (
        select subscription_id from public.taps where date = p_date group by subscription_id having count(distinct staff_id) > 1
      )
  )
  select coalesce(jsonb_object_agg(stands.subscription_id, jsonb_build_object('stands', stands.json, 'overruled', other.json)), '{}')
  from marks stands
  cross join lateral (
    select * from marks where subscription_id = stands.subscription_id and staff_id <> stands.staff_id order by age limit 1
  ) as other
  join public.pickups p on (p.subscription_id, p.date) = (stands.subscription_id, p_date)
  where stands.age = 1 and other.type not in (stands.type, 'undo')
    and (other.position > stands.position or stands.by_driver)
    and not coalesce(p.sent_back_at between other.received_at and stands.made_at, false)
$$;

comment on function private.clashes is
  'By subscription, the stops that two people marked differently. A mark that the office made after the other had arrived settles it, and a second visit is no clash.';
revoke all on function private.clashes from public, anon, authenticated;

create or replace function private.may_record(p_subscription_id uuid, p_date date) returns boolean
language plpgsql stable security definer set search_path = ''
as $$
begin
  -- A period that ends the day before was replaced on the day itself, perhaps while the phone had no
  -- signal and the driver was already on the way.
  return p_date <= private.today() and exists (
    select from public.route_periods p
    where subscription_id = p_subscription_id
      and starts_on <= p_date and (ends_on is null or ends_on >= p_date - 1)
      and (
        (select private.may('dispatch'))
        or p_date >= private.today() - 30 and (
          driver_id = (select private.driver_id())
          or exists (
            select from public.covers c
            where (c.driver_id, c.date, c.area_id) = ((select private.driver_id()), p_date, p.area_id)
              and coalesce(c.subscription_id, p_subscription_id) = p_subscription_id
          )
        )
      )
  );
end
$$;

create function private.lock_stops() returns void
language sql set search_path = ''
as $$ select pg_advisory_xact_lock(hashtext('lock_stops')) $$;

comment on function private.lock_stops is
  'A batch of taps writes stops, requests and accounts in the order driven, so two at once could deadlock. With a few trucks, taking turns costs nothing.';
revoke all on function private.lock_stops from public, anon, authenticated;
grant execute on function private.lock_stops to service_role;

create or replace function private.record_tap(p_tap jsonb) returns text
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := p_tap ->> 'id';
  v_subscription_id uuid := p_tap ->> 'subscriptionId';
  v_date date := p_tap ->> 'date';
  v_at timestamptz := p_tap ->> 'at';
  v_tap public.taps;
begin
  if not private.may_record(v_subscription_id, v_date) then
    return 'refused';
  elsif p_tap ->> 'type' = 'pin' and not private.is_in_territory((p_tap ->> 'latitude')::float8, (p_tap ->> 'longitude')::float8) then
    return 'off_island';
  end if;
  perform private.lock_stops();

  insert into public.taps (id, subscription_id, date, type, staff_id, tapped_at, booking_ids, has_list)
  values (
    v_id, v_subscription_id, v_date, p_tap ->> 'type', private.staff_id(), v_at,
    case when p_tap ->> 'type' = 'done' then private.bookings_seen(v_subscription_id, v_date, v_at, p_tap -> 'bookingIds') end,
    coalesce(jsonb_typeof(p_tap -> 'bookingIds') = 'array', false)
  )
  on conflict do nothing
  returning * into v_tap;
  if not found then
    return 'duplicate';
  end if;

  perform private.apply_tap(v_tap, p_tap);
  return 'recorded';
end
$$;

create or replace function public.record_taps(p_taps jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_tap jsonb;
  v_results jsonb := '[]';
begin
  perform private.require_permission('drive');
  for v_tap in select jsonb_array_elements(p_taps) loop
    v_results := v_results || jsonb_build_object('id', v_tap -> 'id', 'result', private.record_tap(v_tap));
  end loop;
  return v_results;
end
$$;

create or replace function public.announce_misses(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_count int;
begin
  with due as (
    update public.pickups set announce_at = null
    where (subscription_id, date) in (
      select subscription_id, date from public.pickups
      where announce_at <= (select private.now()) limit p_limit for update skip locked
    )
    returning subscription_id, date, reason
  )
  -- Without the driver's note, which may well quote a gate code.
  select count(private.tell(
    'pickup-missed', concat_ws(' ', s.id, due.date, m.customer_id), m.customer_id, s.id,
    jsonb_build_object(
      'subscriptionId', s.id, 'firstName', m.first_name, 'address', s.address,
      'date', due.date, 'reason', due.reason
    )
  )) into v_count
  from due
  join public.subscriptions s on s.id = due.subscription_id
  cross join private.mailboxes(array[s.id]) m;
  return to_jsonb(v_count);
end
$$;

create table public.waiting_list (
  id uuid primary key default gen_random_uuid(),
  estate text not null check (char_length(estate) between 1 and 60),
  name text not null check (char_length(name) between 1 and 100),
  email text check (char_length(email) <= 254),
  phone text check (char_length(phone) <= 40),
  note text check (char_length(note) between 1 and 500),
  is_done boolean not null default false,
  created_at timestamptz not null default private.now(),
  check (num_nonnulls(email, phone) > 0)
);

alter table public.waiting_list enable row level security;

-- A name is left through the API, which limits the rate.
revoke all on public.waiting_list from public, anon, authenticated;
grant select, update (is_done), delete on public.waiting_list to authenticated;
grant select, insert (estate, name, email, phone, note) on public.waiting_list to service_role;

comment on table public.waiting_list is
  'Visitors who want service where the truck does not go. It has no history, so that deleting someone leaves nothing of them.';

create function private.estate_key(p_estate text) returns text
language sql immutable parallel safe set search_path = ''
return regexp_replace(private.words(p_estate), '^(estate|est) | estate$| ', '', 'g');

comment on function private.estate_key is '"Est. John''s Folly" and "johns folly" are one estate.';
revoke all on function private.estate_key from public, anon, authenticated;
grant execute on function private.estate_key to authenticated, service_role;

create function public.join_waiting_list(p_fields jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.waiting_list (estate, name, email, phone, note)
  select estate, name, email, phone, note from jsonb_populate_record(null::public.waiting_list, p_fields)
  on conflict do nothing
$$;

comment on function public.join_waiting_list is 'Someone who is already waiting there counts once, and is not told so.';
revoke all on function public.join_waiting_list from public, anon, authenticated;
grant execute on function public.join_waiting_list to service_role;

create or replace function private.record_history() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_ignored text[] := array['id', 'created_at', 'updated_at'] || coalesce(tg_argv, '{}');
  v_old jsonb := coalesce(to_jsonb(old), '{}');
  v_new jsonb := coalesce(to_jsonb(new), '{}');
  v_row jsonb := v_old || v_new;
  v_changes jsonb;
begin
  select jsonb_object_agg(key, case
    when 'secret:' || key = any (v_ignored) then '{}'
    else jsonb_build_object('from', v_old -> key, 'to', v_new -> key)
  end)
  into v_changes
  from jsonb_object_keys(v_row - v_ignored) as key
  where coalesce(v_old -> key, 'null') <> coalesce(v_new -> key, 'null');

  if v_changes is not null then
    insert into public.history (actor_id, actor, subject, row_id, subscription_id, account_id, action, changes)
    select
      actor.id, actor.name, tg_table_name, v_row ->> 'id',
      (v_row ->> case tg_table_name when 'subscriptions' then 'id' else 'subscription_id' end)::uuid,
      case when not v_row ? 'subscription_id' or v_row -> 'subscription_id' = 'null' then (v_row ->> case tg_table_name
        when 'accounts' then 'id' when 'subscriptions' then null else 'account_id'
      end)::uuid end,
      lower(tg_op), v_changes
    from private.actor() as actor;
  end if;
  return null;
end
$$;

create function private.history_name(p_column text, p_value jsonb) returns text
language plpgsql stable set search_path = ''
as $$
begin
  if p_column !~ '_ids?$|^merged_into$' or p_value::text !~ '^\[?"[0-9a-f-]{36}"' then
    return null;
  end if;
  return (
    select string_agg(case
      when p_column = 'customer_id' then (select coalesce(email, 'none') from public.customers where id = known.id)
      else coalesce(
        (select name from public.service_areas where id = known.id),
        (select name from public.staff where id = known.id),
        (select format('%s (account %s)', name, number) from public.accounts where id = known.id),
        (select address from public.subscriptions where id = known.id)
      )
    end, ', ')
    from (select value::uuid from jsonb_array_elements_text('[]' || p_value)) as known (id)
  );
end
$$;

comment on function private.history_name is 'What the office calls the row, or rows, that a column names by id.';
revoke all on function private.history_name from public, anon, authenticated;
grant execute on function private.history_name to authenticated;

create or replace function public.list_history(
  p_subscription_id uuid default null,
  p_subject text default null,
  p_limit int default 50,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_account_id uuid := (select account_id from public.subscriptions where id = p_subscription_id);
begin
  perform private.require_permission('read-service');
  return (
    with matching as not materialized (
      select * from public.history
      where (p_subscription_id is null or subscription_id = p_subscription_id or account_id = v_account_id)
        and (p_subject is null or subject = p_subject)
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'id', id, 'happenedAt', happened_at, 'actor', actor, 'subject', subject,
        'title', private.history_title(page), 'subscriptionId', subscription_id, 'accountId', account_id,
        'action', action,
        'changes', (
          select coalesce(jsonb_object_agg(key, value || jsonb_strip_nulls(jsonb_build_object(
            'fromName', private.history_name(key, value -> 'from'), 'toName', private.history_name(key, value -> 'to')
          ))), '{}')
          from jsonb_each(changes)
        )
      ) order by id desc), '[]')
    )
    from (select * from matching order by id desc limit p_limit offset p_offset) as page
  );
end
$$;

-- People write gate codes into notes, and the history can never be altered.
create trigger record_history after insert or update or delete on public.notes
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history('body', 'author_id');

create view private.business_files with (security_invoker) as
select 'customers.csv' as name, 'private.customer_file' as source, '"Account number", "Address", "Subscription id"' as sort
union all
select
  format('table-%s.csv', replace(c.relname, '_', '-')), format('public.%I', c.relname),
  (
    select string_agg(quote_ident(attname), ', ' order by array_position(i.indkey::int2[], attnum))
    from pg_catalog.pg_attribute where attrelid = c.oid and attnum = any (i.indkey)
  )
from pg_catalog.pg_class c join pg_catalog.pg_index i on i.indrelid = c.oid and i.indisprimary
where c.relnamespace = (select oid from pg_catalog.pg_namespace where nspname = 'public')
  and c.relname not in ('job_runs', 'mail_outbox', 'billing_alerts', 'card_attempts', 'site_pictures', 'site_builds');

revoke all on private.business_files from public, anon, authenticated;
comment on view private.business_files is
  'The customer list, and every table but those of work in progress and of pictures. A new table is in the download without being named here.';

create function private.business_file(p_name text, p_offset int) returns json
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  c_rows constant int := 10000;
  v_file private.business_files;
  v_columns name[];
  v_rows json;
begin
  perform private.require_permission('import');
  select * into v_file from private.business_files where name = p_name;
  perform private.or_not_found(to_jsonb(v_file.name), 'file');

  -- A token is the secret in a link, and search_text only repeats other columns.
  v_columns := array(
    select attname from pg_catalog.pg_attribute
    where attrelid = v_file.source::regclass and attnum > 0 and not attisdropped and attname !~ 'token|secret|search_text'
    order by attnum
  );
  execute format(
    'select coalesce(json_agg(cells), ''[]'') from (select array[%s] as cells from %s order by %s limit $1 offset $2) as part',
    (select string_agg(format('%I::text', name), ', ') from unnest(v_columns) as name), v_file.source, v_file.sort
  ) into v_rows using c_rows, p_offset;

  return json_build_object(
    'headings', v_columns, 'rows', v_rows, 'next', case when json_array_length(v_rows) = c_rows then p_offset + c_rows end
  );
end
$$;

revoke all on function private.business_file from public, anon, authenticated;
grant execute on function private.business_file to authenticated;

create function public.get_business_file(p_name text, p_offset int) returns json
language sql stable set search_path = ''
as $$ select private.business_file(p_name, p_offset) $$;

revoke all on function public.get_business_file from public, anon, authenticated;
grant execute on function public.get_business_file to authenticated;

create table public.imports (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  file_name text,
  totals jsonb not null,
  created_at timestamptz not null default private.now(),
  undone_at timestamptz
);

alter table public.imports enable row level security;

revoke all on public.imports from public, anon, authenticated;
grant select on public.imports to authenticated;

comment on table public.imports is 'Each customer list that was brought in. Its opening balances are the entries whose once_key begins with import: and its id.';

create trigger record_history after insert or update on public.imports
  for each row execute function private.record_history('position', 'totals');

create table private.imported_rows (
  id bigint generated always as identity primary key,
  import_id uuid not null references public.imports (id),
  subscription_id uuid not null references public.subscriptions (id),
  opened_account_id uuid,
  said jsonb not null,
  changes jsonb,
  replaced jsonb
);

create index on private.imported_rows (import_id);
create index on private.imported_rows (subscription_id);

alter table private.imported_rows enable row level security;

create policy "Only the secret key imports" on private.imported_rows to service_role using (true);

revoke all on private.imported_rows from public, anon, authenticated;

comment on table private.imported_rows is
  'What a file said of each property, so that the row is known again after the office has corrected it.';
comment on column private.imported_rows.opened_account_id is 'The property''s account, if the same import opened it.';
comment on column private.imported_rows.changes is 'Set where the property was here already: the values that were brought in.';
comment on column private.imported_rows.replaced is 'What those values were before.';

create function private.import_stamp() returns text
language sql stable set search_path = ''
return (select count(*) from public.subscriptions) || ' ' || (select count(*) + count(undone_at) from public.imports);

comment on function private.import_stamp is 'Changes with each new subscription, import and undoing. None of them is ever erased.';
revoke all on function private.import_stamp from public, anon, authenticated;

create function private.stored_customers() returns json
language plpgsql stable security definer set search_path = '' set jit = off
as $$
begin
  return json_build_object(
    'stamp', private.import_stamp(),
    'properties', (
      select coalesce(json_agg(json_build_object(
        'id', s.id, 'status', s.status, 'accountId', a.id, 'accountNumber', a.number, 'accountName', a.name,
        'balanceCents', (
          select sum(amount_cents) from public.entry_balances b
          where account_id = a.id and not exists (select from private.undone_entries u where u.id = b.entry_id)
        ),
        'values', jsonb_strip_nulls(v.json),
        'said', coalesce(
          (select said from private.imported_rows where subscription_id = s.id order by id desc limit 1),
          -- Release 0.1.0 kept no rows, but its history has the name and address that were imported.
          (
            select jsonb_build_object(
              'firstName', changes #> '{first_name, to}', 'lastName', changes #> '{last_name, to}',
              'address', changes #> '{address, to}', 'email', v.json -> 'email'
            )
            from public.history
            where s.source = 'import' and subscription_id = s.id and subject = 'subscriptions' and action = 'insert'
          )
        )
      ) order by s.status = 'cancelled', s.created_at), '[]')
      from public.subscriptions s
      join public.accounts a on a.id = s.account_id
      join private.import_values v on v.id = s.id
      where s.archived_at is null and not s.is_unpaid_checkout
    ),
    'hidden', (
      select coalesce(json_agg(json_build_object('id', id, 'isUndone', id in (table private.undone_subscriptions))), '[]')
      from public.subscriptions where archived_at is not null or is_unpaid_checkout
    ),
    'accountNumbers', array(select number from public.accounts where not is_discarded)
  );
end
$$;

revoke all on function private.stored_customers from public, anon, authenticated;
grant execute on function private.stored_customers to service_role;

create function public.get_stored_customers() returns json
language sql stable set search_path = ''
as $$ select private.stored_customers() $$;

comment on function public.get_stored_customers is 'Who is here already, for a file to be matched with. An abandoned checkout made no customer.';
revoke all on function public.get_stored_customers from public, anon, authenticated;
grant execute on function public.get_stored_customers to service_role;

create function private.import_accounts(p_accounts jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_sequence text := pg_get_serial_sequence('public.accounts', 'number');
  v_numbers int[] := array(select number from jsonb_to_recordset(p_accounts) as (number int) where number is not null);
begin
  perform setval(v_sequence, max(number)) from unnest(v_numbers) as number
  having max(number) > coalesce(pg_sequence_last_value(v_sequence), 100);
  -- An import that was undone gives up its numbers.
  update public.accounts set number = default where is_discarded and number in (select unnest(v_numbers));

  insert into public.accounts (
    id, number, name, mailing_address, billing_method, due_days, cycle_months, cycle_starts_on, charges_late_fees,
    knows_our_bills, fee_basis_points, fee_fixed_cents, late_fee_cents, created_at
  )
  overriding system value
  select
    a.id, coalesce(number, nextval(v_sequence)), name, "mailingAddress", "billingMethod", "dueDays", "cycleMonths",
    "cycleStartsOn", "chargesLateFees", false, fee_basis_points, fee_fixed_cents, late_fee_cents, (select private.now())
  from jsonb_to_recordset(p_accounts) as a (
    id uuid, number int, name text, "mailingAddress" text, "billingMethod" public.billing_method, "dueDays" int,
    "cycleMonths" int, "cycleStartsOn" date, "chargesLateFees" boolean
  ), public.settings;
end
$$;

revoke all on function private.import_accounts from public, anon, authenticated;

create function private.import_people(p_properties jsonb, p_contacts jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.customers (id, email, created_at)
  select coalesce("customerId", gen_random_uuid()), email, (select private.now()) from (
    select "customerId", said ->> 'email' as email from jsonb_to_recordset(p_properties) as ("customerId" uuid, said jsonb)
    union
    select * from jsonb_to_recordset(p_contacts) as ("customerId" uuid, email text)
  ) as people
  on conflict (email) do nothing
$$;

revoke all on function private.import_people from public, anon, authenticated;

create function private.import_properties(p_id uuid, p_properties jsonb, p_joined uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_now timestamptz := private.now();
begin
  with given as materialized (
    select * from jsonb_to_recordset(p_properties) as (
      id uuid, "accountId" uuid, "customerId" uuid, place int, said jsonb, "startDate" date, "endDate" date,
      status public.subscription_status, "areaId" uuid, "stopOrder" numeric, "pickupWeek" date, "billedThrough" date,
      latitude double precision, longitude double precision
    )
  ),
  subscriptions as (
    insert into public.subscriptions (
      id, account_id, customer_id, first_name, last_name, phone, address, area_id, start_date, end_date,
      status, source, billed_through, is_confirmed, created_at
    )
    select
      id, "accountId", coalesce((select c.id from public.customers c where email = said ->> 'email'), "customerId"),
      said ->> 'firstName', said ->> 'lastName', said ->> 'phone', said ->> 'address', "areaId",
      "startDate", "endDate", status, 'import', "billedThrough", true,
      -- Lists go by this moment, and so keep the file's order.
      date_trunc('second', v_now) + place * interval '1 microsecond'
    from given
  ),
  addresses as (
    insert into public.service_addresses
      (subscription_id, estate, villa_name, gate_code, directions, bin_location, instructions, latitude, longitude)
    select
      id, said ->> 'estate', said ->> 'villaName', said ->> 'gateCode', said ->> 'directions', said ->> 'binLocation',
      said ->> 'instructions', latitude, longitude
    from given
  ),
  routes as materialized (
    select a.id, a.pickup_days, (
      select coalesce(max(r.position), 0)
      from public.route_stops r join public.subscriptions s on s.id = r.subscription_id where s.area_id = a.id
    ) as last_position
    from public.service_areas a
  ),
  stops as (
    insert into public.route_stops (subscription_id, position, own_days, counts_from, stored_through)
    select
      given.id,
      last_position + row_number() over (partition by "areaId" order by "stopOrder", place),
      -- Days that are the route's anyway follow the route when it changes.
      case when said ? 'pickupDays' then nullif(
        array(select jsonb_array_elements_text(said -> 'pickupDays')::int),
        private.pickup_days(null, routes.pickup_days, (
          select max(pickups_per_week) from public.pricing_plans p where said -> 'prices' ? p.id::text
        ))
      ) end,
      "pickupWeek", (select private.today() - 1)
    from given left join routes on routes.id = "areaId"
  ),
  remembered as (
    insert into private.imported_rows (import_id, subscription_id, opened_account_id, said)
    select p_id, id, case when "accountId" not in (select unnest(p_joined)) then "accountId" end, said from given
  )
  insert into public.history (happened_at, actor_id, actor, subject, row_id, subscription_id, action, changes)
  select v_now, actor.id, actor.name, 'subscriptions', given.id, given.id, 'insert', jsonb_build_object(
    'source', '{"from": null, "to": "import"}'::jsonb,
    'first_name', jsonb_build_object('from', null, 'to', said -> 'firstName'),
    'last_name', jsonb_build_object('from', null, 'to', said -> 'lastName'),
    'address', jsonb_build_object('from', null, 'to', said -> 'address'),
    'start_date', jsonb_build_object('from', null, 'to', "startDate"),
    'status', jsonb_build_object('from', null, 'to', status)
  )
  from given, private.actor() as actor;

  insert into public.subscription_items (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, every_weeks, pickup_price_cents)
  select
    given.id, p.id, p.name, price.value::int, p.pickups_per_week, p.every_weeks,
    case when p.pickup_price is not null then coalesce("pickupPrice", p.pickup_price) * 100 end
  from jsonb_to_recordset(p_properties) as given (id uuid, said jsonb, "pickupPrice" numeric)
  cross join jsonb_each_text(said -> 'prices') as price
  join public.pricing_plans p on p.id = price.key::uuid;
end
$$;

revoke all on function private.import_properties from public, anon, authenticated;

create function private.import_openings(p_id uuid, p_openings jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_count int := (select count(*) from jsonb_to_recordset(p_openings) as ("amountCents" int) where "amountCents" > 0);
  v_last int;
begin
  if v_count > 0 then
    insert into private.invoice_numbers as n (last) values (1000 + v_count)
    on conflict (id) do update set last = n.last + v_count
    returning last into v_last;
  end if;

  with given as materialized (
    select gen_random_uuid() as id, *
    from jsonb_to_recordset(p_openings) as ("accountId" uuid, "subscriptionId" uuid, "amountCents" int, date date)
  ),
  posted as (
    insert into public.entries (id, account_id, kind, reason, booked_on, amount_cents, description, once_key, created_at)
    select
      id, "accountId", case when "amountCents" > 0 then 'invoice' else 'credit' end::public.entry_kind, 'opening', date,
      "amountCents", case when "amountCents" > 0 then 'Opening balance' else 'Opening credit' end,
      format('import:%s:%s', p_id, "accountId"), (select private.now())
    from given
  ),
  -- It is on no statement, and so earns no late fee of its own.
  invoiced as (
    insert into public.invoices (
      id, number, account_id, subscription_id, issued_on, due_on, late_from, late_fee_cents, total_cents, name, address, email
    )
    select
      id, v_last - v_count + row_number() over (), "accountId", "subscriptionId", date, date, private.first_late_day(date), 0,
      "amountCents", (select name from public.accounts a where a.id = "accountId"),
      (select address from public.subscriptions s where s.id = "subscriptionId"),
      (select email from private.billing_contacts where account_id = "accountId" order by position limit 1)
    from given where "amountCents" > 0
  )
  insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents)
  select id, 1, 'other', 'Opening balance', "amountCents" from given where "amountCents" > 0;
end
$$;

revoke all on function private.import_openings from public, anon, authenticated;

create function private.change_values(p_id uuid, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_columns jsonb := private.as_columns(p_changes);
begin
  perform public.update_contact(p_id, v_subscription.version, jsonb_object_agg(key, value))
  from jsonb_each(p_changes) where key in ('firstName', 'lastName', 'email', 'phone') having count(*) > 0;

  update public.subscriptions s
  set (address, area_id) = (select address, area_id from jsonb_populate_record(s, v_columns))
  where id = p_id and p_changes ?| '{address, areaId}';

  update public.service_addresses d
  set (estate, villa_name, gate_code, directions, bin_location, instructions) = (
    select estate, villa_name, gate_code, directions, bin_location, instructions from jsonb_populate_record(d, v_columns)
  )
  where subscription_id = p_id and p_changes ?| '{estate, villaName, gateCode, directions, binLocation, instructions}';

  update public.accounts a
  set (mailing_address, due_days) = (select mailing_address, due_days from jsonb_populate_record(a, v_columns))
  where id = v_subscription.account_id and p_changes ?| '{mailingAddress, dueDays}';

  perform public.change_plans(p_id, array(select jsonb_object_keys(p_changes -> 'prices')::uuid), p_changes -> 'prices')
  where p_changes ? 'prices';

  if p_changes ? 'pickupDays' then
    update public.route_stops set own_days = null where subscription_id = p_id;
    update public.route_stops
    set own_days = nullif(array(select jsonb_array_elements_text(p_changes -> 'pickupDays')::int), '{}')
    where subscription_id = p_id
      and p_changes -> 'pickupDays' <> (select json -> 'pickupDays' from private.import_values where id = p_id);
  end if;
end
$$;

comment on function private.change_values is 'Takes some of the keys of import_values.';
revoke all on function private.change_values from public, anon, authenticated;

create function private.store_import(p_stamp text, p_file_name text, p_totals jsonb, p_records jsonb) returns uuid
language plpgsql security definer set search_path = '' set jit = off set default_statistics_target = 5
as $$
declare
  v_id uuid;
  v_update record;
  v_joined uuid[] := array(select distinct id from jsonb_to_recordset(p_records -> 'joined') as (id uuid) order by 1);
begin
  -- Two imports of one file, or a double click, must not both find a row to be new.
  perform pg_advisory_xact_lock(hashtext('store_customers'));
  if p_stamp <> private.import_stamp() or exists (select from unnest(v_joined) as id where private.note_change(id) <> id) then
    return null;
  end if;
  insert into public.imports (file_name, totals) values (p_file_name, p_totals) returning id into v_id;

  -- Row triggers that take an account's lock or write history stand aside while this is set. Nobody
  -- else can see the new accounts yet, the stored ones are locked above, and history is written in bulk.
  perform set_config('app.importing', 'on', true);
  perform private.import_accounts(p_records -> 'accounts');
  perform private.import_people(p_records -> 'properties', p_records -> 'contacts');
  perform private.import_properties(v_id, p_records -> 'properties', v_joined);

  insert into public.contacts (account_id, subscription_id, customer_id, first_name, last_name, phone)
  select
    "accountId", "subscriptionId", coalesce((select id from public.customers c where c.email = k.email), "customerId"),
    "firstName", "lastName", phone
  from jsonb_to_recordset(p_records -> 'contacts') as k (
    "accountId" uuid, "subscriptionId" uuid, "customerId" uuid, email text, "firstName" text, "lastName" text, phone text
  )
  on conflict do nothing;

  insert into public.notes (subscription_id, author_id, body, created_at)
  select id, (select id from private.actor()), body, (select private.now())
  from jsonb_to_recordset(p_records -> 'notes') as (id uuid, body text);

  perform private.import_openings(v_id, p_records -> 'openings');
  perform set_config('app.importing', '', true);
  perform private.apply_money(id) from unnest(v_joined) as id;

  for v_update in select * from jsonb_to_recordset(p_records -> 'updates') as (id uuid, changes jsonb, said jsonb) loop
    insert into private.imported_rows (import_id, subscription_id, said, changes, replaced)
    select
      v_id, v_update.id,
      coalesce((select said from private.imported_rows where subscription_id = v_update.id order by id desc limit 1), '{}')
        || v_update.said,
      v_update.changes, (select jsonb_object_agg(key, json -> key) from jsonb_object_keys(v_update.changes) as key)
    from private.import_values where id = v_update.id;
    perform private.change_values(v_update.id, v_update.changes);
  end loop;

  -- Until Postgres next counts them, it would plan every read for tables as empty as they were.
  if jsonb_array_length(p_records -> 'properties') > 500 then
    analyze public.accounts, public.customers, public.subscriptions, public.service_addresses, public.route_stops,
      public.subscription_items, public.entries, public.entry_balances, private.imported_rows (import_id, subscription_id);
  end if;
  return v_id;
end
$$;

comment on function private.store_import is
  'Stores an import whole. Null, and nothing done, if someone was added since the stamp was read.';
revoke all on function private.store_import from public, anon, authenticated;
grant execute on function private.store_import to service_role;

-- The Data API takes up this time limit in place of its usual 8 seconds.
create function public.store_import(p_stamp text, p_file_name text, p_totals jsonb, p_records text) returns jsonb
language sql set search_path = '' set statement_timeout = '20s'
as $$ select to_jsonb(private.store_import(p_stamp, p_file_name, p_totals, p_records::jsonb)) $$;

revoke all on function public.store_import from public, anon, authenticated;
grant execute on function public.store_import to service_role;

create view private.undone_entries with (security_invoker) as
select unnest(array[id, corrects_id]) as id from public.entries where corrects_id is not null and reason = 'opening';

revoke all on private.undone_entries from public, anon, authenticated;
grant select on private.undone_entries to authenticated;
comment on view private.undone_entries is 'The opening balances of imports that were undone, and the entries that cancel them.';

create view private.undone_subscriptions with (security_invoker) as
select r.subscription_id as id
from private.imported_rows r join public.imports i on i.id = r.import_id
where i.undone_at is not null and r.changes is null;

revoke all on private.undone_subscriptions from public, anon, authenticated;

create function private.why_import_is_final(p_import public.imports) returns text
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_key text := format('import:%s:', p_import.id);
begin
  return (
    with own as materialized (select * from private.imported_rows where import_id = p_import.id),
    added as materialized (select subscription_id as id from own where changes is null),
    opened as materialized (select distinct opened_account_id as id from own where opened_account_id is not null),
    openings as materialized (select id from public.entries where reason = 'opening' and starts_with(once_key, v_key))
    select case
      when exists (
        select from private.imported_rows later join own using (subscription_id) where later.id > own.id
      ) or exists (
        select from public.entries e
        where account_id in (table opened) and reason = 'opening' and not starts_with(once_key, v_key)
          and id not in (table private.undone_entries)
      ) then 'A later import has changed its customers. Undo that one first.'
      when exists (select from public.entries where account_id in (table opened) and reason is distinct from 'opening')
        or exists (select from public.applications where source_id in (table openings) or target_id in (table openings))
        or exists (select from public.charges where subscription_id in (table added))
        or exists (select from public.invoices where subscription_id in (table added) and statement_id is not null)
        or exists (
          select from public.invoices i join own using (subscription_id) join public.entries e on e.id = i.id
          where e.created_at > p_import.created_at and i.statement_id is not null
        )
        then 'Some of its customers have been billed, or have paid.'
      when exists (select from public.pickups where subscription_id in (table added) and outcome is not null)
        then 'Some of its customers have been served.'
      when exists (select from public.mail_outbox where subscription_id in (table added) and (way <> 'call' or status = 'sent'))
        or exists (select from public.invitations where subscription_id in (table added))
        or exists (select from public.accounts where id in (table opened) and knows_our_bills)
        or exists (
          select from public.mail_outbox m join own using (subscription_id)
          where own.changes ? 'prices' and m.kind = 'plans-changed' and m.created_at >= p_import.created_at
            and (m.way <> 'call' or m.status = 'sent')
        )
        then 'Some of its customers have been written to.'
      when exists (select from public.requests where subscription_id in (table added))
        or exists (select from public.accounts where id in (table opened) and stripe_customer_id is not null)
        then 'Some of its customers have made a request or saved a card.'
      when exists (select from public.accounts where merged_into in (table opened) or (id in (table opened) and merged_into is not null))
        or exists (select from public.moves where subscription_id in (table added) or account_id in (table opened))
        or exists (
          select from public.subscriptions where account_id in (table opened) and id not in (table added) and archived_at is null
        )
        then 'Its accounts have been merged, or properties added to them or moved.'
    end
  );
end
$$;

revoke all on function private.why_import_is_final from public, anon, authenticated;

create function private.import_json(p_import public.imports) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_import.id,
  'fileName', p_import.file_name,
  'importedAt', p_import.created_at,
  'totals', p_import.totals,
  'updated', (select count(changes) from private.imported_rows where import_id = p_import.id),
  'isUndone', p_import.undone_at is not null,
  'whyFinal', case when p_import.undone_at is null then private.why_import_is_final(p_import) end
);

revoke all on function private.import_json from public, anon, authenticated;

create function private.undo_import(p_id uuid) returns jsonb
language plpgsql security definer set search_path = '' set jit = off
as $$
declare
  v_import public.imports;
  v_why text;
  v_key text := format('import:%s:', p_id);
  v_added uuid[] := array(select subscription_id from private.imported_rows where import_id = p_id and changes is null);
  v_opened uuid[] := array(select opened_account_id from private.imported_rows where import_id = p_id);
begin
  perform pg_advisory_xact_lock(hashtext('store_customers'));
  select * into v_import from public.imports where id = p_id;
  perform private.or_not_found(to_jsonb(v_import.id), 'import');
  if v_import.undone_at is not null then
    return private.import_json(v_import);
  end if;

  perform private.note_change(account_id) from (
    select s.account_id from private.imported_rows r join public.subscriptions s on s.id = r.subscription_id where import_id = p_id
    union select account_id from public.entries where reason = 'opening' and starts_with(once_key, v_key)
    order by 1
  ) as touched;
  v_why := private.why_import_is_final(v_import);
  if v_why is not null then
    perform private.refuse(409, 'cannot_undo', 'This import can no longer be undone. ' || v_why);
  end if;

  -- A value that the office has changed again since then stays.
  perform private.change_values(id, restored) from (
    select r.subscription_id as id, jsonb_object_agg(key, r.replaced -> key) as restored
    from private.imported_rows r
    join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null
    join private.import_values v on v.id = s.id
    cross join jsonb_each(r.changes)
    where r.import_id = p_id and v.json -> key = value
    group by r.subscription_id
  ) as changed;
  delete from private.imported_rows where import_id = p_id and changes is not null;

  perform set_config('app.importing', 'on', true);
  -- Entries are never erased. Each is cancelled on its own day, so that no day's balance shows it.
  insert into public.entries (account_id, kind, reason, booked_on, amount_cents, description, corrects_id)
  select
    account_id, case kind when 'invoice' then 'credit' else 'reversal' end::public.entry_kind, 'opening', booked_on,
    -amount_cents, description || ' taken back: the import was undone', id
  from public.entries where reason = 'opening' and starts_with(once_key, v_key);
  insert into public.applications (source_id, target_id, amount_cents)
  select
    case when undoing.amount_cents < 0 then undoing.id else opening.id end,
    case when undoing.amount_cents < 0 then opening.id else undoing.id end,
    abs(undoing.amount_cents)
  from public.entries opening join public.entries undoing on undoing.corrects_id = opening.id
  where opening.reason = 'opening' and starts_with(opening.once_key, v_key);

  update public.subscriptions set status = 'cancelled', archived_at = coalesce(archived_at, private.now()) where id in (select unnest(v_added));
  update public.accounts set is_discarded = true where id in (select unnest(v_opened));
  delete from public.contacts where account_id in (select unnest(v_opened)) or subscription_id in (select unnest(v_added));
  delete from public.mail_outbox where subscription_id in (select unnest(v_added));
  delete from public.notes where subscription_id in (select unnest(v_added));
  delete from public.bookings where subscription_id in (select unnest(v_added));
  delete from public.cancellations where subscription_id in (select unnest(v_added));
  delete from public.route_periods where subscription_id in (select unnest(v_added));
  -- Only days that ended with no truck having come are stored for them.
  delete from public.pickups where subscription_id in (select unnest(v_added));
  perform set_config('app.importing', '', true);

  update public.imports set undone_at = private.now() where id = p_id returning * into v_import;
  return private.import_json(v_import);
end
$$;

revoke all on function private.undo_import from public, anon, authenticated;
grant execute on function private.undo_import to service_role;

create function public.undo_import(p_id uuid) returns jsonb
language sql set search_path = '' set statement_timeout = '20s'
as $$ select private.undo_import(p_id) $$;

revoke all on function public.undo_import from public, anon, authenticated;
grant execute on function public.undo_import to service_role;

create function public.record_arrival(
  p_id uuid, p_address text, p_event_id text, p_outcome text,
  p_error text default null, p_dead_end public.dead_end_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
begin
  -- A report on an address that has since been corrected is about an earlier try.
  select * into v_notice from public.mail_outbox
  where id = p_id and recipient = p_address and p_event_id <> all (event_ids) for update;
  if not found then
    return;
  end if;
  update public.mail_outbox set event_ids = event_ids || p_event_id where id = p_id;

  perform private.mark_dead_end(p_address, p_dead_end, p_error) where p_dead_end is not null;
  if p_outcome = 'bounced' then
    perform private.pass_on(p_id, 'bounced', p_error);
    return;
  end if;

  perform private.note_sent(array[p_id]);
  update public.mail_outbox set fate = 'delivered' where id = p_id and status = 'sent' and p_outcome = 'delivered';
  delete from public.dead_ends
  where address = p_address and reason = 'bounced' and p_outcome = 'delivered' and since < v_notice.created_at;
end
$$;

comment on function public.record_arrival is
  'What a provider reports of a mail or a text: sent, delivered or bounced. Reports come twice, and in any order.';
revoke all on function public.record_arrival from public, anon, authenticated;
grant execute on function public.record_arrival to service_role;

create view private.calls with (security_invoker) as
select * from public.mail_outbox
where way = 'call' and (status = 'sent' or (status = 'queued' and coalesce(expires_at > (select private.now()), true)));

revoke all on private.calls from public, anon, authenticated;
grant select on private.calls to service_role;

create function public.record_call(p_id uuid, p_outcome text, p_note text default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_call public.mail_outbox;
begin
  select * into v_call from public.mail_outbox where id = p_id and way = 'call' for update;
  perform private.or_not_found(to_jsonb(v_call.id), 'call');
  if v_call.status = 'failed' then
    perform private.refuse(409, 'not_needed', 'That call is no longer needed: the message is out of date, or has reached them.');
  elsif v_call.status = 'sent' and p_outcome = 'undo' and (
    v_call.payload is null
    or exists (select from public.mail_outbox where topic = v_call.topic and customer_id = v_call.customer_id and position > v_call.position)
  ) then
    perform private.refuse(409, 'too_late', 'That call is too old to put back on the list.');
  end if;

  -- Of two people who tick off the same call, the first stands.
  update public.mail_outbox
  set
    status = case when p_outcome = 'told' then 'sent' else 'queued' end::public.mail_status,
    sent_at = case when p_outcome = 'told' then private.now() end,
    called_at = case when p_outcome <> 'undo' then private.now() end,
    called_by = case when p_outcome <> 'undo' then (private.actor()).name end,
    call_note = case when p_outcome <> 'undo' then p_note end
  where id = p_id and (status = 'queued' or p_outcome = 'undo');
  return private.call_json(p_id);
end
$$;

comment on function public.record_call is 'An outcome is told, no-answer (it stays on the list) or undo.';
revoke all on function public.record_call from public, anon, authenticated;
grant execute on function public.record_call to service_role;

create function public.name_call(p_id uuid, p_subject text) returns void
language sql set search_path = ''
as $$ update public.mail_outbox set subject = p_subject where id = p_id and subject is null $$;

revoke all on function public.name_call from public, anon, authenticated;
grant execute on function public.name_call to service_role;

create function private.is_worth_a_call(p_notice public.mail_outbox, p_is_uninvited boolean) returns boolean
language sql immutable set search_path = ''
return case
  when p_notice.kind in ('pickup-reminder', 'pickup-records', 'charge-changed', 'storm-credit') then false
  when p_notice.kind = 'entry' then coalesce(p_notice.payload #>> '{entry,reason}' in ('bounced', 'dispute'), false)
  -- One that was never to be mailed is printed.
  when p_notice.kind = 'statement' then 'mail' = any (p_notice.ruled_out)
  -- Until imported customers are invited, the office is still putting their records in order.
  when p_is_uninvited then p_notice.kind not in (
    'welcome', 'notice', 'notice-withdrawn', 'service-ended', 'service-resumed', 'plans-changed', 'days-changed',
    'week-changed', 'pickup-price', 'accounts-merged', 'property-moved', 'billed-by-invoice'
  )
  else true
end;

comment on function private.is_worth_a_call is 'Nobody is rung about a receipt, or the evening before each pickup.';
revoke all on function private.is_worth_a_call from public, anon, authenticated;
grant execute on function private.is_worth_a_call to service_role;

create function private.way_for(p_notice public.mail_outbox, out way public.way, out address text)
language plpgsql stable set search_path = ''
as $$
declare
  v_person record;
begin
  select
    c.email, w.text_phone, case when p_notice.kind <> 'statement' then w.first_way end as first_way,
    exists (select from private.uninvited u where u.id = p_notice.subscription_id and u.email = c.email) as is_uninvited
  into v_person
  from public.customers c left join public.contact_ways w using (id) where c.id = p_notice.customer_id;

  foreach way in array coalesce(v_person.first_way, 'mail') || enum_range(null::public.way) loop
    address := case way when 'mail' then v_person.email when 'text' then v_person.text_phone else '' end;
    continue when address is null or way = any (p_notice.ruled_out) or private.is_dead_end(address);
    if (case way
      when 'mail' then not v_person.is_uninvited
      when 'call' then private.is_worth_a_call(p_notice, v_person.is_uninvited)
      else true
    end) then
      return;
    end if;
  end loop;
  way := null;
  address := null;
end
$$;

comment on function private.way_for is
  'The way that the person chose, or else the first that is open of mail, a text and the call list. Null if none is.';
revoke all on function private.way_for from public, anon, authenticated;
grant execute on function private.way_for to service_role;

create function private.address_again(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.mail_outbox m
  set
    way = coalesce(found.way, m.way), recipient = coalesce(found.address, m.recipient), next_attempt_at = private.now(),
    status = case when found.way is null then 'failed' else m.status end,
    fate = case when found.way is null then 'unreachable'::public.notice_fate end,
    last_error = case when found.way is null then 'That address takes no more messages, and there is no other way.' end
  from public.mail_outbox waiting, lateral (
    select * from private.way_for(waiting) where waiting.customer_id is not null
    union all
    select null, null where waiting.customer_id is null and private.is_dead_end(waiting.recipient)
  ) as found
  where waiting.id = any (p_ids) and m.id = waiting.id and m.status = 'queued' and m.attempts = 0
    and (found.way, found.address) is distinct from (m.way, m.recipient);
end
$$;

comment on function private.address_again is
  'Looks up the way and the address anew. A notice that may have left keeps them, so that it cannot arrive twice.';
revoke all on function private.address_again from public, anon, authenticated;
grant execute on function private.address_again to service_role;

create function private.follow_new_address(p_account_id uuid, p_old_id uuid, p_new_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[] := array(select private.notices_to(p_account_id, p_old_id));
  v_email text := (select email from public.customers where id = p_new_id);
begin
  insert into public.contact_ways
  select p_new_id, first_way, text_phone, agreed_at, agreed_by, agreed_to, wants_news from public.contact_ways where id = p_old_id
  on conflict do nothing;

  -- The links in a waiting mail were the old address's, and have just been ended.
  update public.mail_outbox m
  set
    customer_id = case when m.customer_id is not null or v_email is null then p_new_id end,
    recipient = case when m.way = 'mail' then coalesce(v_email, '') else m.recipient end,
    payload = jsonb_set(jsonb_set(m.payload, '{payToken}', to_jsonb(a.pay_token), false), '{token}', to_jsonb(r.unsubscribe_token), false)
  from public.accounts a, public.reminder_settings r
  where m.id = any (v_ids) and a.id = p_account_id and r.customer_id = p_new_id;

  update public.mail_outbox set attempts = 0, send_key = null, next_attempt_at = private.now()
  where id = any (v_ids) and way = 'mail' and status = 'queued';
  perform private.address_again(v_ids);
end
$$;

comment on function private.follow_new_address is
  'A corrected address is another customer. Their choices, and the notices that have not reached them, go with them.';
revoke all on function private.follow_new_address from public, anon, authenticated;
grant execute on function private.follow_new_address to service_role;

create function private.follow_office_address() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.mail_outbox set recipient = new.email, attempts = 0, send_key = null, next_attempt_at = private.now()
  where recipient = old.email and customer_id is null and not is_secret and status <> 'sent' and payload is not null;
  return null;
end
$$;

revoke all on function private.follow_office_address from public, anon, authenticated;

create trigger follow_office_address after update of email on public.settings
  for each row when (old.email <> new.email) execute function private.follow_office_address();

create function private.consent_words() returns text
language sql stable set search_path = ''
return format(
  'I agree to texts from %s about my pickups and bills. How many varies, and my carrier may charge for them. I can stop them by replying STOP, in my account, or by calling.',
  (select business_name from public.settings)
);

revoke all on function private.consent_words from public, anon, authenticated;
grant execute on function private.consent_words to authenticated;

create function public.stop_news(p_token uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (select customer_id from public.reminder_settings where unsubscribe_token = p_token);
begin
  perform private.or_not_found(to_jsonb(v_id), 'link');
  insert into public.contact_ways (id, wants_news) values (v_id, false) on conflict (id) do update set wants_news = false;
  perform private.drop_notices(array(select id from public.mail_outbox where customer_id = v_id and kind = 'news'));
end
$$;

revoke all on function public.stop_news from public, anon, authenticated;
grant execute on function public.stop_news to service_role;

create table public.contact_ways (
  id uuid primary key references public.customers (id) on delete cascade,
  first_way public.way not null default 'mail',
  text_phone text check (text_phone ~ '^\+[1-9]\d{6,14}$'),
  agreed_at timestamptz,
  agreed_by text,
  agreed_to text,
  wants_news boolean not null default true,
  constraint no_text_without_consent check (num_nulls(text_phone, agreed_at, agreed_by, agreed_to) in (0, 4))
);

create index on public.contact_ways (text_phone) where text_phone is not null;

alter table public.contact_ways enable row level security;

revoke all on public.contact_ways from public, anon, authenticated;
grant select on public.contact_ways to authenticated;
grant select, insert, update on public.contact_ways to service_role;

comment on table public.contact_ways is 'How a customer wants to be reached. With no row, mail comes first and there are no texts.';
comment on column public.contact_ways.text_phone is 'The number at which they agreed to texts.';
comment on column public.contact_ways.agreed_by is 'Who recorded the consent: the customer, or a member of staff.';
comment on column public.contact_ways.agreed_to is 'The words that they agreed to.';

create trigger record_history after insert or update on public.contact_ways
  for each row execute function private.record_history();

create table public.dead_ends (
  address text primary key,
  reason public.dead_end_reason not null,
  detail text,
  since timestamptz not null default private.now()
);

alter table public.dead_ends enable row level security;

revoke all on public.dead_ends from public, anon, authenticated;
grant select on public.dead_ends to authenticated;
grant select, insert, update, delete on public.dead_ends to service_role;

comment on table public.dead_ends is
  'E-mail addresses and phone numbers to which no notice is sent. A link to sign in that someone asks for still is.';

create function private.mark_dead_end(p_address text, p_reason public.dead_end_reason, p_detail text) returns void
language sql set search_path = ''
as $$
  insert into public.dead_ends as d (address, reason, detail) values (p_address, p_reason, p_detail)
  on conflict (address) do update set reason = excluded.reason, detail = excluded.detail where d.reason <> 'stopped'
$$;

revoke all on function private.mark_dead_end from public, anon, authenticated;
grant execute on function private.mark_dead_end to service_role;

create function private.is_dead_end(p_address text) returns boolean
language plpgsql stable set search_path = ''
as $$ begin return exists (select from public.dead_ends where address = p_address); end $$;

revoke all on function private.is_dead_end from public, anon, authenticated;
grant execute on function private.is_dead_end to service_role;

create function public.try_address_again(p_address text) returns void
language sql set search_path = ''
as $$
  select private.refuse(409, 'stopped', 'They replied STOP. Only they can undo that, by texting START.')
  from public.dead_ends where address = p_address and reason = 'stopped';
  delete from public.dead_ends where address = p_address;
$$;

revoke all on function public.try_address_again from public, anon, authenticated;
grant execute on function public.try_address_again to service_role;

create function public.list_mail(
  p_subscription_id uuid default null,
  p_status public.mail_status default null,
  p_limit int default 50,
  p_offset int default 0,
  p_account_id uuid default null
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
begin
  perform private.require_permission('messages');
  return (
    with matching as not materialized (
      select position, jsonb_build_object(
        'id', id, 'kind', kind, 'to', recipient, 'subject', subject,
        'subscriptionId', subscription_id, 'status', status, 'attempts', attempts,
        'lastError', last_error, 'canRetry', can_retry, 'createdAt', created_at, 'sentAt', sent_at,
        'way', way, 'fate', fate, 'isPassedOn', is_passed_on, 'calledBy', called_by
      ) as json
      from public.mail_outbox
      where (
          p_subscription_id is null or subscription_id = p_subscription_id
          -- What they were told of several properties at once is filed under one of them.
          or customer_id = (select s.customer_id from public.subscriptions s where s.id = p_subscription_id)
          or (subscription_id is null and recipient = (
            select c.email from public.subscriptions s join public.customers c on c.id = s.customer_id where s.id = p_subscription_id
          ))
        )
        and (p_account_id is null or subscription_id in (select s.id from public.subscriptions s where s.account_id = p_account_id))
        and (p_status is null or status = p_status)
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(json order by position desc), '[]')
    )
    from (select * from matching order by position desc limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function public.list_mail from public, anon, authenticated;
grant execute on function public.list_mail to authenticated;

create table public.mail_allowance (
  id boolean primary key default true check (id),
  per_day int check (per_day between 10 and 1000000),
  kept_for_sign_in int not null check (kept_for_sign_in >= 0 and kept_for_sign_in < per_day)
);

alter table public.mail_allowance enable row level security;

revoke all on public.mail_allowance from public, anon, authenticated;
grant select on public.mail_allowance to authenticated;
grant select, insert, update on public.mail_allowance to service_role;

comment on table public.mail_allowance is 'What the mail provider''s plan sends in a day. With no row or no figure, there is no limit.';

create trigger record_history after insert or update on public.mail_allowance
  for each row execute function private.record_history();

create function private.mails_left() returns int
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select greatest(0, per_day - kept_for_sign_in
      - (select count(*) from public.mail_outbox where way = 'mail' and sent_at > (select private.now() - interval '24 hours'))
      - (select count(*) from public.mail_outbox where way = 'mail' and status = 'queued' and attempts > 0)
    )
    from public.mail_allowance where per_day is not null
  );
end
$$;

comment on function private.mails_left is
  'How many notices may still be mailed, or null with no limit. It counts the last 24 hours, which is safe whenever the provider''s day begins.';
revoke all on function private.mails_left from public, anon, authenticated;
grant execute on function private.mails_left to authenticated, service_role;

create function public.set_mail_allowance(p_per_day int, p_kept_for_sign_in int) returns void
language sql set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'Keep fewer than the whole allowance.', 'keptForSignIn')
  where p_kept_for_sign_in >= p_per_day;

  insert into public.mail_allowance (per_day, kept_for_sign_in) values (p_per_day, p_kept_for_sign_in)
  on conflict (id) do update set per_day = p_per_day, kept_for_sign_in = p_kept_for_sign_in;
$$;

revoke all on function public.set_mail_allowance from public, anon, authenticated;
grant execute on function public.set_mail_allowance to service_role;

create trigger hold_back_from_uninvited before insert on public.mail_outbox
  for each row when (new.subscription_id is not null and new.customer_id is null) execute function private.hold_back_mail();

create function public.get_actor_email() returns jsonb
language sql stable set search_path = ''
return (select to_jsonb(email) from public.staff where id = (private.actor()).id);

comment on function public.get_actor_email is 'Where a test of a message goes.';
revoke all on function public.get_actor_email from public, anon, authenticated;
grant execute on function public.get_actor_email to service_role;

create table public.mailings (
  id uuid primary key default gen_random_uuid(),
  subject text not null check (char_length(subject) between 1 and 150),
  body text not null check (char_length(body) between 1 and 5000),
  brief text check (char_length(brief) <= 160),
  is_news boolean not null,
  area_ids uuid[],
  weekday int check (weekday between 1 and 7),
  subscription_ids uuid[],
  send_at timestamptz not null,
  last_day date,
  written_by text not null,
  sent_at timestamptz,
  stopped_at timestamptz,
  position bigint generated always as identity
);

create index on public.mailings (send_at) where sent_at is null and stopped_at is null;

alter table public.mailings enable row level security;

revoke all on public.mailings from public, anon, authenticated;
grant select on public.mailings to authenticated;
grant select, insert, update on public.mailings to service_role;

comment on table public.mailings is 'What the office writes to many. Who gets it is worked out when it is sent.';
comment on column public.mailings.brief is 'For those who get it as a text.';
comment on column public.mailings.is_news is 'News goes by mail alone, and can be unsubscribed from. The rest are service notices.';
comment on column public.mailings.last_day is 'Whoever has not been reached by the end of this day is not told.';

create trigger record_history after insert or update on public.mailings
  for each row execute function private.record_history('position', 'body', 'subscription_ids', 'area_ids', 'sent_at', 'written_by');

create function private.draft_mailing(p_fields jsonb) returns public.mailings
language plpgsql stable set search_path = ''
as $$
declare
  v_draft public.mailings := jsonb_populate_record(null::public.mailings, private.as_columns(p_fields));
begin
  v_draft.area_ids := nullif(v_draft.area_ids, '{}');
  if not v_draft.area_ids <@ array(select id from public.service_areas) then
    perform private.refuse(400, 'invalid_input', 'One of those areas was not found.', 'areaIds');
  elsif v_draft.send_at not between private.now() - interval '10 minutes' and private.now() + interval '1 year' then
    perform private.refuse(400, 'invalid_input', 'Choose a time in the coming year.', 'sendAt');
  end if;

  v_draft.send_at := greatest(v_draft.send_at, private.now());
  if v_draft.last_day < private.island_date(v_draft.send_at) then
    perform private.refuse(400, 'invalid_input', 'That is before the message is sent.', 'lastDay');
  end if;
  v_draft.is_news := coalesce(v_draft.is_news, false);
  return v_draft;
end
$$;

revoke all on function private.draft_mailing from public, anon, authenticated;
grant execute on function private.draft_mailing to service_role;

create function public.preview_mailing(p_fields jsonb, p_can_text boolean) returns jsonb
language plpgsql stable set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_draft public.mailings := private.draft_mailing(p_fields);
begin
  return (
    with readers as materialized (
      select r.email, case when wants_it then (private.way_for(jsonb_populate_record(null::public.mail_outbox, jsonb_build_object(
        'kind', 'message', 'customer_id', customer_id, 'subscription_id', subscription_id,
        'ruled_out', ruled_out || case when not p_can_text then '{text}'::public.way[] end
      )))).way end as way
      from private.readers_of(v_draft) r
    )
    select jsonb_build_object(
      'byMail', count(*) filter (where way = 'mail'),
      'byText', count(*) filter (where way = 'text'),
      'byCall', count(*) filter (where way = 'call'),
      'leftOut', count(*) filter (where way is null),
      'mailsPerDay', (select per_day - kept_for_sign_in from public.mail_allowance),
      'mailsLeft', (
        select case
          when v_draft.send_at > private.now() + interval '1 day' then per_day - kept_for_sign_in
          else greatest(0, private.mails_left() - (
            select count(*) from public.mail_outbox where status = 'queued' and way = 'mail' and attempts = 0
          ))
        end
        from public.mail_allowance where per_day is not null
      )
    )
    from readers
  );
end
$$;

revoke all on function public.preview_mailing from public, anon, authenticated;
grant execute on function public.preview_mailing to service_role;

create function public.send_due_mailing(p_id uuid default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_mailing public.mailings;
begin
  update public.mailings set sent_at = private.now()
  where id = (
    select id from public.mailings
    where sent_at is null and stopped_at is null and send_at <= private.now() and id = coalesce(p_id, id)
    order by send_at limit 1 for update skip locked
  )
  returning * into v_mailing;
  if not found then
    return 'false';
  end if;

  perform private.tell(
    case when v_mailing.is_news then 'news' else 'message' end, v_mailing.id || ' ' || customer_id, customer_id, subscription_id,
    jsonb_build_object('subject', v_mailing.subject, 'body', v_mailing.body, 'brief', v_mailing.brief, 'token', s.unsubscribe_token),
    private.island_instant(v_mailing.last_day + 1), 'mailing ' || v_mailing.id, p_ruled_out => ruled_out
  )
  from private.readers_of(v_mailing) join public.reminder_settings s using (customer_id) where wants_it;
  return 'true';
end
$$;

revoke all on function public.send_due_mailing from public, anon, authenticated;
grant execute on function public.send_due_mailing to service_role;

create function public.write_mailing(p_fields jsonb, p_can_text boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '30s'
as $$
declare
  v_id uuid := coalesce((p_fields ->> 'onceKey')::uuid, gen_random_uuid());
  v_draft public.mailings;
  v_preview jsonb;
begin
  perform pg_advisory_xact_lock(hashtextextended(v_id::text, 0));
  if exists (select from public.mailings where id = v_id) then
    return private.mailing_json(v_id);
  end if;

  v_draft := private.draft_mailing(p_fields);
  v_preview := public.preview_mailing(p_fields, p_can_text);
  if not v_preview @> (p_fields -> 'shown') then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, and nothing was sent. Please look at the new ones.');
  elsif v_preview @> '{"byMail": 0, "byText": 0, "byCall": 0}' then
    perform private.refuse(409, 'nobody_chosen', 'This would reach nobody.');
  end if;

  insert into public.mailings (id, subject, body, brief, is_news, area_ids, weekday, subscription_ids, send_at, last_day, written_by)
  select v_id, subject, body, brief, is_news, area_ids, weekday, subscription_ids, send_at, last_day, (private.actor()).name
  from (select (v_draft).*) as draft;
  perform public.send_due_mailing(v_id);
  return private.mailing_json(v_id);
end
$$;

revoke all on function public.write_mailing from public, anon, authenticated;
grant execute on function public.write_mailing to service_role;

create function private.mailing_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', g.id, 'subject', g.subject, 'body', body, 'isNews', is_news, 'weekday', weekday, 'sendAt', send_at, 'writtenBy', written_by,
    'areaNames', array(select name from public.service_areas a where a.id = any (area_ids) order by a.position),
    'chosenProperties', cardinality(subscription_ids),
    'status', case when stopped_at is not null then 'stopped' when g.sent_at is null then 'scheduled' else 'sent' end
  ) || (
    select jsonb_build_object(
      'mailed', count(*) filter (where status = 'sent' and way = 'mail'),
      'texted', count(*) filter (where status = 'sent' and way = 'text'),
      'called', count(*) filter (where status = 'sent' and way = 'call'),
      'waiting', count(*) filter (where status = 'queued' and way <> 'call'),
      'toCall', count(*) filter (where status = 'queued' and way = 'call'),
      'notReached', count(*) filter (where status = 'failed' and not is_passed_on and fate <> 'overtaken')
    )
    from public.mail_outbox where topic = 'mailing ' || g.id
  )
  from public.mailings g where g.id = p_id
);

revoke all on function private.mailing_json from public, anon, authenticated;
grant execute on function private.mailing_json to authenticated, service_role;

create function private.tidy_outbox() returns void
language plpgsql set search_path = ''
as $$
declare
  v_now timestamptz := private.now();
begin
  update public.mail_outbox
  set status = 'failed', fate = 'expired', payload = null, last_error = 'It expired before it could be sent.'
  where status = 'queued' and expires_at <= v_now;

  update public.mail_outbox set payload = null
  where status = 'sent' and payload is not null and sent_at < v_now - interval '3 days';
end
$$;

revoke all on function private.tidy_outbox from public, anon, authenticated;
grant execute on function private.tidy_outbox to service_role;

create function private.next_batch(p_limit int) returns uuid[]
language plpgsql set search_path = ''
as $$
declare
  v_now timestamptz := private.now();
  v_first public.mail_outbox;
  v_ids uuid[];
begin
  select * into v_first from public.mail_outbox
  where status = 'queued' and way = 'mail' and attempts + is_secret::int > 0 and next_attempt_at <= v_now
  order by is_secret desc, position limit 1;
  if found then
    return array(select id from public.mail_outbox where status = 'queued' and send_key = v_first.send_key union select v_first.id);
  end if;

  loop
    v_ids := array(
      select id from public.mail_outbox
      where status = 'queued' and way = 'mail' and next_attempt_at <= v_now
      order by kind = 'news', position limit least(p_limit, private.mails_left())
    );
    exit when v_ids = '{}';
    perform private.address_again(v_ids);
    v_ids := array(select id from public.mail_outbox where id = any (v_ids) and status = 'queued' and way = 'mail');
    exit when v_ids <> '{}';
  end loop;
  return v_ids;
end
$$;

comment on function private.next_batch is
  'A link to sign in, or else a batch that went unanswered, whole, or else new mail as far as the allowance goes.';
revoke all on function private.next_batch from public, anon, authenticated;
grant execute on function private.next_batch to service_role;

-- The wait before the next attempt doubles from 2 minutes to 4 hours. It also keeps a second sender
-- away. Twelve attempts end within the 24 hours for which the provider knows an idempotency key.
create function public.claim_mail(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_key uuid := gen_random_uuid();
  v_ids uuid[];
  v_batch jsonb;
begin
  perform pg_advisory_xact_lock(hashtextextended('mail_outbox', 0));
  perform private.tidy_outbox();
  v_ids := private.next_batch(p_limit);
  if v_ids = '{}' then
    perform public.pass_on_urgent_mail() where private.mails_left() = 0;
    return null;
  end if;

  -- Release 0.1.0 sent each mail by itself, under its id, as a link to sign in still is.
  with claimed as (
    update public.mail_outbox
    set
      send_key = coalesce(send_key, case when is_secret or attempts > 0 then id else v_key end),
      attempts = attempts + 1,
      next_attempt_at = private.now() + make_interval(mins => least(2 << least(attempts, 8), 240))
    where id = any (v_ids) and status = 'queued'
    returning *
  )
  select jsonb_build_object('key', send_key, 'mails', jsonb_agg(
    jsonb_build_object('id', id, 'kind', kind, 'to', recipient, 'payload', payload) order by position
  )) into v_batch
  from claimed group by send_key;
  return v_batch;
end
$$;

revoke all on function public.claim_mail from public, anon, authenticated;
grant execute on function public.claim_mail to service_role;

create function public.pass_on_urgent_mail() returns void
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
begin
  perform private.pass_on(
    id, case when attempts > 0 then 'unconfirmed' else 'refused' end::public.notice_fate,
    coalesce(last_error, 'It could not be mailed in time.')
  )
  from (
    select * from public.mail_outbox
    where status = 'queued' and way = 'mail' and customer_id is not null and kind not in ('pickup-reminder', 'news')
      and created_at < (select private.now() - interval '1 hour') and expires_at < (select private.now() + interval '1 day')
    order by position limit 500
  ) as urgent;
end
$$;

comment on function public.pass_on_urgent_mail is
  'For when no mail is leaving: what has waited an hour, and expires within a day, goes another way.';
revoke all on function public.pass_on_urgent_mail from public, anon, authenticated;
grant execute on function public.pass_on_urgent_mail to service_role;

create function private.note_sent(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.drop_notices(private.other_tries(id)) from public.mail_outbox
  where id = any (p_ids) and fate = 'unconfirmed';

  update public.mail_outbox
  set status = 'sent', fate = null, last_error = null, sent_at = private.now(), payload = case when customer_id is not null then payload end
  where id = any (p_ids) and (status = 'queued' or fate in ('unconfirmed', 'overtaken', 'expired'));
end
$$;

comment on function private.note_sent is 'Also of one that was given up on while it was on its way.';
revoke all on function private.note_sent from public, anon, authenticated;
grant execute on function private.note_sent to service_role;

create function public.record_mail_attempts(p_attempts jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.mail_outbox m
  set subject = coalesce(a.subject, m.subject), last_error = case when m.status = 'queued' then coalesce(a.error, m.last_error) else m.last_error end
  from private.attempts_in(p_attempts) a where m.id = a.id;

  perform private.mark_dead_end(m.recipient, a.dead_end, a.error)
  from private.attempts_in(p_attempts) a join public.mail_outbox m using (id) where a.dead_end is not null;

  perform private.note_sent(array(select id from private.attempts_in(p_attempts) where outcome = 'sent'));

  update public.mail_outbox m
  set
    attempts = greatest(m.attempts - 1, 0), send_key = case when m.attempts > 1 then m.send_key end,
    next_attempt_at = private.now() + interval '30 seconds'
  from private.attempts_in(p_attempts) a where m.id = a.id and m.status = 'queued' and a.outcome = 'deferred';

  -- A refusal says nothing of an earlier try that went unanswered.
  perform private.pass_on(
    id, case when a.outcome = 'unanswered' or m.attempts > 1 then 'unconfirmed' else 'refused' end::public.notice_fate, m.last_error
  )
  from private.attempts_in(p_attempts) a join public.mail_outbox m using (id)
  where m.status = 'queued' and case a.outcome
    when 'refused' then true
    when 'unanswered' then m.attempts >= 12
    when 'deferred' then m.way = 'text' and m.created_at < private.now() - interval '12 hours'
  end;
end
$$;

comment on function public.record_mail_attempts is
  'Of mails or texts. An outcome is sent, refused (for good), unanswered (it may have gone) or deferred (not counted as an attempt).';
revoke all on function public.record_mail_attempts from public, anon, authenticated;
grant execute on function public.record_mail_attempts to service_role;

create function private.attempts_in(p_attempts jsonb)
returns table (id uuid, outcome text, subject text, error text, dead_end public.dead_end_reason)
language sql stable rows 50 set search_path = ''
as $$
  select * from jsonb_to_recordset(p_attempts) as a (id uuid, outcome text, subject text, error text, "deadEnd" public.dead_end_reason)
$$;

revoke all on function private.attempts_in from public, anon, authenticated;
grant execute on function private.attempts_in to service_role;

create function public.retry_mail(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
begin
  select * into v_notice from public.mail_outbox where id = p_id and can_retry for update;
  perform private.or_not_found(to_jsonb(v_notice.id), 'failed mail');
  if v_notice.expires_at <= private.now() then
    perform private.refuse(409, 'expired', 'That message is out of date.');
  elsif private.is_dead_end(v_notice.recipient) then
    perform private.refuse(409, 'dead_end', format(
      'Nothing is sent to %s any more. Correct it on the customer''s page, or choose Try This Address Again.', v_notice.recipient
    ));
  end if;

  perform private.drop_notices(private.other_tries(p_id));
  update public.mail_outbox
  set status = 'queued', fate = null, is_passed_on = false, attempts = 0, send_key = null, sent_at = null, next_attempt_at = private.now()
  where id = p_id;
  return to_jsonb(p_id);
end
$$;

revoke all on function public.retry_mail from public, anon, authenticated;
grant execute on function public.retry_mail to service_role;

create function private.tell(
  p_kind text, p_once_key text, p_customer_id uuid, p_subscription_id uuid, p_payload jsonb,
  p_expires_at timestamptz default null, p_topic text default null, p_takes_back boolean default false,
  p_ruled_out public.way[] default '{}'
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
  v_way record;
begin
  if p_topic is not null then
    if exists (select from public.mail_outbox where kind = p_kind and once_key = p_once_key) then
      return;
    end if;
    perform private.drop_notices(array(select id from public.mail_outbox where topic = p_topic and customer_id = p_customer_id));
    if p_takes_back and not (
      select bool_or(status = 'sent' or (attempts > 0 and coalesce(fate not in ('bounced', 'refused'), true)))
      from public.mail_outbox where topic = p_topic and customer_id = p_customer_id
    ) then
      return;
    end if;
  end if;

  v_notice.kind := p_kind;
  v_notice.customer_id := p_customer_id;
  v_notice.subscription_id := p_subscription_id;
  v_notice.payload := p_payload;
  v_notice.ruled_out := p_ruled_out;
  v_way := private.way_for(v_notice);

  insert into public.mail_outbox
    (kind, once_key, customer_id, way, recipient, subscription_id, payload, expires_at, topic, ruled_out)
  select
    p_kind, p_once_key, p_customer_id, v_way.way, v_way.address, p_subscription_id, p_payload, p_expires_at, p_topic, p_ruled_out
  where v_way.way is not null
  on conflict (kind, once_key) do nothing;
end
$$;

comment on function private.tell is
  'Tells one person something once: by mail, by text or through the call list. It overtakes what they have yet to get on the same topic. One that takes back what never left is not sent either.';
revoke all on function private.tell from public, anon, authenticated;
grant execute on function private.tell to service_role;

create function private.drop_notices(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.mail_outbox
  set
    status = 'failed', payload = null,
    fate = case when status = 'queued' then 'overtaken' else fate end,
    last_error = case when status = 'queued' then 'It was no longer needed.' else last_error end
  where id = any (p_ids) and status <> 'sent';

  -- With nothing to make it from, a late bounce passes nothing on.
  update public.mail_outbox set payload = null where id = any (p_ids) and way <> 'call' and payload is not null;
end
$$;

revoke all on function private.drop_notices from public, anon, authenticated;
grant execute on function private.drop_notices to service_role;

create function private.drop_topic(p_topic text) returns void
language sql set search_path = ''
as $$ select private.drop_notices(array(select id from public.mail_outbox where topic = p_topic)) $$;

comment on function private.drop_topic is 'For when all that waits to be said on a topic has stopped being true.';
revoke all on function private.drop_topic from public, anon, authenticated;
grant execute on function private.drop_topic to service_role;

create function private.pass_on(p_id uuid, p_fate public.notice_fate, p_error text) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice public.mail_outbox;
  v_way record;
begin
  update public.mail_outbox
  set status = 'failed', fate = p_fate, last_error = p_error, payload = case when not is_secret then payload end
  where id = p_id and status <> 'failed' returning * into v_notice;
  if v_notice.customer_id is null or v_notice.payload is null or v_notice.expires_at <= private.now() then
    return;
  end if;

  -- What may have arrived is not sent a second way: only a person can find out.
  v_notice.ruled_out := v_notice.ruled_out || case when p_fate = 'unconfirmed' then '{mail,text}' else array[v_notice.way] end;
  v_way := private.way_for(v_notice);

  insert into public.mail_outbox (
    kind, once_key, customer_id, way, recipient, subscription_id, payload, subject, expires_at, topic, ruled_out, first_id, passed_on_for
  )
  select
    v_notice.kind, v_notice.once_key || ' ' || gen_random_uuid(), v_notice.customer_id, v_way.way, v_way.address,
    v_notice.subscription_id, v_notice.payload, v_notice.subject, v_notice.expires_at, v_notice.topic, v_notice.ruled_out,
    coalesce(v_notice.first_id, p_id),
    format('The %s %s.', case v_notice.way when 'mail' then 'email' else 'text' end, case p_fate
      when 'unconfirmed' then 'may or may not have arrived' when 'bounced' then 'did not arrive' else 'could not be sent'
    end)
  where v_way.way is not null;
  update public.mail_outbox set is_passed_on = true where id = p_id and v_way.way is not null;
end
$$;

comment on function private.pass_on is 'Gives up on this way, and queues the notice for the next.';
revoke all on function private.pass_on from public, anon, authenticated;
grant execute on function private.pass_on to service_role;

create function private.other_tries(p_id uuid) returns uuid[]
language sql stable set search_path = ''
return array(
  select other.id from public.mail_outbox m
  join public.mail_outbox other on other.first_id = coalesce(m.first_id, m.id) and other.id <> m.id
  where m.id = p_id and other.status = 'queued'
);

comment on function private.other_tries is 'The same notice, where it waits to go another way.';
revoke all on function private.other_tries from public, anon, authenticated;
grant execute on function private.other_tries to service_role;

create function public.claim_texts(p_limit int, p_has_provider boolean) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_now timestamptz := private.now();
  v_ids uuid[] := array(
    select id from public.mail_outbox where status = 'queued' and way = 'text' and next_attempt_at <= v_now
    order by position limit 500 for update skip locked
  );
  v_texts jsonb;
begin
  if v_ids = '{}' then
    return '[]';
  end if;
  perform private.tidy_outbox();

  -- Twilio takes no idempotency key. A text that went unanswered has had five minutes for its callback.
  perform private.pass_on(id, 'unconfirmed', coalesce(last_error, 'The text provider did not answer.'))
  from public.mail_outbox where id = any (v_ids) and status = 'queued' and attempts > 0;

  update public.mail_outbox set ruled_out = ruled_out || '{text}'
  where id = any (v_ids) and status = 'queued' and (not p_has_provider or expires_at <= lower(private.texting_hours(recipient)));
  perform private.address_again(v_ids);

  update public.mail_outbox set next_attempt_at = lower(private.texting_hours(recipient))
  where id = any (v_ids) and status = 'queued' and way = 'text' and not private.texting_hours(recipient) @> v_now;

  with claimed as (
    update public.mail_outbox set attempts = 1, next_attempt_at = v_now + interval '5 minutes'
    where id in (
      select id from public.mail_outbox
      where id = any (v_ids) and status = 'queued' and way = 'text' and next_attempt_at <= v_now order by position limit p_limit
    )
    returning *
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', id, 'kind', kind, 'to', recipient, 'payload', payload,
    'goodForSeconds', ceil(extract(epoch from least(expires_at, upper(private.texting_hours(recipient))) - v_now))
  ) order by position), '[]') into v_texts
  from claimed;
  return v_texts;
end
$$;

revoke all on function public.claim_texts from public, anon, authenticated;
grant execute on function public.claim_texts to service_role;

create function private.require_bin_photo(p_id uuid, p_to text, p_photo_id uuid) returns void
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_driver_id uuid := private.permitted_id('drive');
  v_may boolean;
begin
  perform private.require(coalesce(private.staff_id(), private.customer_id()));
  v_may := p_id in (select private.own_subscription_ids())
    or private.may(case p_to when 'see' then 'read-service' else 'customers' end::public.permission)
    or v_driver_id is not null and case p_to
      when 'see' then p_id = any (
        private.subscriptions_on_route(private.today(), null, v_driver_id) || private.subscriptions_on_route(private.today() + 1, null, v_driver_id)
      )
      when 'replace' then exists (select from generate_series(0, 30) as ago where private.may_record(p_id, private.today() - ago))
      else false
    end;
  if not exists (
    select from public.service_addresses where subscription_id = p_id and v_may and (p_to = 'replace' or bin_photo_id = p_photo_id)
  ) then
    perform private.refuse(404, 'not_found', 'That address or photo was not found.');
  end if;
end
$$;

comment on function private.require_bin_photo is
  'Refuses unless the caller may see, replace or remove the photo of where the bins are. A driver learns its id only with a stop on their page.';
revoke all on function private.require_bin_photo from public, anon, authenticated;
grant execute on function private.require_bin_photo to authenticated;

create function public.require_bin_photo(p_id uuid, p_to text, p_photo_id uuid default null) returns void
language sql stable set search_path = ''
as $$ select private.require_bin_photo(p_id, p_to, p_photo_id) $$;

revoke all on function public.require_bin_photo from public, anon, authenticated;
grant execute on function public.require_bin_photo to authenticated;

create function public.set_bin_photo(p_id uuid, p_photo_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_before uuid;
begin
  select bin_photo_id into v_before from public.service_addresses where subscription_id = p_id for no key update;
  update public.service_addresses set bin_photo_id = p_photo_id where subscription_id = p_id;
  return to_jsonb(nullif(v_before, p_photo_id));
end
$$;

comment on function public.set_bin_photo is 'Gives the id of the photo that is no longer needed, if any.';
revoke all on function public.set_bin_photo from public, anon, authenticated;
grant execute on function public.set_bin_photo to service_role;

create function private.why_not_served(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return case
  when p_date < private.today() then 'That day has passed.'
  when not exists (
    select from public.route_periods
    where subscription_id = p_subscription_id and p_date between starts_on and coalesce(ends_on, p_date)
  ) then 'This address is not in service on that day.'
  when exists (
    select from public.holds
    where subscription_id = p_subscription_id and p_date between starts_on and ends_on
  ) then 'Pickups at this address are on hold that day.'
end;

comment on function private.why_not_served is
  'Why the office cannot promise that address a pickup that day, or null if it can. It guards a booking when it is made and while it waits. It puts no stop on any list, and takes none off.';
revoke all on function private.why_not_served from public, anon, authenticated;
grant execute on function private.why_not_served to authenticated, service_role;

create function private.why_not_bookable(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return coalesce(private.why_not_served(p_subscription_id, p_date), case
  when exists (
    select from public.route_periods p
    join public.closures c on c.area_ids is null or p.area_id = any (c.area_ids)
    where p.subscription_id = p_subscription_id
      and p_date between p.starts_on and coalesce(p.ends_on, p_date)
      and p_date between c.starts_on and c.closed_through
  ) then 'We are closed that day.'
end);

revoke all on function private.why_not_bookable from public, anon, authenticated;
grant execute on function private.why_not_bookable to authenticated, service_role;

create or replace function private.require_bookable(p_subscription_id uuid, p_date date) returns void
language plpgsql stable set search_path = ''
as $$
declare
  v_problem text := private.why_not_bookable(p_subscription_id, p_date);
begin
  if v_problem is not null then
    perform private.refuse(409, 'no_pickup_that_day', v_problem, 'date');
  end if;
end
$$;

create function private.subscriptions_on_route(p_date date, p_area_id uuid, p_driver_id uuid)
returns uuid[]
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return array(
    select s.id
    from (
      select subscription_id, area_id, driver_id from public.route_periods
      where starts_on <= p_date and (ends_on is null or ends_on >= p_date)
      union all
      select subscription_id, area_id, driver_id from public.pickups where date = p_date
      union all
      select subscription_id, null, driver_id from private.covered where date = p_date and driver_id = p_driver_id
    ) as served
    join public.subscriptions s on s.id = served.subscription_id and s.archived_at is null
    join public.route_stops r on r.subscription_id = s.id
    left join public.service_areas a on a.id = s.area_id
    where (p_area_id is null or served.area_id = p_area_id)
      and (p_driver_id is null or served.driver_id = p_driver_id)
    group by s.id, a.position, r.position
    order by a.position, r.position, s.created_at, s.id
  );
end
$$;

comment on function private.subscriptions_on_route is
  'In driving order, every subscription in service that day in an area, or for a driver, or (given neither) anywhere. Only schedule() in domain/schedule says which of them have a stop.';
revoke all on function private.subscriptions_on_route from public, anon, authenticated;
grant execute on function private.subscriptions_on_route to authenticated;

create or replace function private.day_facts(p_date date, p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(p_ids, p_date, p_date) || jsonb_build_object(
    'date', p_date,
    'areas', array(
      select jsonb_build_object('id', id, 'name', name, 'driverId', driver_id)
      from public.service_areas order by position
    ),
    'drivers', array(
      select jsonb_build_object('id', id, 'name', name) from public.staff
      where disabled_at is null or private.island_date(disabled_at) > p_date
    )
  )
$$;

create or replace function private.directions(p_ids uuid[], p_with_gate_codes boolean) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('directions', coalesce(jsonb_agg(jsonb_build_object(
      'subscriptionId', s.id,
      'name', trim(s.first_name || ' ' || s.last_name),
      'phone', s.phone,
      'address', s.address,
      'instructions', d.instructions,
      'estate', d.estate,
      'villaName', d.villa_name,
      'directions', d.directions,
      'binLocation', d.bin_location,
      'gateCode', case when p_with_gate_codes then d.gate_code end,
      'binPhotoId', case when p_with_gate_codes then d.bin_photo_id end,
      'latitude', d.latitude,
      'longitude', d.longitude
    )), '[]'))
    from public.subscriptions s join public.service_addresses d on d.subscription_id = s.id
    where s.id = any (p_ids)
  );
end
$$;

create or replace function public.get_route_day_facts(p_id uuid, p_date date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_route(p_id);
  select private.day_facts(date, ids) || private.directions(ids, true)
  from coalesce(p_date, private.today()) as date,
    private.subscriptions_on_route(date, p_id, null) as ids;
$$;

create function private.board_facts(p_date date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_ids uuid[];
begin
  perform private.require_permission('read-service');
  v_ids := private.subscriptions_on_route(p_date, null, null);
  return private.day_facts(p_date, v_ids) || jsonb_build_object(
    'contacts', array(
      select jsonb_build_object('subscriptionId', id, 'name', trim(first_name || ' ' || last_name), 'address', address, 'phone', phone)
      from public.subscriptions where id = any (v_ids)
    ),
    'clashes', private.clashes(p_date),
    'unseenBookings', private.unseen_bookings(p_date),
    'bagsCharged', (
      select coalesce(jsonb_object_agg(subscription_id, bags_charged), '{}') from public.pickups where date = p_date and bags_charged > 0
    )
  );
end
$$;

comment on function private.board_facts is 'A security definer, so that the permission is checked once and not by each table''s policy.';
revoke all on function private.board_facts from public, anon, authenticated;
grant execute on function private.board_facts to authenticated;

create or replace function public.get_board_facts(p_date date) returns jsonb
language sql stable set search_path = ''
as $$ select private.board_facts(coalesce(p_date, private.today())) $$;

create function private.reopen_stop(p_subscription_id uuid, p_note text) returns boolean
language plpgsql set search_path = ''
as $$
begin
  update public.pickups
  set
    is_sent_back = true, sent_back_at = private.now(), sent_back_note = p_note,
    -- The customer hears of the miss only if the truck does not return.
    announce_at = case when announce_at is not null then private.island_instant(date, 18) end
  where (subscription_id, date) = (p_subscription_id, private.today()) and outcome is not null;
  return found;
end
$$;

comment on function private.reopen_stop is 'Puts a marked stop back on today''s list. False if it has no mark.';
revoke all on function private.reopen_stop from public, anon, authenticated;

create function private.send_back(p_id uuid, p_note text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_problem text;
begin
  perform private.require_permission('dispatch');
  perform public.get_route_stop(p_id);
  perform private.lock_stops();
  v_problem := private.why_not_served(p_id, private.today());
  if v_problem is not null then
    perform private.refuse(409, 'no_pickup_that_day', v_problem);
  elsif not private.reopen_stop(p_id, p_note) then
    perform private.refuse(409, 'not_visited', 'The truck has not been there today.');
  end if;
end
$$;

revoke all on function private.send_back from public, anon, authenticated;
grant execute on function private.send_back to authenticated;

create function private.call_off_return(p_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  update public.pickups
  set is_sent_back = false, announce_at = case when announce_at is not null then private.now() end
  where (subscription_id, date) = (p_id, private.today()) and is_sent_back;
end
$$;

revoke all on function private.call_off_return from public, anon, authenticated;
grant execute on function private.call_off_return to authenticated;

create function private.mark_collected(p_date date, p_stops jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  perform private.lock_stops();
  if p_date > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'date');
  end if;
  return jsonb_build_object('marked', (
    select count(*) filter (where result = 'recorded')
    from (
      select private.record_tap(
        stop || jsonb_build_object('id', gen_random_uuid(), 'type', 'done', 'date', p_date, 'at', private.now())
      ) as result
      from jsonb_array_elements(p_stops) as stop
      where not exists (
        select from public.pickups
        where (subscription_id, date) = ((stop ->> 'subscriptionId')::uuid, p_date) and outcome is not null
          and not (is_sent_back and date = private.today())
      )
    ) as taps
  ));
end
$$;

comment on function private.mark_collected is 'Marks those stops done, but for any that a phone has marked meanwhile.';
revoke all on function private.mark_collected from public, anon, authenticated;
grant execute on function private.mark_collected to authenticated;

create function public.send_back(p_id uuid, p_note text default null) returns void
language sql set search_path = ''
as $$ select private.send_back(p_id, p_note) $$;

revoke all on function public.send_back from public, anon, authenticated;
grant execute on function public.send_back to authenticated;

create function public.call_off_return(p_id uuid) returns void
language sql set search_path = ''
as $$ select private.call_off_return(p_id) $$;

revoke all on function public.call_off_return from public, anon, authenticated;
grant execute on function public.call_off_return to authenticated;

create function public.mark_collected(p_date date, p_stops jsonb) returns jsonb
language sql set search_path = ''
as $$ select private.mark_collected(p_date, p_stops) $$;

revoke all on function public.mark_collected from public, anon, authenticated;
grant execute on function public.mark_collected to authenticated;

create function private.collected_on(p_subscription_id uuid, p_booking_id uuid) returns date
language sql stable set search_path = ''
as $$
  select min(t.date) from public.taps t
  where t.subscription_id = p_subscription_id and t.type = 'done'
    -- A tap that release 0.1.0 stored lists nothing, and has already finished its requests.
    and coalesce(p_booking_id = any (t.booking_ids), t.date = (select collected_on from public.requests where id = p_booking_id))
    and t.id in (select id from private.standing_marks(p_subscription_id, t.date))
$$;

comment on function private.collected_on is 'The first day on which a Done that still stands had the booking on its list.';
revoke all on function private.collected_on from public, anon, authenticated;

create function private.finish_bookings(p_subscription_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_day date;
begin
  for v_id in
    select unnest(booking_ids) from public.taps where (subscription_id, date) = (p_subscription_id, p_date)
    union
    select id from public.requests where (subscription_id, collected_on) = (p_subscription_id, p_date)
  loop
    v_day := private.collected_on(p_subscription_id, v_id);
    update public.bookings set collected_on = v_day where id = v_id and collected_on is distinct from v_day;
    update public.requests
    set collected_on = v_day, status = case when v_day is null then 'booked' else 'done' end::public.request_status
    where id = v_id and status in ('booked', 'done') and collected_on is distinct from v_day;

    -- A day that was stored after the booking had been moved off it does not name it yet.
    update public.pickups p set kinds = p.kinds || b.kind
    from public.bookings b join public.route_stops r using (subscription_id)
    where b.id = v_id and (p.subscription_id, p.date) = (b.subscription_id, v_day)
      and v_day <= r.stored_through and b.kind <> all (p.kinds);
  end loop;
  perform private.hold_uncollected_charges(p_subscription_id);
end
$$;

comment on function private.finish_bookings is 'Finishes or reopens the bookings that any tap at that stop has listed.';
revoke all on function private.finish_bookings from public, anon, authenticated;

create function private.unseen_bookings(p_date date) returns uuid[]
language sql stable set search_path = ''
as $$
  select coalesce(array_agg(distinct b.subscription_id), '{}')
  from public.bookings b
  left join public.requests r using (id)
  join public.pickups p on (p.subscription_id, p.date) = (b.subscription_id, p_date) and p.outcome = 'collected'
  where b.due_from between p_date - private.schedule_reach() and p_date and coalesce(r.pickup_date, b.date) = p_date
    and b.kind <> 'first' and b.collected_on is null and coalesce(r.status, 'booked') = 'booked'
$$;

comment on function private.unseen_bookings is 'The subscriptions whose stop was marked done from a list that lacked one of its bookings.';
revoke all on function private.unseen_bookings from public, anon, authenticated;

create function public.list_old_photos(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select o.name from public.settings s, storage.objects o
    where s.photo_months is not null and o.bucket_id = 'pickup-photos'
      and split_part(o.name, '/', 2) < to_char(private.today() - make_interval(months => s.photo_months), 'YYYY-MM-DD')
    limit p_limit
  ))
$$;

comment on function public.list_old_photos is 'By the day of their stop, with those that were replaced or undone.';
revoke all on function public.list_old_photos from public, anon, authenticated;
grant execute on function public.list_old_photos to service_role;

create function public.forget_photos(p_names text[]) returns void
language sql set search_path = ''
as $$
  update public.pickups p set photo_id = null
  from unnest(p_names) as name, private.photo_stop(name) as stop
  where (p.subscription_id, p.date, p.photo_id) = (stop.subscription_id, stop.date, stop.photo_id)
$$;

revoke all on function public.forget_photos from public, anon, authenticated;
grant execute on function public.forget_photos to service_role;

create or replace function public.store_pickups(p_ids uuid[], p_through date, p_stops jsonb) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_stops();
  insert into public.pickups as p
    (subscription_id, date, area_id, driver_id, kinds, moved_from, skipped_for)
  select * from jsonb_to_recordset(p_stops) as (
    "subscriptionId" uuid, date date, "areaId" uuid, "driverId" uuid,
    kinds public.pickup_kind[], "movedFrom" date[], "skippedFor" text
  )
  on conflict (subscription_id, date) do update
  set
    area_id = excluded.area_id,
    driver_id = coalesce(p.driver_id, excluded.driver_id),
    kinds = excluded.kinds,
    moved_from = excluded.moved_from,
    skipped_for = excluded.skipped_for
  where p.kinds = '{}';

  perform private.credit_skipped_pickups(p_stops);

  update public.route_stops set stored_through = p_through
  where subscription_id = any (p_ids) and stored_through < p_through;
end
$$;

create or replace function private.schedule_facts(p_ids uuid[], p_from date, p_to date) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_since date := greatest(
    p_from, (select min(stored_through) from public.route_stops where subscription_id = any (p_ids))
  ) - private.schedule_reach();
  v_closures jsonb := private.closures_since(v_since);
  v_closed_days date[] := array(
    select "from" + days
    from jsonb_to_recordset(v_closures) as ("from" date, "to" date),
      generate_series(0, least("to", private.today()) - "from") as days
  );
  v_covers jsonb := (
    select jsonb_object_agg(subscription_id, covers) from (
      select subscription_id, jsonb_agg(jsonb_build_object('date', date, 'driverId', driver_id) order by id) as covers
      from private.covered where date >= v_since + private.schedule_reach() and subscription_id = any (p_ids)
      group by subscription_id
    ) as covered
  );
begin
  return jsonb_build_object('now', private.now(), 'closures', v_closures, 'services', (
    select coalesce(jsonb_agg(jsonb_build_object(
      'id', s.id,
      'storedThrough', (select stored_through from public.route_stops where subscription_id = s.id),
      'periods', array(
        select jsonb_build_object(
          'from', starts_on, 'to', ends_on, 'areaId', area_id, 'driverId', driver_id,
          'weekdays', weekdays
        ) || case
          when is_on_call then '{"isOnCall": true}'
          when every_weeks > 1 then jsonb_build_object('rhythm', jsonb_build_object('everyWeeks', every_weeks, 'countsFrom', counts_from))
          else '{}'
        end
        from public.route_periods
        where subscription_id = s.id and (ends_on is null or ends_on >= greatest(starts_on, v_since))
        order by starts_on
      ),
      'holds', array(
        select jsonb_build_object('from', starts_on, 'to', ends_on)
        from public.holds where subscription_id = s.id and ends_on >= v_since
      ),
      'suspensions', array(
        select jsonb_build_object('from', starts_on, 'to', ends_on)
        from public.suspensions where subscription_id = s.id and (ends_on is null or ends_on >= v_since)
      ),
      'bookings', array(
        select jsonb_build_object(
          -- A phone without signal may have collected it before the day to which it was rebooked.
          'id', id, 'kind', kind, 'date', least(date, collected_on), 'note', note, 'bookedAt', booked_at, 'workingDays', working_days
        )
        from public.bookings where subscription_id = s.id and due_from >= v_since
        order by booked_at
      ),
      'covers', coalesce(v_covers -> s.id::text, '[]'),
      'collectedOn', array(
        select date from public.pickups
        where subscription_id = s.id and date = any (v_closed_days) and outcome = 'collected'
      ),
      'records', array(
        select jsonb_build_object(
          'date', date, 'areaId', area_id, 'driverId', driver_id, 'kinds', kinds,
          'movedFrom', moved_from, 'skippedFor', skipped_for, 'outcome', outcome, 'reason', reason,
          'note', note, 'extraBags', extra_bags, 'photoId', photo_id, 'recordedAt', recorded_at,
          'sentBack', case when is_sent_back and date = private.today() then jsonb_build_object('at', sent_back_at, 'note', sent_back_note) end
        )
        from public.pickups
        where subscription_id = s.id
          and date between coalesce(p_from, '-infinity') and coalesce(p_to, 'infinity')
      )
    ) order by place), '[]')
    from unnest(p_ids) with ordinality as s (id, place)
  ));
end
$$;

create or replace function private.contacts(p_ids uuid[]) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select jsonb_build_object('contacts', coalesce(jsonb_agg(jsonb_build_object(
      'subscriptionId', s.id,
      'hasEmail', c.email is not null and not exists (select from private.uninvited where id = s.id),
      'name', trim(s.first_name || ' ' || s.last_name),
      'address', s.address,
      'phone', s.phone
    )), '[]'))
    from public.subscriptions s join public.customers c on c.id = s.customer_id
    where s.id = any (p_ids)
  );
end
$$;

create policy "Visitors read active plans" on public.pricing_plans
  for select to anon using (is_active and not is_office_only);

create function private.check_rhythm() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.price = 0 and new.pickups_per_week > 0 then
    perform private.refuse(400, 'invalid_input', 'Must be from 1.00 to 99,999.99, unless the plan is on call', 'price');
  elsif new.every_weeks > 1 and new.pickups_per_week <> 1 then
    perform private.refuse(400, 'invalid_input', 'A plan for every 2 or 4 weeks has one pickup in its week', 'everyWeeks');
  elsif new.pickup_price is not null and new.pickups_per_week > 0 then
    perform private.refuse(400, 'invalid_input', 'Only a plan that is on call has a price for each pickup', 'pickupPrice');
  end if;
  return new;
end
$$;

comment on function private.check_rhythm is 'Says in words what the checks refuse. Only the whole row shows it, since an edit may send one field.';
revoke all on function private.check_rhythm from public, anon, authenticated;

create trigger check_rhythm before insert or update on public.pricing_plans
  for each row execute function private.check_rhythm();

create trigger record_history after insert or update or delete on public.pricing_plans
  for each row execute function private.record_history('key', 'position');

create function private.take_popular_badge() returns trigger
language plpgsql set search_path = ''
as $$
begin
  -- Of two plans saved at once, the second must see the first.
  perform pg_advisory_xact_lock('public.pricing_plans'::regclass::oid::bigint);
  update public.pricing_plans set is_popular = false where is_popular and id <> new.id;
  return null;
end
$$;

comment on function private.take_popular_badge is 'One plan on offer is Most Popular: the one last marked so.';
revoke all on function private.take_popular_badge from public, anon, authenticated;

create trigger take_popular_badge after insert or update of is_popular, is_active, is_office_only on public.pricing_plans
  for each row when (new.is_popular and new.is_active and not new.is_office_only) execute function private.take_popular_badge();

create or replace function private.plan_json(p_plan public.pricing_plans) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_plan.id,
  'name', p_plan.name,
  'key', p_plan.key,
  'tagline', p_plan.tagline,
  'price', p_plan.price::text,
  'features', p_plan.features,
  'pickupsPerWeek', p_plan.pickups_per_week,
  'everyWeeks', p_plan.every_weeks,
  'pickupPrice', p_plan.pickup_price::text,
  'isOfficeOnly', p_plan.is_office_only,
  'isPopular', p_plan.is_popular,
  'isActive', p_plan.is_active
);

create or replace function public.list_plans() returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.plan_json(p) order by position, pickups_per_week = 0, price, name), '[]')
  from public.pricing_plans p
$$;

create or replace function public.authorize(p_access text) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require(case p_access
    when 'any-staff' then private.staff_id()
    when 'customer' then private.customer_id()
    when 'signed-in' then private.live_user_id()
    else (select private.permitted_id(known) from unnest(enum_range(null::public.permission)) as known where known::text = p_access)
  end);
  return to_jsonb(auth.uid());
end
$$;

create function private.island_instant(p_date date, p_hour int default 0) returns timestamptz
language plpgsql immutable set search_path = ''
as $$ begin return (p_date + make_interval(hours => p_hour)) at time zone 'America/St_Thomas'; end $$;

revoke all on function private.island_instant from public, anon, authenticated;
grant execute on function private.island_instant to authenticated, service_role;

create or replace function private.fold(p_text text) returns text
language sql immutable parallel safe set search_path = ''
return lower(case
  -- Most text is ASCII, which has no accents to look for.
  when octet_length(p_text) = char_length(p_text) then p_text
  else translate(regexp_replace(normalize(p_text, nfkd), '[\u0300-\u036f]', '', 'g'), 'ØøŁłĐđ’', 'OoLlDd''')
end);

create function private.hash_of(p_secret text) returns bytea
language sql stable set search_path = ''
return sha256(convert_to(p_secret, 'utf8'));

revoke all on function private.hash_of from public, anon, authenticated;
grant execute on function private.hash_of to service_role;

create function private.dollars(p_cents bigint) returns text
language sql stable set search_path = ''
return to_char(p_cents / 100.0, 'FM$999,999,990.00');

revoke all on function private.dollars from public, anon, authenticated;
grant execute on function private.dollars to service_role;

create function private.day_name(p_date date) returns text
language sql stable set search_path = ''
return to_char(p_date, 'FMMonth FMDD, YYYY');

revoke all on function private.day_name from public, anon, authenticated;
grant execute on function private.day_name to service_role;

create table public.promotions (
  id uuid primary key default gen_random_uuid(),
  code text not null check (code ~ '^[A-Z0-9]{3,20}$'),
  amount_cents int not null check (amount_cents between 1 and 100000),
  percent int check (percent between 1 and 100),
  starts_on date not null default private.today(),
  ends_on date check (ends_on >= starts_on),
  most_uses int check (most_uses > 0),
  ended_at timestamptz,
  created_at timestamptz not null default private.now()
);

create unique index promotions_code_key on public.promotions (code) where ended_at is null;

alter table public.promotions enable row level security;

revoke all on public.promotions from public, anon, authenticated;
grant select, insert (code, amount_cents, percent, starts_on, ends_on, most_uses), update (ended_at)
  on public.promotions to authenticated;
grant select on public.promotions to service_role;

comment on table public.promotions is 'Codes that give a signup a credit. One is never edited, only ended, and its code is then free again.';
comment on column public.promotions.percent is 'Of one month of the chosen plans. The amount is then the most that it gives.';

create trigger record_history after insert or update on public.promotions
  for each row execute function private.record_history();

create function public.create_promotion(p_fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_new public.promotions := jsonb_populate_record(null::public.promotions, private.as_columns(p_fields));
begin
  perform private.require_permission('prices');
  if v_new.ends_on < private.today() then
    perform private.refuse(400, 'invalid_input', 'That day is already over.', 'endsOn');
  elsif v_new.ends_on < v_new.starts_on then
    perform private.refuse(400, 'invalid_input', 'That is before the first day.', 'endsOn');
  end if;

  insert into public.promotions (code, amount_cents, percent, starts_on, ends_on, most_uses)
  values (v_new.code, v_new.amount_cents, v_new.percent, coalesce(v_new.starts_on, private.today()), v_new.ends_on, v_new.most_uses)
  returning * into v_new;
  return private.promotion_json(v_new);
end
$$;

revoke all on function public.create_promotion from public, anon, authenticated;
grant execute on function public.create_promotion to authenticated;

create table public.referral_terms (
  id boolean primary key default true check (id),
  reward_cents int check (reward_cents between 1 and 100000),
  friend_cents int not null check (friend_cents between 0 and 100000),
  most_a_year int not null check (most_a_year between 1 and 1000)
);

alter table public.referral_terms enable row level security;

revoke all on public.referral_terms from public, anon, authenticated;
grant select, insert, update (reward_cents, friend_cents, most_a_year) on public.referral_terms to authenticated;
grant select on public.referral_terms to service_role;

comment on table public.referral_terms is 'One row at most. Referrals are off until it names a reward.';
comment on column public.referral_terms.most_a_year is 'How many friends can use one account''s code in any twelve months.';

create trigger record_history after insert or update on public.referral_terms
  for each row execute function private.record_history();

create function private.referral_code(p_account public.accounts) returns text
language sql immutable set search_path = ''
return 'R' || p_account.number::text || upper(left(md5(p_account.id::text), 6));

comment on function private.referral_code is 'Worked out and not stored, so every account has one, and keeps it through a merge.';
revoke all on function private.referral_code from public, anon, authenticated;
grant execute on function private.referral_code to service_role;

create function private.can_refer(p_account_id uuid) returns boolean
language sql stable set search_path = ''
return exists (select from public.referral_terms where reward_cents is not null) and exists (
  select from public.subscriptions where account_id = p_account_id and status in ('active', 'paused') and archived_at is null
);

revoke all on function private.can_refer from public, anon, authenticated;
grant execute on function private.can_refer to service_role;

-- It looks past row security to count the friends, of whom the referrer learns nothing else.
create function private.own_referrals(p_account_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_account_id(p_account_id, null);
begin
  return (
    select jsonb_build_object(
      'offer', (
        select jsonb_build_object(
          'code', private.referral_code(a), 'rewardCents', reward_cents, 'friendCents', friend_cents, 'mostAYear', most_a_year
        )
        from public.accounts a, public.referral_terms where a.id = v_id and private.can_refer(v_id)
      ),
      'waiting', count(*) filter (where u.reward_entry_id is null and s.status in ('active', 'paused')),
      'earnedCents', coalesce(sum(l.reversible_cents), 0)
    )
    from public.code_uses u
    join public.subscriptions s on s.id = u.subscription_id
    left join private.ledger l on l.id = u.reward_entry_id
    where u.referrer_id = any (private.with_merged(v_id)) and u.given_at is not null and u.reward_cents is not null
  );
end
$$;

revoke all on function private.own_referrals from public, anon, authenticated;
grant execute on function private.own_referrals to authenticated;

-- The account is found under row security, where someone else's does not exist.
create function public.get_own_referrals(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.own_referrals(private.own_account_id(p_account_id, p_subscription_id)) $$;

revoke all on function public.get_own_referrals from public, anon, authenticated;
grant execute on function public.get_own_referrals to authenticated;

create function public.post_referral_rewards(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_due record;
  v_entry_id uuid;
  v_posted int := 0;
begin
  for v_due in
    select u.subscription_id, u.reward_cents, a.id as account_id
    from public.code_uses u
    join public.subscriptions s on s.id = u.subscription_id
    join public.accounts a on a.id = private.present_account_id(u.referrer_id)
    where u.reward_cents is not null and u.reward_entry_id is null and u.given_at is not null
      -- A merge can show that the friend was the referrer all along.
      and s.account_id <> a.id and s.status in ('active', 'paused')
      -- A driver can undo a mark on its own day.
      and exists (select from public.pickups p where p.subscription_id = s.id and p.status = 'collected' and p.date < private.today())
      and exists (select from private.ledger l where l.account_id = s.account_id and l.kind = 'payment' and l.reversible_cents > 0)
    order by u.given_at limit p_limit
    for no key update of u, a skip locked
  loop
    v_entry_id := private.post_credit(
      v_due.account_id, v_due.reward_cents, 'referral', 'Thank you for referring a friend',
      p_once_key => 'referral:' || v_due.subscription_id
    );
    update public.code_uses set reward_entry_id = v_entry_id where subscription_id = v_due.subscription_id;
    perform private.finish_posting(v_entry_id);
    v_posted := v_posted + 1;
  end loop;
  return to_jsonb(v_posted);
end
$$;

comment on function public.post_referral_rewards is
  'A referrer is credited once the friend has had a pickup and has paid something, so a signup alone earns nothing.';
revoke all on function public.post_referral_rewards from public, anon, authenticated;
grant execute on function public.post_referral_rewards to service_role;

create function private.reminder_day() returns date
language sql stable set search_path = ''
return nullif(private.island_date(private.now() + interval '7 hours'), private.island_date(private.now() - interval '6 hours'));

comment on function private.reminder_day is
  'The day whose pickups are being reminded of: from 5 PM the evening before, until the truck leaves at 6 AM. Null in between.';
revoke all on function private.reminder_day from public, anon, authenticated;
grant execute on function private.reminder_day to service_role;

create table private.late_changes (
  id bigint generated always as identity primary key,
  subscription_id uuid
);

alter table private.late_changes enable row level security;

create policy "Only the secret key reminds" on private.late_changes to service_role using (true);

revoke all on private.late_changes from public, anon, authenticated;
grant select, delete on private.late_changes to service_role;

comment on table private.late_changes is 'Properties that may have gained a pickup since the evening''s reminders went out.';
comment on column private.late_changes.subscription_id is 'Empty where it could be any.';

create function private.note_late_change() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if private.reminder_day() is not null then
    insert into private.late_changes (subscription_id) values ((to_jsonb(coalesce(new, old)) ->> 'subscription_id')::uuid);
  end if;
  return null;
end
$$;

revoke all on function private.note_late_change from public, anon, authenticated;

-- An import or a change of route adds thousands of rows at once.
create function private.note_late_additions() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if private.reminder_day() is null then
    return null;
  elsif tg_table_name = 'contacts' then
    insert into private.late_changes (subscription_id) select s.id from added join public.subscriptions s using (account_id);
  else
    insert into private.late_changes (subscription_id) select distinct subscription_id from added;
  end if;
  return null;
end
$$;

revoke all on function private.note_late_additions from public, anon, authenticated;

create trigger note_late_additions after insert on public.route_periods
  referencing new table as added for each statement execute function private.note_late_additions();

create trigger note_late_additions after insert on public.contacts
  referencing new table as added for each statement execute function private.note_late_additions();

create trigger note_late_change after insert or update or delete on public.closures
  for each row execute function private.note_late_change();

create trigger note_late_change after insert or update on public.bookings
  for each row execute function private.note_late_change();

create trigger note_late_change after update or delete on public.holds
  for each row execute function private.note_late_change();

create trigger note_late_change after update or delete on public.suspensions
  for each row execute function private.note_late_change();

create function private.take_in_late_changes(p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[];
begin
  with taken as (delete from private.late_changes where true returning subscription_id)
  select array_agg(distinct subscription_id) into v_ids from taken;

  update public.reminder_settings set reminded_for = p_date - 1
  where v_ids is not null and reminded_for = p_date
    and (array_position(v_ids, null) is not null or customer_id in (select customer_id from private.mailboxes(v_ids)));
end
$$;

comment on function private.take_in_late_changes is 'Has the job look at those customers again.';
revoke all on function private.take_in_late_changes from public, anon, authenticated;
grant execute on function private.take_in_late_changes to service_role;

create or replace function private.add_reminder_settings() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.reminder_settings (customer_id, reminded_for) select id, (select private.today()) from added;
  return null;
end
$$;

create table private.reminded (
  customer_id uuid not null references public.customers (id) on delete cascade,
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  primary key (customer_id, subscription_id)
);

create index on private.reminded (subscription_id);

alter table private.reminded enable row level security;

create policy "Only the secret key reminds" on private.reminded to service_role using (true);

revoke all on private.reminded from public, anon, authenticated;
grant select, insert, update on private.reminded to service_role;

comment on table private.reminded is
  'The last pickup at each property that someone was reminded of, so that a second reminder names only what is new.';

create or replace function public.get_reminder_facts(p_limit int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_date date := private.reminder_day();
  v_customer_ids uuid[];
  v_ids uuid[];
begin
  perform private.take_in_late_changes(v_date);
  v_customer_ids := array(select customer_id from public.reminder_settings where by_email and reminded_for < v_date limit p_limit);
  if v_customer_ids = '{}' then
    return null;
  end if;
  v_ids := array(
    select id from public.subscriptions
    where id in (select unnest(private.subscription_ids_of(unnest(v_customer_ids))))
      and status = 'active' and archived_at is null
    order by created_at, id
  );
  return private.schedule_facts(v_ids, v_date, v_date) || private.contacts(v_ids)
    || jsonb_build_object('date', v_date, 'customerIds', v_customer_ids);
end
$$;

create index entries_by_day on public.entries (booked_on)
  include (account_id, kind, reason, method, amount_cents, corrects_id);

create view private.book_entries with (security_invoker) as
select e.id, e.booked_on, e.kind, e.reason, e.method, e.amount_cents, case
  when e.method is not null then 'money'
  when e.kind = 'invoice' and e.reason is null then 'sale'
  when e.reason::text in ('opening', 'write-off') then e.reason::text
  else coalesce(
    (select c.reason::text from public.entries c where c.id = e.corrects_id and c.reason::text in ('opening', 'write-off')),
    'credit'
  )
end as heading
from public.entries e;

comment on view private.book_entries is
  'What each entry is to a bookkeeper: a sale, a credit, a write-off, money, or an opening balance, which is neither sale nor receipt. One that undoes another has the other''s heading.';
revoke all on private.book_entries from public, anon, authenticated;
grant select on private.book_entries to authenticated;

create function private.record_cancellation() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if old.status = 'cancelled' then
    delete from public.cancellations where subscription_id = new.id and ended_on = private.today();
    new.leaving_reason := null;
  elsif old.status <> 'pending' and new.status = 'cancelled' then
    insert into public.cancellations values (new.id, least(new.end_date, private.today()), new.leaving_reason)
    on conflict do nothing;
  end if;
  return new;
end
$$;

revoke all on function private.record_cancellation from public, anon, authenticated;

create trigger record_cancellation before update of status on public.subscriptions
  for each row when (old.status <> new.status) execute function private.record_cancellation();

create function public.get_trends() returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := date_trunc('month', private.today()::timestamp) - interval '11 months';
begin
  perform private.require_permission('read-books');
  return (
    with days as (
      select booked_on, sum(amount_cents) as cents from private.book_entries
      where booked_on >= v_from and method is null and heading in ('sale', 'credit') group by booked_on
    ),
    ended as (
      select ended_on, reason from public.cancellations c
      join public.subscriptions s on s.id = c.subscription_id and s.archived_at is null
      where ended_on >= v_from
    )
    select jsonb_build_object(
      'months', array(
        select jsonb_build_object(
          'month', first::date,
          'revenueCents', (select coalesce(sum(cents), 0) from days where date_trunc('month', booked_on::timestamp) = first),
          'cancellations', (select count(*) from ended where date_trunc('month', ended_on::timestamp) = first)
        )
        from generate_series(v_from::timestamp, private.today()::timestamp, interval '1 month') as first order by first
      ),
      'reasons', array(
        select jsonb_build_object('reason', reason, 'count', count(*)) from ended
        group by reason order by reason is null, count(*) desc, reason
      )
    )
  );
end
$$;

revoke all on function public.get_trends from public, anon, authenticated;
grant execute on function public.get_trends to authenticated;

create function public.get_revenue(p_month date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_from + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    with sold as (
      select kind, case when kind = 'plan' then description end as description, sum(amount_cents) as cents
      from private.sold_lines where booked_on >= v_from and booked_on < v_next group by 1, 2
    ),
    plan_names as materialized (select distinct plan_name from public.subscription_items),
    -- A line names its plan as it was agreed, followed by the days.
    by_plan as (
      select kind, (
        select plan_name from plan_names where strpos(description, plan_name) > 0 order by length(plan_name) desc limit 1
      ) as plan_name, sum(cents) as cents
      from sold group by 1, 2
    ),
    by_route as (
      select s.area_id, sum(e.amount_cents) as cents
      from private.book_entries e
      join public.invoices i on i.id = e.id
      left join public.subscriptions s on s.id = i.subscription_id
      where e.booked_on >= v_from and e.booked_on < v_next and e.kind = 'invoice' and e.reason is null
      group by s.area_id
    )
    select jsonb_build_object(
      'month', v_from,
      'byPlan', array(
        select jsonb_build_object('kind', kind, 'name', plan_name, 'amountCents', cents) from by_plan
        order by kind, cents desc, plan_name
      ),
      'byRoute', array(
        select jsonb_build_object('name', a.name, 'amountCents', cents)
        from by_route left join public.service_areas a on a.id = area_id order by cents desc, a.name
      ),
      'creditsCents', (
        select coalesce(-sum(amount_cents), 0) from private.book_entries
        where booked_on >= v_from and booked_on < v_next and heading = 'credit'
      )
    )
  );
end
$$;

revoke all on function public.get_revenue from public, anon, authenticated;
grant execute on function public.get_revenue to authenticated;

create function public.get_today() returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_today date := private.today();
  v_first date := date_trunc('month', v_today::timestamp);
begin
  perform private.require_permission('read-books');
  return (
    select jsonb_build_object(
      'date', v_today,
      'receivedTodayCents', coalesce(-sum(amount_cents) filter (where booked_on = v_today), 0),
      'receivedMonthCents', coalesce(-sum(amount_cents), 0),
      'pendingSubscriptions', (select count(*) from public.subscriptions where status = 'pending' and archived_at is null),
      'pendingReviews', (select count(*) from public.reviews where not is_approved),
      'monthToClose', (select max(month) from private.open_months() as month where month < v_first)
    )
    from public.entries where method is not null and booked_on >= v_first
  );
end
$$;

revoke all on function public.get_today from public, anon, authenticated;
grant execute on function public.get_today to authenticated;

create or replace function public.export_page(
  p_name text, p_from date default null, p_to date default null, p_after_key text default null
) returns json
-- Row security makes the planner expect few rows, and sort the whole range for each page.
language plpgsql stable set search_path = '' set jit = off set enable_sort = off
as $$
declare
  c_page_rows constant int := 10000;
  -- What a function can write within its 2 s of CPU, with room to spare.
  c_most_rows constant int := 100000;
  v_view text := 'export_' || p_name;
  v_from date := coalesce(p_from, '-infinity');
  v_to date := coalesce(p_to, 'infinity');
  v_too_far date;
  v_page json;
begin
  perform private.require_permission('export');
  -- Row security would make it an empty file, which reads as no pickups.
  perform private.require_permission('read-service') where p_name = 'pickups';

  if p_after_key is null then
    execute format(
      'select day from private.%I where day between $1 and $2 order by day offset $3 limit 1', v_view
    ) into v_too_far using v_from, v_to, c_most_rows;
  end if;
  if v_too_far is not null then
    perform private.refuse(413, 'too_large', format(
      'That is more than %s rows. Export up to %s, and then the rest from %s.',
      to_char(c_most_rows, 'FM999,999'), v_too_far - 1, v_too_far
    ), 'to');
  end if;

  execute format(
    $page$
      select json_build_object(
        'rows', coalesce(json_agg(cells order by day, key), '[]'),
        'next', case when count(*) = $4 then
          json_build_object('day', max(day), 'key', (array_agg(key order by day, key))[$4]::text)
        end
      )
      from (
        select * from private.%I
        where day between $1 and $2 and ($3 is null or (day, key) > ($1, %L))
        order by day, key limit $4
      ) as page
    $page$,
    v_view, p_after_key
  ) into v_page using v_from, v_to, p_after_key, c_page_rows;
  return v_page;
end
$$;

create table public.journal_names (
  id text primary key check (char_length(id) <= 40),
  name text not null check (char_length(name) between 1 and 100)
);

alter table public.journal_names enable row level security;

revoke all on public.journal_names from public, anon, authenticated;
grant select, insert, update (name) on public.journal_names to authenticated;

comment on table public.journal_names is
  'What the business calls each account in QuickBooks. One with no row has its default from the contract.';

create trigger record_history after insert or update on public.journal_names
  for each row execute function private.record_history();

create function public.set_journal_names(p_names jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('settings');
  insert into public.journal_names select * from jsonb_each_text(p_names)
  on conflict (id) do update set name = excluded.name;
  return public.get_journal_names();
end
$$;

revoke all on function public.set_journal_names from public, anon, authenticated;
grant execute on function public.set_journal_names to authenticated;

create function public.get_journal_facts(p_from date default null, p_to date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := coalesce(p_from, '-infinity');
  v_to date := coalesce(p_to, 'infinity');
begin
  perform private.require_permission('export');
  return jsonb_build_object(
    'names', public.get_journal_names(),
    'entries', array(
      select jsonb_build_object(
        'date', booked_on, 'heading', heading, 'method', method,
        'reversedFor', case when kind = 'reversal' then reason end, 'amountCents', sum(amount_cents)
      )
      from private.book_entries where booked_on between v_from and v_to
      group by booked_on, heading, method, case when kind = 'reversal' then reason end
      order by booked_on, heading, method, case when kind = 'reversal' then reason end nulls first
    ),
    'sales', array(
      select jsonb_build_object('date', booked_on, 'kind', kind, 'amountCents', sum(amount_cents))
      from private.sold_lines where booked_on between v_from and v_to
      group by booked_on, kind order by booked_on, kind
    ),
    'deposits', array(
      select jsonb_build_object('date', booked_on, 'number', number, 'amountCents', sum(amount_cents))
      from private.banked where booked_on between v_from and v_to group by booked_on, number
    ),
    'fees', array(
      select jsonb_build_object('date', booked_on, 'amountCents', sum(fee_cents))
      from public.stripe_movements where booked_on between v_from and v_to group by booked_on
    ),
    'payouts', array(
      select jsonb_build_object('date', booked_on, 'id', source_id, 'position', position, 'amountCents', -amount_cents)
      from public.stripe_movements where kind = 'payout' and booked_on between v_from and v_to
    )
  );
end
$$;

comment on function public.get_journal_facts is
  'Totals by day, so that journals of adjoining ranges neither overlap nor leave a gap.';
revoke all on function public.get_journal_facts from public, anon, authenticated;
grant execute on function public.get_journal_facts to authenticated;

create table public.closed_months (
  month date primary key check (extract(day from month) = 1),
  packet jsonb not null,
  closed_by text not null,
  created_at timestamptz not null default private.now()
);

alter table public.closed_months enable row level security;

revoke all on public.closed_months from public, anon, authenticated;
grant select on public.closed_months to authenticated, service_role;

comment on table public.closed_months is
  'Nothing more is booked in these months, or before them. Each keeps its packet as it was on the day it closed.';

create trigger never_rewritten before update or delete or truncate on public.closed_months
  for each statement execute function private.refuse_rewriting();

create trigger record_history after insert on public.closed_months
  for each row execute function private.record_history('packet', 'closed_by');

create function private.first_open_day() returns date
language plpgsql stable set search_path = ''
as $$ begin return (select max(month) + interval '1 month' from public.closed_months)::date; end $$;

comment on function private.first_open_day is 'Null while no month is closed.';
revoke all on function private.first_open_day from public, anon, authenticated;
grant execute on function private.first_open_day to authenticated;
grant execute on function private.first_open_day to service_role;

create function public.get_first_open_day() returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(private.first_open_day()) $$;

revoke all on function public.get_first_open_day from public, anon, authenticated;
grant execute on function public.get_first_open_day to service_role;

create function private.book_in_open_month() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.booked_on := greatest(new.booked_on, private.first_open_day());
  return new;
end
$$;

revoke all on function private.book_in_open_month from public, anon, authenticated;

create trigger book_in_open_month before insert on public.entries
  for each row execute function private.book_in_open_month();

create function private.open_months() returns setof date
language sql stable set search_path = '' rows 12
as $$
  select month::date from generate_series(
    date_trunc('month', coalesce(private.first_open_day(), (select min(booked_on) from public.entries), private.today())::timestamp),
    private.today()::timestamp, interval '1 month'
  ) as month
$$;

comment on function private.open_months is 'From the first that has entries and is not closed, to this one.';
revoke all on function private.open_months from public, anon, authenticated;
grant execute on function private.open_months to authenticated;

create function private.close_books(p_month date, p_shown text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_month date;
begin
  if p_month + interval '1 month' > private.today() then
    perform private.refuse(409, 'not_over', format('%s is not over yet.', to_char(p_month, 'FMMonth YYYY')));
  end if;

  -- Waits for whatever is being booked. What comes next waits in turn, and then finds the month closed.
  lock public.entries, public.stripe_movements, public.closed_months in share row exclusive mode;
  if p_month < private.first_open_day() then
    return;
  elsif p_month not in (select private.open_months()) then
    perform private.refuse(409, 'nothing_to_close', format('The books begin after %s.', to_char(p_month, 'FMMonth YYYY')));
  elsif p_shown <> md5(private.draw_up_packet(p_month)::text) then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, so nothing was closed. Please look at them again.');
  end if;

  for v_month in select month from private.open_months() as month where month <= p_month order by month loop
    insert into public.closed_months (month, packet, closed_by)
    values (v_month, private.draw_up_packet(v_month), (private.actor()).name);
  end loop;
end
$$;

revoke all on function private.close_books from public, anon, authenticated;
grant execute on function private.close_books to service_role;

create function public.close_month(p_month date, p_shown text default null) returns void
language sql set search_path = ''
as $$ select private.close_books(p_month, p_shown) $$;

comment on function public.close_month is 'Closes it and every open month before it. Closing it again changes nothing.';
revoke all on function public.close_month from public, anon, authenticated;
grant execute on function public.close_month to service_role;

create function private.month_status(p_month date) returns text
language sql stable set search_path = ''
return case
  when p_month < private.first_open_day() then 'closed'
  when p_month + interval '1 month' > private.today() then 'running'
  else 'ended'
end;

revoke all on function private.month_status from public, anon, authenticated;
grant execute on function private.month_status to authenticated;

create function private.balances_before(p_day date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return (
    with balances as (
      select account_id, sum(cents) as cents
      from (
        select account_id, open_cents from public.entry_balances where open_cents <> 0
        union all
        select coalesce(a.merged_into, a.id), -later.cents
        from (select account_id, sum(amount_cents) as cents from public.entries where booked_on >= p_day group by 1) as later
        join public.accounts a on a.id = later.account_id
      ) as parts (account_id, cents)
      group by account_id
    )
    select jsonb_build_object(
      'closingCents', coalesce(sum(cents), 0),
      'owedCents', coalesce(sum(cents) filter (where cents > 0), 0),
      'onAccountCents', coalesce(-sum(cents) filter (where cents < 0), 0),
      'onAccount', array(
        select jsonb_build_object('number', a.number, 'name', a.name, 'amountCents', -b.cents)
        from balances b join public.accounts a on a.id = b.account_id where b.cents < 0 order by a.number
      )
    )
    from balances
  );
end
$$;

comment on function private.balances_before is
  'Worked back from what is open today. The packet works forward from the month before, so each checks the other.';
revoke all on function private.balances_before from public, anon, authenticated;

create function private.tax_worksheet(p_receipts_cents bigint, p_earlier_cents bigint) returns jsonb
language sql immutable set search_path = ''
as $$
  select jsonb_build_object(
    'receiptsCents', p_receipts_cents,
    'yearCents', p_earlier_cents + p_receipts_cents,
    'basisPoints', basis_points,
    'taxCents', round(greatest(p_receipts_cents, 0) * basis_points / 10000.0),
    'exemptionCents', exemption_cents,
    'exemptBelowCents', exempt_below_cents,
    'taxAfterExemptionCents', round(greatest(p_receipts_cents - exemption_cents, 0) * basis_points / 10000.0)
  )
  from (values (500, 900000, 22500000)) as law (basis_points, exemption_cents, exempt_below_cents)
$$;

comment on function private.tax_worksheet is
  'The Virgin Islands'' gross receipts tax. Whether the exemption applies depends on a whole year, so both amounts are given.';
revoke all on function private.tax_worksheet from public, anon, authenticated;

create function private.brought_forward(p_month date, out receivable bigint, out cash bigint, out accrual bigint)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_new_year date := date_trunc('year', p_month::timestamp);
  v_last jsonb := (select packet from public.closed_months where month = p_month - interval '1 month');
begin
  if v_last is not null then
    receivable := v_last #>> '{receivables,closingCents}';
    cash := case when p_month > v_new_year then v_last #>> '{tax,cash,yearCents}' else '0' end;
    accrual := case when p_month > v_new_year then v_last #>> '{tax,accrual,yearCents}' else '0' end;
    return;
  end if;

  select
    coalesce(sum(amount_cents), 0),
    coalesce(-sum(amount_cents) filter (where booked_on >= v_new_year and heading = 'money'), 0),
    coalesce(sum(amount_cents) filter (where booked_on >= v_new_year and heading in ('sale', 'credit')), 0)
  into receivable, cash, accrual
  from private.book_entries where booked_on < p_month;
end
$$;

comment on function private.brought_forward is 'Receivables as the month begins, and the year''s gross receipts until then.';
revoke all on function private.brought_forward from public, anon, authenticated;

create function private.draw_up_packet(p_month date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_next date := p_month + interval '1 month';
begin
  return (
    with booked as (
      select booked_on, heading, kind, reason, method, sum(amount_cents) as cents, count(*) as count
      from private.book_entries where booked_on >= p_month and booked_on < v_next
      group by 1, 2, 3, 4, 5
    ),
    totals as (
      select
        coalesce(sum(cents) filter (where heading = 'opening'), 0) as brought_in,
        coalesce(sum(cents) filter (where heading = 'sale'), 0) as billed,
        coalesce(-sum(cents) filter (where heading <> 'opening' and kind = 'credit'), 0) as credits,
        coalesce(-sum(cents) filter (where kind = 'payment'), 0) as payments,
        coalesce(sum(cents) filter (where heading <> 'opening' and kind = 'reversal'), 0) as reversals,
        coalesce(-sum(cents) filter (where heading = 'money'), 0)::bigint as cash,
        coalesce(sum(cents) filter (where heading in ('sale', 'credit')), 0)::bigint as accrual
      from booked
    )
    select jsonb_build_object(
      'month', p_month,
      'receivables', private.balances_before(v_next) || jsonb_build_object(
        'openingCents', earlier.receivable, 'broughtInCents', brought_in, 'billedCents', billed,
        'creditsCents', credits, 'paymentsCents', payments, 'reversalsCents', reversals
      ),
      'billed', array(
        select jsonb_build_object('kind', kind, 'amountCents', sum(amount_cents)) from private.sold_lines
        where booked_on >= p_month and booked_on < v_next group by kind order by kind
      ),
      'entries', array(
        select jsonb_build_object('kind', kind, 'reason', reason, 'method', method, 'count', sum(count), 'amountCents', abs(sum(cents)))
        from booked where heading not in ('opening', 'sale') group by kind, reason, method order by kind, method, reason
      ),
      'takings', array(
        select jsonb_build_object(
          'date', booked_on,
          'cashCents', coalesce(-sum(cents) filter (where method = 'cash'), 0),
          'checkCents', coalesce(-sum(cents) filter (where method = 'check'), 0)
        )
        from booked where method in ('cash', 'check') and (kind = 'payment' or reason = 'slip')
        group by booked_on order by booked_on
      ),
      'deposits', array(
        select jsonb_build_object('number', number, 'date', received_on, 'amountCents', sum(amount_cents))
        from private.banked where booked_on >= p_month and booked_on < v_next
        group by number, received_on having sum(amount_cents) <> 0 order by received_on, number
      ),
      'stripe', private.stripe_in_month(p_month, v_next),
      'tax', jsonb_build_object(
        'cash', private.tax_worksheet(totals.cash, earlier.cash),
        'accrual', private.tax_worksheet(totals.accrual, earlier.accrual)
      )
    )
    from totals, private.brought_forward(p_month) as earlier
  );
end
$$;

comment on function private.draw_up_packet is
  'Closing stores what this gives, for good. So a field that is added here must be optional in the contract.';
revoke all on function private.draw_up_packet from public, anon, authenticated;

-- It looks past row security for Stripe's ids, which only the secret key reads.
create function private.read_packet(p_month date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_closed public.closed_months := (select c from public.closed_months c where month = p_month);
  v_packet jsonb;
begin
  perform private.require_permission('read-books');
  if p_month > private.today() then
    perform private.refuse(404, 'not_found', format('%s has not begun.', to_char(p_month, 'FMMonth YYYY')));
  end if;

  v_packet := coalesce(v_closed.packet, private.draw_up_packet(p_month));
  return v_packet || jsonb_build_object(
    'shown', md5(v_packet::text),
    'status', private.month_status(p_month),
    'closedAt', v_closed.created_at,
    'closedBy', v_closed.closed_by,
    'earlierOpenMonths', array(select month from private.open_months() as month where month < p_month)
  );
end
$$;

revoke all on function private.read_packet from public, anon, authenticated;
grant execute on function private.read_packet to authenticated;

create function public.get_packet(p_month date) returns jsonb
language sql stable set search_path = ''
as $$ select private.read_packet(p_month) $$;

revoke all on function public.get_packet from public, anon, authenticated;
grant execute on function public.get_packet to authenticated;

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
revoke all on function private.payouts_between from public, anon, authenticated;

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
revoke all on function private.stripe_in_month from public, anon, authenticated;

create function private.require_truck(p_subscription_id uuid, p_date date) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'no_truck', format('No truck runs on %ss. Choose another day, or say that one will go.', to_char(p_date, 'FMDay')), 'date')
  from public.settings s, public.route_periods p left join public.service_areas a on a.id = p.area_id
  where p.subscription_id = p_subscription_id and p_date between p.starts_on and coalesce(p.ends_on, p_date)
    and extract(isodow from p_date)::int <> all (s.working_days || p.weekdays || a.pickup_days)
$$;

revoke all on function private.require_truck from public, anon, authenticated;

create function private.answer_request(
  p_id uuid, p_version int, p_pickup_date date, p_price_cents int, p_is_agreed boolean, p_reply text,
  p_keeps_reply boolean, p_has_truck boolean
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
  v_reply text;
  v_problem text;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  perform private.require_unchanged(v_request, p_version);

  if v_request.kind = 'commercial' then
    perform private.refuse(409, 'not_a_pickup', 'An inquiry has no address to collect from. Reply to it.');
  elsif v_request.status = 'booked' and p_price_cents <> v_request.price_cents then
    perform private.refuse(400, 'invalid_input', 'The agreed price cannot be changed.', 'priceCents');
  end if;

  perform private.require_bookable(v_request.subscription_id, p_pickup_date);
  if not p_has_truck and p_pickup_date is distinct from v_request.pickup_date then
    perform private.require_truck(v_request.subscription_id, p_pickup_date);
  end if;
  v_reply := case when p_keeps_reply then v_request.reply else p_reply end;

  if v_request.status = 'booked' or p_price_cents = 0 or p_is_agreed
    or p_price_cents = (select (for_office ->> 'agreedPriceCents')::int from private.request_json where id = p_id)
  then
    perform private.book_request(v_request, p_pickup_date, p_price_cents, v_reply);
  else
    v_problem := private.why_not_offered(v_request.subscription_id, p_pickup_date);
    if v_problem is not null then
      perform private.refuse(400, 'invalid_input', v_problem, 'date');
    end if;
    update public.requests
    set status = 'offered', pickup_date = p_pickup_date, price_cents = p_price_cents, reply = v_reply, is_offer_moved = false
    where id = p_id;
    perform private.mail_request('request-offered', p_id);
  end if;
  return (select for_office from private.request_json where id = p_id);
end
$$;

revoke all on function private.answer_request from public, anon, authenticated;
grant execute on function private.answer_request to authenticated;

create or replace function private.close_request(p_id uuid, p_version int, p_reply text) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  perform private.require_unchanged(v_request, p_version);
  perform private.end_request(v_request, 'closed', p_reply);

  if v_request.kind <> 'commercial' then
    perform private.mail_request(
      'request-closed', p_id, jsonb_build_object('wasBooked', v_request.status = 'booked')
    );
  elsif p_reply is not null then
    perform private.mail_request('inquiry-reply', p_id);
  end if;
  return (select for_office from private.request_json where id = p_id);
end
$$;

create or replace function private.complete_request(p_id uuid) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_permission('requests');
  v_request := private.lock_request(p_id);
  if v_request.status not in ('booked', 'done') or v_request.pickup_date > private.today() then
    perform private.refuse(409, 'not_due', 'Only a booked pickup whose day has come can be marked done.');
  end if;
  if v_request.status = 'booked' then
    perform private.record_tap(jsonb_build_object(
      'id', gen_random_uuid(), 'type', 'done', 'subscriptionId', v_request.subscription_id, 'date', v_request.pickup_date,
      'at', private.now(), 'bookingIds', array[p_id]
    ));
  end if;
  -- There is no stop to mark on a day when the address was out of service.
  update public.requests set status = 'done' where id = p_id and status = 'booked';
  perform private.hold_uncollected_charges(v_request.subscription_id);
  return (select for_office from private.request_json where id = p_id);
end
$$;

create or replace function private.accept_offer(p_id uuid, p_pickup_date date, p_price_cents int) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  v_request := private.lock_own_request(p_id);

  if v_request.status not in ('offered', 'booked') then
    perform private.refuse(409, 'no_offer', 'There is no offer to accept on this request.');
  elsif (v_request.pickup_date, v_request.price_cents) is distinct from (p_pickup_date, p_price_cents) then
    perform private.refuse(409, 'offer_changed', 'The day or the price has changed. Please look at it again.');
  elsif v_request.status = 'offered' and private.why_not_offered(v_request.subscription_id, p_pickup_date) is not null then
    perform private.refuse(409, 'offer_lapsed', 'That offer has run out. We will send you another day.');
  elsif v_request.status = 'offered' then
    perform private.book_request(v_request, p_pickup_date, p_price_cents, v_request.reply);
    perform private.mail_request('request-settled', p_id);
  end if;
  return (select for_customer from private.request_json where id = p_id);
end
$$;

create or replace function private.withdraw_request(p_id uuid) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_request public.requests;
begin
  v_request := private.lock_own_request(p_id);

  if (select for_customer -> 'canWithdraw' from private.request_json where id = p_id)::boolean then
    perform private.end_request(
      v_request,
      case v_request.status when 'offered' then 'declined' else 'withdrawn' end::public.request_status,
      v_request.reply
    );
    if v_request.status <> 'open' then
      perform private.mail_request('request-settled', p_id);
    end if;
  elsif v_request.status in ('booked', 'done') then
    perform private.refuse(409, 'too_late', 'It is too late to cancel this pickup here. Please call us.');
  end if;
  return (select for_customer from private.request_json where id = p_id);
end
$$;

create function public.answer_request(
  p_id uuid, p_version int, p_pickup_date date, p_price_cents int,
  p_is_agreed boolean default false, p_reply text default null,
  p_keeps_reply boolean default false, p_has_truck boolean default false
) returns jsonb
language sql set search_path = ''
as $$ select private.answer_request(p_id, p_version, p_pickup_date, p_price_cents, p_is_agreed, p_reply, p_keeps_reply, p_has_truck) $$;

revoke all on function public.answer_request from public, anon, authenticated;
grant execute on function public.answer_request to authenticated;

create function private.request_readers(p_kind text, p_request public.requests)
returns table (email text, customer_id uuid, subscription_id uuid, hides_price boolean)
language plpgsql stable set search_path = ''
as $$
declare
  v_former_id uuid := private.former_owner_at(p_request.subscription_id, p_request.created_at);
  v_has_price boolean := coalesce(p_request.price_cents, 0) > 0;
begin
  if p_kind in ('new-request', 'request-settled') then
    return query select s.email, null::uuid, null::uuid, false from public.settings s;
  elsif p_request.subscription_id is null then
    return query select p_request.inquirer_email, null::uuid, null::uuid, false;
  elsif v_former_id is not null then
    return query
      select k.email, k.customer_id, p_request.subscription_id, false from private.billing_contacts k where account_id = v_former_id;
  else
    return query
      select m.email, m.customer_id, m.subscription_id, v_has_price and not is_billing
      from private.mailboxes(array[p_request.subscription_id]) m
      where is_billing or p_kind <> 'request-offered';
  end if;
end
$$;

comment on function private.request_readers is 'Who gets that kind of mail about a request. An offer goes only to those who can accept it.';
revoke all on function private.request_readers from public, anon, authenticated;

create or replace function private.open_request(
  p_subscription_id uuid, p_kind public.request_kind, p_date date, p_details text
) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_status public.subscription_status;
  v_start_date date;
  v_end_date date;
  v_today date := private.today();
  v_id uuid;
begin
  -- The lock makes the second of a double click find the first.
  select status, start_date, end_date into v_status, v_start_date, v_end_date from public.subscriptions
  where id = p_subscription_id and archived_at is null for no key update;

  if not found then
    perform private.refuse(404, 'not_found', 'That subscription was not found.');
  elsif v_status = 'pending' or (v_status <> 'active' and p_kind <> 'missed') then
    perform private.refuse(409, 'not_in_service', format(
      'This subscription is %s, so it gets no pickups.', v_status
    ));
  elsif p_kind = 'missed' and (p_date between v_today - 30 and v_today) is not true then
    perform private.refuse(400, 'invalid_input', 'Choose today or one of the last 30 days.', 'date');
  elsif p_kind = 'missed' and p_date < v_start_date then
    perform private.refuse(400, 'invalid_input', format('No pickup was due before the first day of service, %s.', private.day_name(v_start_date)), 'date');
  elsif p_kind = 'missed' and p_date > v_end_date then
    perform private.refuse(400, 'invalid_input', format('No pickup was due after the last day of service, %s.', private.day_name(v_end_date)), 'date');
  elsif p_kind <> 'missed' and p_date not between v_today and v_today + 365 then
    perform private.refuse(400, 'invalid_input', 'Choose a day in the coming year.', 'date');
  end if;

  select id into v_id from public.requests
  where subscription_id = p_subscription_id and status = 'open'
    and (kind, date, details) is not distinct from (p_kind, p_date, p_details);
  if found then
    return v_id;
  elsif p_kind = 'missed' and exists (
    select from public.requests
    where subscription_id = p_subscription_id and kind = 'missed' and date = p_date
      and status in ('open', 'offered', 'booked')
  ) then
    perform private.refuse(400, 'already_reported', 'That day is already reported.', 'date');
  end if;

  insert into public.requests (subscription_id, kind, date, details)
  values (p_subscription_id, p_kind, p_date, p_details)
  returning id into v_id;
  return v_id;
end
$$;

create function private.require_few_requests(p_subscription_id uuid) returns void
language sql set search_path = ''
as $$
  select private.refuse(409, 'too_many_requests', 'That is ten requests in a day. Please call us.')
  from public.requests where subscription_id = p_subscription_id and created_at > private.now() - interval '1 day'
  having count(*) > 10
$$;

comment on function private.require_few_requests is 'Each one sends mail.';
revoke all on function private.require_few_requests from public, anon, authenticated;

create or replace function private.make_request(
  p_subscription_id uuid, p_kind public.request_kind, p_date date, p_details text
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_subscription_id uuid := private.own_subscription_id(p_subscription_id);
  v_id uuid := private.open_request(v_subscription_id, p_kind, p_date, p_details);
begin
  perform private.require_few_requests(v_subscription_id);
  perform private.mail_request('new-request', v_id);
  return (select for_customer from private.request_json where id = v_id);
end
$$;

create or replace function private.record_request(
  p_subscription_id uuid, p_kind public.request_kind, p_date date, p_details text
) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid;
begin
  perform private.require_permission('requests');
  v_id := private.open_request(p_subscription_id, p_kind, p_date, p_details);
  return (select for_office from private.request_json where id = v_id);
end
$$;

create function private.why_not_offered(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return coalesce(private.why_not_bookable(p_subscription_id, p_date), case
  when exists (select from public.pickups where (subscription_id, date) = (p_subscription_id, p_date) and outcome is not null)
    then 'The truck has already been there that day: choose a later day, or agree the price by phone to send it back.'
  when p_date < private.island_date(private.now() + interval '12 hours')
    then 'It is past noon: choose a later day, or agree the price by phone.'
end);

comment on function private.why_not_offered is
  'Why an offer for that day could not be accepted, or null. It stands until noon of its day, while the truck can still come.';
revoke all on function private.why_not_offered from public, anon, authenticated;
grant execute on function private.why_not_offered to authenticated;

create or replace function private.booking_has_failed(p_subscription_id uuid, p_date date) returns boolean
language sql stable set search_path = ''
return private.why_not_served(p_subscription_id, p_date) is not null
  or exists (
    select from public.pickups
    where subscription_id = p_subscription_id and date = p_date and outcome is not null and not is_sent_back
  );

create function private.hides_price(p_subscription_id uuid, p_price_cents int) returns boolean
language sql stable set search_path = ''
return coalesce(p_price_cents, 0) > 0 and p_subscription_id not in (select private.own_billed_subscription_ids());

revoke all on function private.hides_price from public, anon, authenticated;

create function private.without_price(p_request jsonb) returns jsonb
language sql immutable set search_path = ''
return p_request || '{"priceCents": null, "reply": null, "canWithdraw": false, "hidesPrice": true}';

comment on function private.without_price is 'A priced request as a site contact is shown it. The reply may well name the price.';
revoke all on function private.without_price from public, anon, authenticated;

create function private.list_own_requests(p_subscription_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  return (
    with ordered as (
      select for_customer, (for_customer ->> 'priceCents')::int as price_cents, row_number() over (
        order by status <> 'offered', queue = 'finished', created_at desc, id
      ) as place
      from private.request_json where subscription_id = v_id and not private.was_someone_elses(v_id, created_at)
    )
    select jsonb_build_object(
      'total', (select count(*) from ordered),
      'rows', coalesce(jsonb_agg(
        case when private.hides_price(v_id, price_cents) then private.without_price(for_customer) else for_customer end
        order by place
      ), '[]')
    )
    from (select * from ordered order by place limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function private.list_own_requests from public, anon, authenticated;
grant execute on function private.list_own_requests to authenticated;

create function public.list_own_requests(
  p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.list_own_requests(p_subscription_id, p_limit, p_offset) $$;

revoke all on function public.list_own_requests from public, anon, authenticated;
grant execute on function public.list_own_requests to authenticated;

create or replace function public.list_requests(
  p_view text default null,
  p_subscription_id uuid default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('requests');
  return (
    with ordered as (
      select id, row_number() over (
        order by
          case when queue = 'waiting' then created_at end,
          case when queue = 'underway' then pickup_date end,
          updated_at desc, id
      ) as place
      from private.request_json
      where (p_subscription_id is null or subscription_id = p_subscription_id)
        and (p_view is null or queue = p_view)
        -- Says again what the queue implies, so that the index can pass over years of finished ones.
        and (p_view is null or p_view = 'finished' or stored_status in ('open', 'offered', 'booked'))
    )
    select jsonb_build_object(
      'total', (select count(*) from ordered),
      'rows', coalesce(jsonb_agg(
        (select for_office from private.request_json j where j.id = page.id) order by place
      ), '[]')
    )
    from (select * from ordered order by place limit p_limit offset p_offset) as page
  );
end
$$;

create function private.pickup_price(p_subscription_id uuid, p_date date) returns int
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select min(pickup_price_cents) from public.subscription_items
    where subscription_id = p_subscription_id and daterange(starts_on, ends_on, '[]') @> p_date
  );
end
$$;

comment on function private.pickup_price is 'What was agreed for a pickup on call that day. Null if nothing was.';
revoke all on function private.pickup_price from public, anon, authenticated;
grant execute on function private.pickup_price to authenticated;

create function private.list_on_call_days(p_subscription_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_subscription_id);
begin
  perform private.own_account_id(null, v_id);
  return (
    select coalesce(jsonb_agg(jsonb_build_object('date', date, 'priceCents', price_cents) order by date), '[]')
    from private.on_call_days(v_id)
  );
end
$$;

revoke all on function private.list_on_call_days from public, anon, authenticated;
grant execute on function private.list_on_call_days to authenticated;

create function private.book_on_call(p_subscription_id uuid, p_date date, p_price_cents int, p_details text) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_subscription_id uuid := private.own_subscription_id(p_subscription_id);
  v_price_cents int;
  v_id uuid;
begin
  perform private.own_account_id(null, v_subscription_id);
  -- Before the account's, as a batch of taps takes them.
  perform private.lock_stops();
  perform private.lock_subscription(v_subscription_id);
  select id into v_id from public.requests
  where subscription_id = v_subscription_id and status = 'booked' and not private.was_someone_elses(subscription_id, created_at)
    and (kind, date, pickup_date, price_cents) = ('extra', p_date, p_date, p_price_cents);

  if not found then
    select price_cents into v_price_cents from private.on_call_days(v_subscription_id) where date = p_date;
    if not found then
      perform private.refuse(409, 'no_pickup_that_day', 'That day cannot be booked here. Choose another, or ask the office.', 'date');
    elsif v_price_cents <> p_price_cents then
      perform private.refuse(
        409, 'figures_changed', format('A pickup that day is now %s. Nothing was booked.', private.dollars(v_price_cents))
      );
    end if;
    v_id := private.open_request(v_subscription_id, 'extra', p_date, p_details);
    perform private.require_few_requests(v_subscription_id);
    perform private.book_request(private.lock_request(v_id), p_date, p_price_cents, null);
  end if;
  return (select for_customer from private.request_json where id = v_id);
end
$$;

comment on function private.book_on_call is 'An extra pickup that needs no offer, since its price is agreed. A repeat gives the same one.';
revoke all on function private.book_on_call from public, anon, authenticated;
grant execute on function private.book_on_call to authenticated;

create function public.list_on_call_days(p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.list_on_call_days(p_subscription_id) $$;

revoke all on function public.list_on_call_days from public, anon, authenticated;
grant execute on function public.list_on_call_days to authenticated;

create function public.book_on_call(
  p_date date, p_price_cents int, p_subscription_id uuid default null, p_details text default null
) returns jsonb
language sql set search_path = ''
as $$ select private.book_on_call(p_subscription_id, p_date, p_price_cents, p_details) $$;

revoke all on function public.book_on_call from public, anon, authenticated;
grant execute on function public.book_on_call to authenticated;

create function private.truck_days(p_subscription_id uuid, p_after date) returns setof date
language sql stable set search_path = ''
as $$
  select day
  from public.subscriptions s
  join public.route_stops r on r.subscription_id = s.id
  join public.service_areas a on a.id = s.area_id
  cross join lateral (select p_after + ahead as day from generate_series(1, 28) as ahead) as days
  where s.id = p_subscription_id and extract(isodow from day)::int = any (coalesce(r.own_days, a.pickup_days))
    and private.why_not_bookable(s.id, day) is null
    and not exists (
      select from public.suspensions where subscription_id = s.id and day between starts_on and coalesce(ends_on, day)
    )
$$;

comment on function private.truck_days is 'The days of the four weeks after that one when the truck is in the area, and can stop at that address.';
revoke all on function private.truck_days from public, anon, authenticated;

create function private.offer_next_day(p_request public.requests, p_after date) returns void
language plpgsql set search_path = ''
as $$
begin
  update public.requests set pickup_date = next.day, is_offer_moved = true
  from (
    select min(day) as day from private.truck_days(p_request.subscription_id, p_after) as day
    where private.why_not_offered(p_request.subscription_id, day) is null
  ) as next
  where id = p_request.id and version = p_request.version and next.day is not null;
  if found then
    perform private.mail_request('request-offered', p_request.id, jsonb_build_object('insteadOf', p_request.pickup_date));
  end if;
end
$$;

comment on function private.offer_next_day is 'Offers the next day with a truck, at the same price. With none in sight, the request is back with the office.';
revoke all on function private.offer_next_day from public, anon, authenticated;

create function private.move_closed_offers() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.offer_next_day(r, greatest(new.closed_through, private.today() - 1))
  from public.requests r join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null
  where r.status = 'offered' and r.pickup_date between new.starts_on and new.closed_through
    and (new.area_ids is null or s.area_id = any (new.area_ids))
    -- A storm has no next day to offer until its all-clear, by when the day may have passed.
    and (r.pickup_date >= private.today() or new.storm_id is not null);
  return null;
end
$$;

revoke all on function private.move_closed_offers from public, anon, authenticated;

create trigger move_closed_offers after insert or update on public.closures
  for each row when (new.ends_on is not null or new.reopens_on is not null) execute function private.move_closed_offers();

create function private.move_visited_offers(p_subscription_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.offer_next_day(r, p_date) from public.requests r
  where (r.subscription_id, r.pickup_date) = (p_subscription_id, p_date) and r.status = 'offered' and not r.is_offer_moved
    and private.now() < private.island_instant(p_date, 12);
end
$$;

comment on function private.move_visited_offers is
  'For when the truck comes before the offer has run out. Once only, or an offer that nobody wants would follow the truck from week to week.';
revoke all on function private.move_visited_offers from public, anon, authenticated;

create table private.rebookings (
  id bigint generated always as identity primary key,
  request_id uuid not null references public.requests (id) on delete cascade,
  date date not null,
  pickup_date date not null,
  booked_at timestamptz not null,
  moved_at timestamptz not null default private.now()
);

create index on private.rebookings (request_id);

alter table private.rebookings enable row level security;

create policy "Only functions read it" on private.rebookings using (false);

revoke all on private.rebookings from public, anon, authenticated;

comment on table private.rebookings is
  'The days for which a request was booked before. A phone may yet report that it was collected on one of them.';

-- People write gate codes into free text.
create trigger record_history after insert or update or delete on public.requests
  for each row execute function private.record_history(
    'subscription_id', 'details', 'reply', 'charge_id', 'version', 'is_offer_moved'
  );

create function private.charge_wording(p_kind public.request_kind, p_date date) returns text
language sql stable set search_path = ''
return format('%s pickup, %s', case p_kind when 'missed' then 'Make-up' else initcap(p_kind::text) end, to_char(p_date, 'FMMonth FMDD'));

revoke all on function private.charge_wording from public, anon, authenticated;

create function private.redate_charge() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.lock_charge(new.charge_id);
  update public.charges set description = private.charge_wording(new.kind, coalesce(new.collected_on, new.pickup_date))
  where id = new.charge_id;
  return null;
end
$$;

revoke all on function private.redate_charge from public, anon, authenticated;
comment on function private.redate_charge is 'A charge names the day of its pickup. An invoice that is already issued keeps its own line.';

create or replace function private.move_requests(p_moves jsonb) returns void
language sql security definer set search_path = ''
as $$
  update public.requests r set pickup_date = move.date
  from jsonb_to_recordset(p_moves) as move ("subscriptionId" uuid, "bookedFor" date, date date)
  join public.bookings b on (b.subscription_id, b.date) = (move."subscriptionId", move."bookedFor")
  where r.id = b.id and (r.status = 'booked' or r.collected_on is not null);
$$;

create or replace function private.lock_request(p_id uuid) returns public.requests
language plpgsql set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.lock_stops();
  select r.* into v_request
  from public.requests r left join public.subscriptions s on s.id = r.subscription_id
  where r.id = p_id and s.archived_at is null
    and (
      private.may('requests')
      or (s.id in (select private.own_subscription_ids()) and not private.was_someone_elses(s.id, r.created_at))
    )
  for no key update of r;
  if not found then
    perform private.refuse(404, 'not_found', 'That request was not found.');
  end if;
  return v_request;
end
$$;

create function private.lock_own_request(p_id uuid) returns public.requests
language plpgsql set search_path = ''
as $$
declare
  v_request public.requests;
begin
  perform private.require_customer();
  v_request := private.lock_request(p_id);
  if private.hides_price(v_request.subscription_id, v_request.price_cents) then
    perform private.refuse(403, 'site_contact', 'Only a billing contact can accept or cancel a pickup that has a price.');
  end if;
  return v_request;
end
$$;

revoke all on function private.lock_own_request from public, anon, authenticated;

create function private.hold_uncollected_charges(p_subscription_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  for v_id in
    select c.id from public.requests r join public.charges c on c.id = r.charge_id
    where r.subscription_id = p_subscription_id and c.is_held <> (r.status = 'booked' and exists (
      select from public.pickups where (subscription_id, date) = (p_subscription_id, r.pickup_date) and outcome is not null
    ))
  loop
    perform private.lock_charge(v_id);
    update public.charges set is_held = not is_held where id = v_id;
  end loop;
end
$$;

comment on function private.hold_uncollected_charges is
  'Keeps a booked pickup off the bill while its stop is marked and it is not collected. A day that nobody marked holds nothing, since it may have been driven on paper.';
revoke all on function private.hold_uncollected_charges from public, anon, authenticated;

create or replace function private.book_request(
  p_request public.requests, p_pickup_date date, p_price_cents int, p_reply text
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_charge_id uuid := p_request.charge_id;
begin
  insert into private.rebookings (request_id, date, pickup_date, booked_at)
  select id, date, p_request.pickup_date, booked_at from public.bookings where id = p_request.id;
  perform private.cancel_booking(p_request.id);
  perform private.book_pickup(
    p_request.id, p_request.subscription_id, replace(p_request.kind::text, 'missed', 'makeup'),
    p_pickup_date, p_request.details
  );
  if p_pickup_date = private.today() then
    perform private.reopen_stop(p_request.subscription_id, null);
  end if;
  if p_price_cents > 0 and v_charge_id is null then
    v_charge_id := private.add_charge(
      p_request.subscription_id, p_price_cents, private.charge_wording(p_request.kind, p_pickup_date), 'request ' || p_request.id
    );
  end if;
  update public.requests
  set
    status = 'booked', pickup_date = p_pickup_date, price_cents = p_price_cents, reply = p_reply,
    charge_id = v_charge_id
  where id = p_request.id;
  perform private.hold_uncollected_charges(p_request.subscription_id);
  perform private.mail_request('request-booked', p_request.id);
end
$$;

create table public.review_settings (
  id boolean primary key default true check (id),
  is_on boolean not null,
  after_pickups int not null default 4 check (after_pickups between 1 and 52),
  url text check (url like 'https://%' and char_length(url) <= 500),
  asked_on date
);

alter table public.review_settings enable row level security;

revoke all on public.review_settings from public, anon, authenticated;
grant select, insert (is_on, after_pickups, url), update (is_on, after_pickups, url) on public.review_settings to authenticated;
grant select, update (asked_on) on public.review_settings to service_role;

comment on table public.review_settings is 'One row at most. With none, as after an upgrade, nobody is asked for a review.';
comment on column public.review_settings.url is 'Where reviews are written, if not on the home page.';
comment on column public.review_settings.asked_on is 'The last day on which the job looked for people to ask.';

create trigger record_history after insert or update on public.review_settings
  for each row execute function private.record_history('asked_on');

create table public.review_requests (
  customer_id uuid primary key references public.customers (id) on delete cascade,
  subscription_id uuid not null unique references public.subscriptions (id) on delete cascade,
  created_at timestamptz not null default private.now()
);

alter table public.review_requests enable row level security;

revoke all on public.review_requests from public, anon, authenticated;
grant select on public.review_requests to authenticated;
grant select, insert on public.review_requests to service_role;

comment on table public.review_requests is
  'Who has been asked for a review: once a person, and once a property, so that a corrected address is not asked again.';

create function public.ask_for_reviews(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_today date := private.today();
  v_settings public.review_settings;
  v_due record;
  v_notice public.mail_outbox;
  v_asked int := 0;
begin
  update public.review_settings set asked_on = v_today
  where is_on and asked_on is distinct from v_today
    and private.now() between private.island_instant(v_today, 10) and private.island_instant(v_today, 18)
  returning * into v_settings;
  if not found then
    return '0';
  end if;

  -- It is no service notice, and nobody agreed to such a text.
  v_notice.kind := 'review-request';
  v_notice.ruled_out := '{text,call}';
  for v_due in
    select s.id, s.customer_id, s.first_name, r.unsubscribe_token
    from public.subscriptions s
    join public.reminder_settings r using (customer_id)
    left join public.contact_ways w on w.id = s.customer_id
    where s.status = 'active' and s.archived_at is null and coalesce(w.wants_news, true)
      and s.id in (select subscription_id from public.pickups where status = 'collected' and date between v_today - 3 and v_today - 1)
      and not exists (select from public.review_requests where subscription_id = s.id)
      and not exists (select from public.review_requests where customer_id = s.customer_id)
    order by s.start_date, s.id
  loop
    v_notice.customer_id := v_due.customer_id;
    v_notice.subscription_id := v_due.id;
    continue when (private.way_for(v_notice)).way is null or v_settings.after_pickups > (
      select count(*) from (
        select from public.pickups p
        where p.subscription_id = v_due.id and p.status = 'collected' and p.date < v_today
          and private.former_owner_at(v_due.id, private.island_instant(p.date + 1)) is null
        limit v_settings.after_pickups
      ) as own
    );

    insert into public.review_requests (customer_id, subscription_id) values (v_due.customer_id, v_due.id) on conflict do nothing;
    continue when not found;
    perform private.tell(
      v_notice.kind, v_due.customer_id::text, v_due.customer_id, v_due.id,
      jsonb_build_object('firstName', v_due.first_name, 'url', v_settings.url, 'token', v_due.unsubscribe_token),
      p_ruled_out => v_notice.ruled_out
    );
    v_asked := v_asked + 1;
    exit when v_asked = p_limit;
  end loop;
  return to_jsonb(v_asked);
end
$$;

comment on function public.ask_for_reviews is
  'Once a day, asks that many of those who have just had a pickup, and enough before it. It reads nothing of complaints, misses or debts: asking only the content would mislead those who read the reviews.';
revoke all on function public.ask_for_reviews from public, anon, authenticated;
grant execute on function public.ask_for_reviews to service_role;

create table public.covers (
  id bigint generated always as identity primary key,
  date date not null,
  area_id uuid not null references public.service_areas (id),
  subscription_id uuid references public.subscriptions (id) on delete cascade,
  driver_id uuid references public.staff (id)
);

create index on public.covers (area_id, date);
create index on public.covers (subscription_id);
create index on public.covers (driver_id, date);

alter table public.covers enable row level security;

revoke all on public.covers from public, anon, authenticated;
grant select on public.covers to authenticated, service_role;

comment on table public.covers is
  'Stops handed over to another driver for one day. The last row counts. Earlier ones stay, so that a phone that had the stop can still send its taps.';
comment on column public.covers.subscription_id is 'Empty for the whole route, with any stop that is added later.';
comment on column public.covers.driver_id is 'Empty gives them back to the route''s own driver.';

create trigger record_history after insert on public.covers
  for each row execute function private.record_history('subscription_id');

create view private.covered with (security_invoker) as
select c.id, c.date, c.driver_id, p.subscription_id
from public.covers c
join public.route_periods p
  on p.area_id = c.area_id and p.subscription_id = coalesce(c.subscription_id, p.subscription_id)
  and p.starts_on <= c.date and (p.ends_on is null or p.ends_on >= c.date);

revoke all on private.covered from public, anon, authenticated;
grant select on private.covered to authenticated, service_role;
comment on view private.covered is 'Each cover with the subscriptions that are on its route that day.';

create function private.require_on_route(p_id uuid, p_date date, p_subscription_ids uuid[]) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(409, 'not_on_route', 'One of those stops is not on this route. Reload and try again.', 'subscriptionIds')
  where not p_subscription_ids <@ private.subscriptions_on_route(p_date, p_id, null)
$$;

revoke all on function private.require_on_route from public, anon, authenticated;

create function private.cover_stops(p_id uuid, p_date date, p_driver_id uuid, p_subscription_ids uuid[]) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  perform private.require_route(p_id);
  perform private.require_driver(p_driver_id);
  if p_date not between private.today() and private.today() + 365 then
    perform private.refuse(400, 'invalid_input', 'Choose today or a day in the coming year.', 'date');
  end if;
  perform private.require_on_route(p_id, p_date, p_subscription_ids);

  insert into public.covers (date, area_id, subscription_id, driver_id)
  select p_date, p_id, unnest(coalesce(p_subscription_ids, '{null}')), p_driver_id;
end
$$;

revoke all on function private.cover_stops from public, anon, authenticated;
grant execute on function private.cover_stops to authenticated;

create function public.cover_stops(p_id uuid, p_date date, p_driver_id uuid, p_subscription_ids uuid[] default null)
returns void
language sql set search_path = ''
as $$ select private.cover_stops(p_id, p_date, p_driver_id, p_subscription_ids) $$;

revoke all on function public.cover_stops from public, anon, authenticated;
grant execute on function public.cover_stops to authenticated;

create function private.take_off_routes() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.id not in (table private.drivers) then
    update public.service_areas set driver_id = null where driver_id = new.id;
    update public.covers set driver_id = null where driver_id = new.id and date >= private.today();
  end if;
  return null;
end
$$;

comment on function private.take_off_routes is 'A route or a day''s stops must not seem to have a driver who can no longer open its list.';
revoke all on function private.take_off_routes from public, anon, authenticated;

create trigger take_off_routes after update of role, disabled_at on public.staff
  for each row execute function private.take_off_routes();

create function private.split_off(p_route jsonb, p_ids uuid[]) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_from uuid[] := array(select distinct area_id from public.subscriptions where id = any (p_ids));
  v_id uuid;
begin
  perform private.require_driver((p_route ->> 'driverId')::uuid);
  if cardinality(v_from) <> 1 then
    perform private.refuse(409, 'not_on_route', 'A new route is split off from one route. These stops are on several.');
  elsif exists (select from public.service_areas where lower(name) = lower(p_route ->> 'name')) then
    perform private.refuse(409, 'duplicate', 'There is a route of that name already.', 'name');
  end if;

  insert into public.service_areas (name, is_active, driver_id, pickup_days)
  select name, false, "driverId", "pickupDays" from jsonb_to_record(p_route) as (name text, "driverId" uuid, "pickupDays" int[])
  returning id into v_id;

  -- The houses are where they were, so a road that is closed to them stays closed.
  update public.closures set area_ids = area_ids || v_id
  where area_ids && v_from and closed_through >= private.today() and storm_id is null;
  insert into public.closures (storm_id, starts_on, reopens_on, area_ids, message, affected, created_at)
  select storm_id, starts_on, reopens_on, array[v_id], message, cardinality(p_ids), created_at from public.closures
  where area_ids = v_from and closed_through >= private.today() and storm_id is not null;
  update public.closures set affected = greatest(affected - cardinality(p_ids), 0)
  where area_ids = v_from and closed_through >= private.today() and storm_id is not null;
  return v_id;
end
$$;

comment on function private.split_off is 'Makes a second route in an area. Signup does not offer it: the office moves people there.';
revoke all on function private.split_off from public, anon, authenticated;

create function private.make_route_move(p_move jsonb, p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_area_id uuid := p_move ->> 'areaId';
  v_days int[] := (select "pickupDays" from jsonb_to_record(p_move) as ("pickupDays" int[]));
  v_order uuid[];
begin
  if p_move ? 'newRoute' then
    v_area_id := private.split_off(p_move -> 'newRoute', p_ids);
    v_order := array(select subscription_id from public.route_stops where subscription_id = any (p_ids) and position is not null order by position);
  elsif v_area_id is not null and not exists (select from public.service_areas where id = v_area_id) then
    perform private.refuse(400, 'invalid_input', 'That area was not found.', 'areaId');
  end if;

  update public.subscriptions set area_id = v_area_id where id = any (p_ids) and v_area_id is not null and area_id is distinct from v_area_id;
  update public.route_stops set position = array_position(v_order, subscription_id) where subscription_id = any (v_order);
  update public.route_stops r
  set own_days = array(select unnest(v_days[1:coalesce(nullif((j.json ->> 'pickupsPerWeek')::int, 0), 7)]) order by 1)
  from private.route_stop_json j where j.id = r.subscription_id and j.id = any (p_ids) and v_days is not null;
  update public.route_stops set own_days = null where subscription_id = any (p_ids) and p_move -> 'pickupDays' = 'null';
end
$$;

revoke all on function private.make_route_move from public, anon, authenticated;

create function private.preview_route_move(p_move jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_ids uuid[] := private.movable(p_move);
  v_before jsonb := private.route_move_facts(v_ids);
  v_after jsonb;
begin
  perform private.make_route_move(p_move, v_ids);
  v_after := private.route_move_facts(v_ids);
  raise sqlstate 'TAKEB';
exception when sqlstate 'TAKEB' then
  return jsonb_build_object('before', v_before, 'after', v_after);
end
$$;

comment on function private.preview_route_move is 'Makes the move and takes it back.';
revoke all on function private.preview_route_move from public, anon, authenticated;
grant execute on function private.preview_route_move to authenticated;

create function private.move_stops(p_move jsonb) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_ids uuid[] := private.movable(p_move);
  v_before jsonb := private.days_and_routes(v_ids);
begin
  perform private.make_route_move(p_move, v_ids);
  perform private.tell_of_new_days(v_before, p_move @> '{"isCorrection": true}');
end
$$;

revoke all on function private.move_stops from public, anon, authenticated;
grant execute on function private.move_stops to authenticated;

create function public.preview_route_move(p_move jsonb) returns jsonb
language sql set search_path = ''
as $$ select private.preview_route_move(p_move) $$;

revoke all on function public.preview_route_move from public, anon, authenticated;
grant execute on function public.preview_route_move to authenticated;

create function public.move_stops(p_move jsonb) returns void
language sql set search_path = ''
as $$ select private.move_stops(p_move) $$;

revoke all on function public.move_stops from public, anon, authenticated;
grant execute on function public.move_stops to authenticated;

create function private.mend_waiting_days(p_after jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notice record;
begin
  for v_notice in
    select m.id, jsonb_agg(said || jsonb_build_object('to', coalesce(mended.days, said -> 'to')) order by place)
      filter (where mended.days is distinct from said -> 'from') as properties
    from public.mail_outbox m
    cross join jsonb_array_elements(m.payload -> 'properties') with ordinality as listed (said, place)
    cross join lateral (select p_after #> array[said ->> 'subscriptionId', 'days'] as days) as mended
    where m.kind = 'days-changed' and m.status = 'queued' and m.attempts = 0
    group by m.id having count(mended.days) > 0
  loop
    if v_notice.properties is null then
      perform private.drop_notices(array[v_notice.id]);
    else
      update public.mail_outbox set payload = jsonb_set(payload, '{properties}', v_notice.properties)
      where id = v_notice.id and attempts = 0;
    end if;
  end loop;
end
$$;

comment on function private.mend_waiting_days is
  'After a correction, a notice that has yet to leave names the right days, or is dropped if they are the old ones again.';
revoke all on function private.mend_waiting_days from public, anon, authenticated;

create function private.tell_of_new_days(p_before jsonb, p_is_correction boolean) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_cause text := gen_random_uuid();
begin
  perform private.require_permission('dispatch');
  if p_is_correction then
    perform private.mend_waiting_days(jsonb_object_agg(key, value))
    from jsonb_each(private.days_and_routes(array(select jsonb_object_keys(p_before))::uuid[])) where value <> p_before -> key;
    return;
  end if;

  perform private.tell(
    'days-changed', v_cause || ' ' || customer_id, customer_id, subscription_id,
    jsonb_build_object('firstName', first_name, 'properties', properties),
    p_topic => 'days ' || md5(jsonb_path_query_array(properties, '$[*].subscriptionId')::text)
  )
  from private.per_mailbox((
    select jsonb_agg(jsonb_build_object(
      'subscriptionId', id, 'address', json -> 'address', 'from', p_before #> array[id::text, 'days'], 'to', json -> 'pickupDays'
    ) order by json ->> 'address', id)
    from private.route_stop_json
    where id = any (array(select jsonb_object_keys(p_before))::uuid[])
      and jsonb_build_object('days', json -> 'pickupDays', 'areaId', area_id) <> p_before -> id::text
  ));
end
$$;

comment on function private.tell_of_new_days is
  'Tells each person once of those properties whose days or route are no longer as they were.';
revoke all on function private.tell_of_new_days from public, anon, authenticated;
grant execute on function private.tell_of_new_days to authenticated;

create function public.get_order_facts(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('stops', public.list_route_stops(p_id), 'days', array(
    select jsonb_build_object('date', p.date, 'ids', array_agg(p.subscription_id order by p.recorded_at))
    from public.pickups p
    where p.area_id = p_id and p.date >= private.today() - 28 and p.recorded_at is not null and p.sent_back_at is null
      and not exists (
        select from public.taps t
        where (t.subscription_id, t.date, t.tapped_at) = (p.subscription_id, p.date, p.recorded_at) and t.staff_id is distinct from p.driver_id
          and t.staff_id not in (select id from public.staff where role = 'driver')
      )
    group by p.date order by p.date
  ))
$$;

comment on function public.get_order_facts is
  'A route''s stops, and the order of each day''s marks for four weeks. The office''s marks and second visits say nothing of the road, and are left out.';
revoke all on function public.get_order_facts from public, anon, authenticated;
grant execute on function public.get_order_facts to authenticated;

create view private.rhythms with (security_invoker) as
select s.id as subscription_id, span.starts_on, span.ends_on, in_force.per_week, in_force.every_weeks
from public.subscriptions s
cross join lateral (
  select day as starts_on, lead(day) over (order by day) - 1 as ends_on
  from (
    select distinct greatest(change, s.start_date, (select private.today())) as day
    from public.subscription_items i, unnest(array[i.starts_on, i.ends_on + 1]) as change
    where i.subscription_id = s.id
  ) as changes
) as span
cross join lateral (
  select max(pickups_per_week) as per_week, coalesce(min(every_weeks) filter (where pickups_per_week > 0), 1) as every_weeks
  from public.subscription_items where subscription_id = s.id and daterange(starts_on, ends_on, '[]') @> span.starts_on
) as in_force
where in_force.per_week is not null;

revoke all on private.rhythms from public, anon, authenticated;
grant select on private.rhythms to authenticated;
comment on view private.rhythms is 'How often a subscription''s plans have the truck come, from today on: a row for each change of plans.';

create function private.pickup_days(p_own int[], p_area int[], p_per_week int) returns int[]
language plpgsql immutable set search_path = ''
as $$
declare
  v_days int[] := case when p_per_week is distinct from 0 then coalesce(p_own, p_area[1:p_per_week]) end;
begin
  -- This puts them in the week's order. A query that sorts would be started anew for every stop.
  return array_positions(array[
    1 = any (v_days), 2 = any (v_days), 3 = any (v_days), 4 = any (v_days), 5 = any (v_days), 6 = any (v_days), 7 = any (v_days)
  ], true);
end
$$;

revoke all on function private.pickup_days from public, anon, authenticated;
grant execute on function private.pickup_days to anon, authenticated;

create or replace function private.plan_periods(p_ids uuid[]) returns void
language plpgsql set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_today date := private.today();
begin
  -- Two changes at once would each leave an open period.
  perform from public.route_stops where subscription_id = any (p_ids)
  order by subscription_id for no key update;

  delete from public.route_periods where subscription_id = any (p_ids) and starts_on > v_today;
  update public.route_periods set ends_on = v_today - 1
  where subscription_id = any (p_ids) and (ends_on is null or ends_on >= v_today);

  -- Only the insert needs a plan of its own. The checks of its foreign keys would get one for each row.
  set local plan_cache_mode = auto;
  execute $insert$
    insert into public.route_periods
      (subscription_id, starts_on, ends_on, area_id, driver_id, weekdays, every_weeks, counts_from, is_on_call)
    select
      s.id, starts_on, least(ends_on, s.end_date), s.area_id, a.driver_id,
      private.pickup_days(r.own_days, a.pickup_days, per_week),
      every_weeks, case when every_weeks > 1 then coalesce(r.counts_from, s.start_date) end, per_week = 0
    from public.subscriptions s
    join private.rhythms on rhythms.subscription_id = s.id
    join public.route_stops r on r.subscription_id = s.id
    left join public.service_areas a on a.id = s.area_id
    where s.id = any ($1) and s.status = 'active' and s.archived_at is null and (s.end_date is null or starts_on <= s.end_date)
  $insert$ using p_ids;
end
$$;

create trigger record_new_week after update of counts_from on public.route_stops
  for each row when (pg_trigger_depth() = 0)
  execute function private.record_history('position', 'stored_through');

create or replace function private.add_route_stops() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.route_stops (subscription_id) select id from added on conflict do nothing;
  perform private.plan_periods(array(select id from added));
  return null;
end
$$;

create view private.route_stop_json with (security_invoker) as
select s.id, s.area_id, s.status, s.created_at, r.position, jsonb_build_object(
  'subscriptionId', s.id,
  'name', trim(s.first_name || ' ' || s.last_name),
  'address', s.address,
  'estate', d.estate,
  'villaName', d.villa_name,
  'status', s.status,
  'startDate', s.start_date,
  'areaId', s.area_id,
  'pickupsPerWeek', coalesce(per_week, 0),
  'everyWeeks', coalesce(every_weeks, 1),
  'pickupDays', private.pickup_days(r.own_days, a.pickup_days, per_week),
  'hasOwnDays', r.own_days is not null,
  'isPlaced', r.position is not null,
  'pin', case when d.latitude is not null then jsonb_build_object('latitude', d.latitude, 'longitude', d.longitude) end,
  'addressVersion', s.version + d.version
) as json
from public.subscriptions s
join public.route_stops r on r.subscription_id = s.id
join public.service_addresses d on d.subscription_id = s.id
left join public.service_areas a on a.id = s.area_id
left join lateral (
  select per_week, every_weeks from private.rhythms where subscription_id = s.id order by starts_on limit 1
) as rhythm on true
where s.archived_at is null;

revoke all on private.route_stop_json from public, anon, authenticated;
grant select on private.route_stop_json to authenticated;

create function private.update_route(p_id uuid, p_changes jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_before jsonb;
begin
  perform private.require_permission('dispatch');
  perform private.require_route(p_id);
  perform private.require_driver(nullif((p_changes ->> 'driverId')::uuid, driver_id)) from public.service_areas where id = p_id;

  v_before := private.days_and_routes(array(select id from public.subscriptions where area_id = p_id and p_changes ? 'pickupDays'));
  update public.service_areas as a
  set (driver_id, pickup_days) = (
    select driver_id, pickup_days from jsonb_populate_record(a, private.as_columns(p_changes))
  )
  where id = p_id;
  perform private.tell_of_new_days(v_before, p_changes @> '{"isCorrection": true}');
  return (select json from private.route_json where id = p_id);
end
$$;

comment on function private.update_route is
  'A security definer: whoever dispatches sets an area''s driver and days, and only an admin''s token may write its row.';
revoke all on function private.update_route from public, anon, authenticated;
grant execute on function private.update_route to authenticated;

create function public.update_route(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$ select private.update_route(p_id, p_changes) $$;

revoke all on function public.update_route from public, anon, authenticated;
grant execute on function public.update_route to authenticated;

create or replace function private.assign_area(p_id uuid, p_area_id uuid) returns void
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  if not exists (select from public.service_areas where id = p_area_id) then
    perform private.refuse(400, 'invalid_input', 'That area was not found.', 'areaId');
  end if;
  update public.subscriptions set area_id = p_area_id where id = p_id;
end
$$;

create or replace function public.update_route_stop(p_id uuid, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_before jsonb;
begin
  perform public.get_route_stop(p_id);
  v_before := private.days_and_routes(array[p_id]);
  if p_changes ? 'areaId' then
    perform private.assign_area(p_id, (p_changes ->> 'areaId')::uuid);
  end if;
  if p_changes ? 'pickupDays' then
    update public.route_stops
    set own_days = (select "pickupDays" from jsonb_to_record(p_changes) as ("pickupDays" int[]))
    where subscription_id = p_id;
  end if;
  perform private.tell_of_new_days(v_before, p_changes @> '{"isCorrection": true}');
  return public.get_route_stop(p_id);
end
$$;

create function private.replan_weeks() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  perform private.plan_periods(array[new.subscription_id])
  where exists (select from public.subscription_items where subscription_id = new.subscription_id and every_weeks > 1);
  return null;
end
$$;

revoke all on function private.replan_weeks from public, anon, authenticated;

create function private.count_from_first_pickup() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  update public.route_stops set counts_from = least(new.date, (select min(day) from unnest(new.moved_from) as day))
  where subscription_id = new.subscription_id and counts_from is null;
  return null;
end
$$;

comment on function private.count_from_first_pickup is
  'Keeps the day that the first pickup was promised for, which the schedule can work out only while it follows that booking.';
revoke all on function private.count_from_first_pickup from public, anon, authenticated;

create trigger count_from_first_pickup after insert or update of kinds on public.pickups
  for each row when ('first' = any (new.kinds)) execute function private.count_from_first_pickup();

create function private.area_rhythms(p_area_id uuid, p_except_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(jsonb_build_object('everyWeeks', every_weeks, 'countsFrom', week, 'count', count)), '[]')
  from (
    select every_weeks, date_trunc('week', counts_from::timestamp)::date as week, count(distinct subscription_id) as count
    from public.route_periods
    where area_id = p_area_id and every_weeks > 1 and ends_on is null and subscription_id is distinct from p_except_id
    group by 1, 2
  ) as alike
$$;

comment on function private.area_rhythms is 'The stops of an area that are served only in some weeks. It names nobody.';
revoke all on function private.area_rhythms from public, anon, authenticated;
grant execute on function private.area_rhythms to authenticated, service_role;

create function public.get_signup_calendar(p_area_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_calendar() || jsonb_build_object(
    'neighbours', private.area_rhythms(p_area_id, null),
    'routeDay', (select pickup_days[1] from public.service_areas where id = p_area_id)
  )
$$;

revoke all on function public.get_signup_calendar from public, anon, authenticated;
grant execute on function public.get_signup_calendar to service_role;

create function public.get_week_facts(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_pickup_facts(p_id, private.today())
    || jsonb_build_object('neighbours', private.area_rhythms((select area_id from public.subscriptions where id = p_id), p_id))
$$;

revoke all on function public.get_week_facts from public, anon, authenticated;
grant execute on function public.get_week_facts to authenticated;

create function public.set_week(p_id uuid, p_date date, p_pickups_to_tell date[] default '{}', p_is_correction boolean default false)
returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('dispatch');
  perform public.get_route_stop(p_id);
  if not exists (
    select from public.route_periods
    where subscription_id = p_id and every_weeks > 1 and (ends_on is null or ends_on >= private.today())
  ) then
    perform private.refuse(409, 'no_weeks', 'This subscription is not served every 2 or 4 weeks.');
  end if;
  update public.route_stops set counts_from = date_trunc('week', p_date::timestamp)::date where subscription_id = p_id;
  perform private.tell_of_new_week(p_id, p_pickups_to_tell, p_is_correction) where p_pickups_to_tell <> '{}';
end
$$;

revoke all on function public.set_week from public, anon, authenticated;
grant execute on function public.set_week to authenticated;

create table private.driver_links (
  staff_id uuid primary key references public.staff (id),
  code_hash bytea not null unique,
  expires_at timestamptz not null
);

alter table private.driver_links enable row level security;

create policy "Only the secret key handles links" on private.driver_links to service_role using (true);

revoke all on private.driver_links from public, anon, authenticated;
grant select, insert, update, delete on private.driver_links to service_role;

comment on table private.driver_links is 'The one live code that the office has handed a driver. A new one replaces it.';

create function public.add_driver_link(p_staff_id uuid, p_code text, p_hours int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_staff public.staff := (select s from public.staff s where id = p_staff_id and disabled_at is null);
begin
  perform private.or_not_found(to_jsonb(v_staff.id), 'staff member');
  if v_staff.role <> 'driver' then
    perform private.refuse(409, 'not_a_driver', 'Only a driver can sign in with a code.');
  end if;
  insert into private.driver_links (staff_id, code_hash, expires_at)
  values (p_staff_id, private.hash_of(p_code), now() + make_interval(hours => p_hours))
  on conflict (staff_id) do update set code_hash = excluded.code_hash, expires_at = excluded.expires_at;
end
$$;

revoke all on function public.add_driver_link from public, anon, authenticated;
grant execute on function public.add_driver_link to service_role;

create function public.spend_driver_link(p_code text) returns jsonb
language sql set search_path = ''
as $$
  delete from private.driver_links l using public.staff s
  where l.code_hash = private.hash_of(p_code) and l.expires_at > now() and s.id = l.staff_id and s.role = 'driver'
  returning to_jsonb(l.staff_id)
$$;

revoke all on function public.spend_driver_link from public, anon, authenticated;
grant execute on function public.spend_driver_link to service_role;

create or replace function public.find_staff_for_reset(p_username text) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(id), '[]') from public.staff
  where p_username in (username, email) and email is not null and disabled_at is null
$$;

create or replace function public.add_password_link(p_staff_id uuid, p_token text, p_minutes int) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_staff jsonb := private.or_not_found(
    (select private.staff_json(s) from public.staff s where id = p_staff_id and disabled_at is null),
    'staff member'
  );
begin
  if v_staff ->> 'email' = '' then
    perform private.refuse(409, 'no_email', 'This driver has no email address. Give them a sign-in code.');
  end if;
  insert into private.password_links (staff_id, token_hash, expires_at)
  values (p_staff_id, private.hash_of(p_token), now() + make_interval(mins => p_minutes))
  on conflict (staff_id) do update
    set token_hash = excluded.token_hash, expires_at = excluded.expires_at;
  return v_staff;
end
$$;

create or replace function public.find_password_link(p_token text) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(staff_id) from private.password_links
  where token_hash = private.hash_of(p_token) and expires_at > now()
$$;

create function private.get_own_customer() returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.require_customer();
  v_ids uuid[] := private.portal_subscription_ids();
begin
  return private.or_not_found(
    (
      select jsonb_build_object('id', c.id, 'email', c.email, 'firstName', first_name, 'lastName', last_name)
      from public.customers c, (
        select first_name, last_name, array_position(v_ids, id) as place, null::bigint as position from public.subscriptions
        where id = any (v_ids) and customer_id = v_id
        union all
        -- Not a name that a stranger typed into a signup under this address.
        select first_name, last_name, null, position from public.contacts
        where customer_id = v_id and (subscription_id = any (v_ids) or account_id in (select private.own_account_ids()))
      ) as names
      where c.id = v_id
      order by place, position limit 1
    ),
    'subscription'
  );
end
$$;

revoke all on function private.get_own_customer from public, anon, authenticated;
grant execute on function private.get_own_customer to authenticated;

create or replace function public.get_own_customer() returns jsonb
language sql stable set search_path = ''
as $$ select private.get_own_customer() $$;

create table private.sign_in_links (
  id uuid primary key default gen_random_uuid(),
  email text not null,
  signup_id uuid references public.subscriptions (id),
  token_hash bytea not null unique,
  code_hash bytea not null,
  expires_at timestamptz not null
);

create index on private.sign_in_links (email);
create index on private.sign_in_links (signup_id);

alter table private.sign_in_links enable row level security;

create policy "Only the secret key handles links" on private.sign_in_links
  to service_role using (true);

revoke all on private.sign_in_links from public, anon, authenticated;
grant select, insert, delete on private.sign_in_links to service_role;

comment on table private.sign_in_links is
  'The link and code of each sign-in mail. Auth keeps only a user''s newest, which would let a stranger void it by asking for another.';
comment on column private.sign_in_links.signup_id is 'The signup that the mail offered to confirm.';

create function public.add_sign_in_link(
  p_email text, p_token text, p_code text, p_minutes int, p_client text,
  p_client_is_over_limit boolean, p_mailbox_is_over_limit boolean
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  c_time_to_use constant interval := '5 minutes';
  c_hourly_exceptions constant int := 20;
  v_customer jsonb := public.find_customer_for_sign_in(p_email);
  v_signup_id uuid := v_customer ->> 'signupId';
begin
  if v_customer is null then
    return null;
  end if;
  perform pg_advisory_xact_lock(hashtextextended('sign-in ' || p_email, 0));

  if p_client_is_over_limit or p_mailbox_is_over_limit then
    if exists (select from private.sign_in_links where email = p_email and expires_at > now() + c_time_to_use) then
      return null;
    -- A stranger can make signups at will: one for each alias of a mailbox, or for any address at all.
    elsif v_signup_id is not null and (p_client_is_over_limit or p_email like '%+%@%') then
      return null;
    elsif p_client_is_over_limit then
      if public.take_allowance('sign-in-exception ' || p_client, c_hourly_exceptions, 3600) <> '0' then
        return null;
      end if;
    end if;
  end if;

  delete from private.sign_in_links where expires_at <= now();
  insert into private.sign_in_links (email, signup_id, token_hash, code_hash, expires_at)
  values (
    p_email, v_signup_id, private.hash_of(p_token), private.hash_of(p_email || p_code),
    now() + make_interval(mins => p_minutes)
  );
  return jsonb_strip_nulls(jsonb_build_object(
    'signedUpOn', (select private.island_date(created_at) from public.subscriptions where id = v_signup_id)
  ));
end
$$;

comment on function public.add_sign_in_link is
  'Null when no mail is to be sent. Past a limit one still is, to a customer who holds no usable link, so that no stranger can shut them out.';
revoke all on function public.add_sign_in_link from public, anon, authenticated;
grant execute on function public.add_sign_in_link to service_role;

create function public.find_sign_in_link(p_token text default null, p_email text default null, p_code text default null)
returns jsonb
language sql stable set search_path = ''
as $$
  select public.find_customer_for_sign_in(email) || jsonb_build_object('linkId', id)
  from private.sign_in_links
  where expires_at > now() and (
    token_hash = private.hash_of(p_token)
    or (email = p_email and code_hash = private.hash_of(p_email || p_code))
  )
  limit 1
$$;

revoke all on function public.find_sign_in_link from public, anon, authenticated;
grant execute on function public.find_sign_in_link to service_role;

create function public.spend_sign_in_link(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_signup_id uuid;
begin
  delete from private.sign_in_links where id = p_id returning signup_id into v_signup_id;
  if not found then
    return 'false';
  end if;
  perform public.confirm_signup(v_signup_id);
  return 'true';
end
$$;

revoke all on function public.spend_sign_in_link from public, anon, authenticated;
grant execute on function public.spend_sign_in_link to service_role;

create function private.has_auth_link(p_token text, p_email text) returns boolean
language sql stable security definer set search_path = ''
as $$
  select exists (
    select from auth.users
    where recovery_token <> '' and (recovery_token = p_token or email = p_email)
      and recovery_sent_at > now() - interval '15 minutes'
  )
$$;

revoke all on function private.has_auth_link from public, anon, authenticated;
grant execute on function private.has_auth_link to service_role;

create function public.has_auth_link(p_token text default null, p_email text default null) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(private.has_auth_link(p_token, p_email)) $$;

comment on function public.has_auth_link is
  'Release 0.1.0 mailed Auth''s own links. Auth is asked only while one is live, so that guesses cannot use up its limit for everyone.';
revoke all on function public.has_auth_link from public, anon, authenticated;
grant execute on function public.has_auth_link to service_role;

create or replace function public.list_areas() returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.area_json(a) || jsonb_build_object('pickupDays', array(
    select to_jsonb(private.pickup_days(null, a.pickup_days, per_week))
    from generate_series(1, cardinality(a.pickup_days)) as per_week
    where per_week in (select pickups_per_week from public.pricing_plans where is_active and not is_office_only)
    order by per_week
  )) order by position), '[]')
  from public.service_areas a where is_active
$$;

create function public.create_area(p_fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_area public.service_areas;
begin
  perform private.require_permission('settings');
  insert into public.service_areas (name, estates, latitude, longitude, is_active)
  select name, coalesce(estates, '{}'), latitude, longitude, coalesce(is_active, true)
  from jsonb_populate_record(null::public.service_areas, private.as_columns(p_fields))
  returning * into v_area;
  perform private.take_into_storms(v_area.id);
  return private.area_json(v_area);
end
$$;

revoke all on function public.create_area from public, anon, authenticated;
grant execute on function public.create_area to authenticated;

create or replace function public.update_settings(p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('settings');
  update public.settings as s
  set (
    business_name, primary_phone, secondary_phone, email, mailing_address,
    extra_bag_cents, photo_months, map_tiles,
    fee_basis_points, fee_fixed_cents, late_fee_cents, checkout_price_cents, working_days
  ) = (
    select
      business_name, primary_phone, secondary_phone, email, mailing_address,
      extra_bag_cents, photo_months, map_tiles,
      fee_basis_points, fee_fixed_cents, late_fee_cents, checkout_price_cents, working_days
    from jsonb_populate_record(s, private.as_columns(p_changes))
  )
  where id;
  return public.get_site();
end
$$;

create view private.sample_parts (part, content) with (security_invoker) as
values
  ('brand', $json${
    "logo": null,
    "logoHasName": false,
    "accent": null,
    "place": "St. John",
    "region": "U.S. Virgin Islands",
    "tagline": "Trash valet, recycling and bulk pickup for homes and businesses on St. John.",
    "officeDays": "Weekdays",
    "officeHours": "8AM-5PM AST",
    "replyWithin": "24 hours"
  }$json$::jsonb),
  ('pictures', $json${
    "hero": null,
    "about": null
  }$json$::jsonb),
  ('cards', $json${
    "cards": [
      {
        "title": "Residential Garbage Pickup",
        "points": "Weekly scheduled pickup\nStandard waste and recycling\nStorm preparation support",
        "drawing": "residential",
        "photo": null,
        "link": "pricing",
        "linkLabel": "View pricing"
      },
      {
        "title": "Commercial Waste Service",
        "points": "Custom pickup schedules\nMultiple container sizes\nCompliance management",
        "drawing": "commercial",
        "photo": null,
        "link": "contact",
        "linkLabel": "Ask for a quote"
      },
      {
        "title": "Eco-Friendly Disposal",
        "points": "Recycling programs\nComposting options\nHazardous waste handling",
        "drawing": "eco",
        "photo": null,
        "link": "none",
        "linkLabel": ""
      }
    ]
  }$json$::jsonb),
  ('questions', $json${
    "title": "Questions and answers",
    "questions": []
  }$json$::jsonb),
  ('wording', $json${
    "searchTitle": "Trash Pickup on St. John, USVI",
    "searchDescription": "Monthly garbage, recycling and bulk pickup for homes, villas and businesses in Cruz Bay, Coral Bay and across St. John. Sign up in minutes, with no setup fees.",
    "promises": "Setup in under 5 minutes\nNo setup fees\nMonth to month",
    "finderTitle": "When do we come?",
    "finderPrompt": "Your pickup days will show here.",
    "servedTitle": "We come to",
    "servedLink": "Start service there",
    "unservedTitle": "We may not come there yet",
    "unservedDescription": "Leave your name, and we will tell you when we do.",
    "pricingTitle": "One price, once a month",
    "pricingDescription": "Start any day, and pay only for the days that are left in that month.",
    "pricingNote": "No setup fees.",
    "areaTitle": "Find your corner of the island",
    "areaDescription": "Steep, unpaved or hard to find? Tell us the way, and we will take it from there.",
    "reviewsTitle": "What the neighbors say",
    "reviewPlaces": "Cruz Bay\nCoral Bay\nEstate Chocolate Hole\nEstate Fish Bay\nEstate Contant\nOther St. John",
    "signupTitle": "Start your subscription",
    "signupDescription": "Setup takes under 5 minutes, and there are no setup fees."
  }$json$::jsonb),
  ('terms', $json${
    "summary": "This is the agreement between you and {business name}. In short: we collect on your days, you pay on the 1st, and either of us can end it with {notice days} days’ written notice.",
    "clauses": [
      {
        "title": "Services",
        "body": "We provide trash valet, recycling, and residential and commercial pickup at your service address on {place}, as often as your plan states. Bulk and extra pickups are by request, at a price that you accept beforehand.\n\nA storm, a closed road or a holiday can make us move or skip a pickup. When that happens we tell you by email and on this site."
      },
      {
        "title": "Term and Termination",
        "body": "Service is month-to-month from your start date, and renews automatically until it is ended. Either of us can end it with {notice days} days’ written notice. The Give Notice button in the customer portal counts as written notice, and so does an email to the office.\n\nService ends {notice days} days after the day of notice. If that last month is not yet billed, you pay only for its days of service. A month that is already billed and has begun is not refunded automatically, and whole months billed beyond it are credited."
      },
      {
        "title": "Payment",
        "body": "There is no setup fee. Your first payment covers your start date to the end of that month, by the day. When the next 1st is only about two days off, it covers the following month too.\n\nAfter that, payment is due on the first day of each month by automatic billing, unless we have agreed other terms with you. You get one statement for all the properties on your account. We charge your card for it, or you pay it by cash, check or card if you are billed by invoice. A change of plan takes effect on the next 1st, and a calendar month that lies wholly inside a hold is not billed.\n\nBy saving a card you allow us to charge it for each statement on its due date: your plans, any processing fee, and any extras or late fees. If it is declined we tell you, and may try it again over the next four weeks. You can change the card in the portal, or ask us to bill you by invoice.\n\nA payment goes to your oldest invoices first, unless you ask otherwise. What is left stays on your account and pays the next statement. If a check bounces or a card payment is taken back, that amount is owed again.\n\nA processing fee of {card fee} is added to plan charges paid by card, with any fixed part once a statement. You see it before you pay. There is no such fee if you pay by invoice, in cash or by check.\n\nIf a payment arrives more than {grace days} days after its due date, we add a late fee of {late fee}, once for that statement, however many properties are on it. An unpaid late fee earns no other."
      },
      {
        "title": "Access Requirements",
        "body": "On pickup days, have your bins where we agreed and the way to them clear and safe. Keep dogs secured, and keep your directions and gate code up to date in the portal. Bag your trash, and ask us before you put out anything hazardous. If we cannot reach your bins, we record why and come on your next day."
      },
      {
        "title": "Liability",
        "body": "We answer for damage caused by our own negligence. We are not liable for normal wear to bins, driveways or private roads, for things put out by mistake, or for delays outside our control. You are responsible for what you put out. Nothing here limits a right that the law does not allow us to limit."
      },
      {
        "title": "Governing Law",
        "body": "This agreement is governed by the laws of the United States Virgin Islands."
      },
      {
        "title": "Contact",
        "body": "Write to {email} or call {phone}. Office hours: {office hours}."
      }
    ]
  }$json$::jsonb),
  ('privacy', $json${
    "summary": "We keep what we need to collect your trash and bill you for it. We sell none of it, and this site has no advertising or tracking.",
    "clauses": [
      {
        "title": "What we keep",
        "body": "Your name, email, phone and service address, the directions you give us, your statements and payments, the brand, last four digits and expiry of a saved card, your consent to its being charged, and a record of each pickup, sometimes with a photo of the bins. If you join the waiting list, we keep the details that you leave. We use your network address for a short while to limit abuse of our forms."
      },
      {
        "title": "Who sees it",
        "body": "Our office, and the driver who has your stop. A gate code that you save in the portal is never put in an email. A review is public once approved, with the name and location you gave.\n\nThe billing contacts of your account see all its properties and bills. A site contact, such as a tenant, sees one property’s pickups, access notes and requests, and no bills. Anyone who has the link to pay from your statement sees the account’s number and balance, and nothing else.\n\nSupabase stores our records, Resend delivers our email, and Stripe takes card payments and keeps a saved card. Your card number goes to Stripe and never reaches us. If you agree to texts, Twilio delivers them. We give your number and your consent to nobody for marketing. If you open a map in your account, its background may come from OpenStreetMap or the U.S. Geological Survey, who then see your network address and which part of the island is shown."
      },
      {
        "title": "What stays in your browser",
        "body": "We set no cookies. Your browser holds your sign-in until you sign out, and an unfinished signup form and the property that you last looked at until you close the tab."
      },
      {
        "title": "Your choices",
        "body": "Ask us to show, correct or remove your details, or to take down your review. We keep records of money for our accounts. Every pickup reminder has a link that stops them."
      },
      {
        "title": "Contact",
        "body": "Write to {email} or call {phone}. Office hours: {office hours}."
      }
    ]
  }$json$::jsonb);

revoke all on private.sample_parts from public, anon, authenticated;
grant select on private.sample_parts to authenticated;
comment on view private.sample_parts is
  'Version 1 of each part of the site. Consents point to these terms, so once released their wording must not change.';

create table public.site_builds (
  id boolean primary key default true check (id),
  edition text not null,
  asked_at timestamptz not null default private.now()
);

alter table public.site_builds enable row level security;

create policy "Only the secret key asks for builds" on public.site_builds to service_role using (true);

revoke all on public.site_builds from public, anon, authenticated;
grant select, insert, update on public.site_builds to service_role;

comment on table public.site_builds is 'One row: what the site said when its host was last asked to prerender it.';

create function public.record_site_build(p_edition text) returns void
language sql set search_path = ''
as $$
  insert into public.site_builds (edition) values (p_edition)
  on conflict (id) do update set edition = p_edition, asked_at = private.now()
$$;

revoke all on function public.record_site_build from public, anon, authenticated;
grant execute on function public.record_site_build to service_role;

create table public.site_pictures (
  id uuid primary key,
  type text not null check (type in ('image/jpeg', 'image/png', 'image/webp')),
  bytes bytea not null,
  uploaded_at timestamptz not null default private.now()
);

alter table public.site_pictures enable row level security;

create policy "Only the secret key keeps pictures" on public.site_pictures to service_role using (true);

revoke all on public.site_pictures from public, anon, authenticated;
grant select, insert, update, delete on public.site_pictures to service_role;

comment on table public.site_pictures is
  'The logo and photos of the site. They are few and small, and kept here so that no version or backup can lose one.';
comment on column public.site_pictures.id is 'A hash of the bytes, so that a browser may keep a picture for ever.';

create function private.pictures_in(p_content jsonb) returns setof uuid
language sql immutable set search_path = ''
as $$
  select found[1]::uuid
  from regexp_matches(p_content::text, '"(?:id|favicon|icon|largeIcon|small|large|share)": "([0-9a-f-]{36})"', 'g') as found
$$;

revoke all on function private.pictures_in from public, anon, authenticated;
grant execute on function private.pictures_in to service_role;

create function private.require_pictures(p_content jsonb) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if exists (select private.pictures_in(p_content) except select id from public.site_pictures) then
    perform private.refuse(400, 'unknown_picture', 'A picture is no longer there. Please choose it again.', 'content');
  end if;
  if (select type <> 'image/png' from public.site_pictures where id = (p_content #>> '{logo,id}')::uuid) then
    perform private.refuse(400, 'invalid_input', 'The logo must be a PNG, which mail and PDF can both show.', 'content.logo');
  end if;
end
$$;

revoke all on function private.require_pictures from public, anon, authenticated;
grant execute on function private.require_pictures to service_role;

create function public.get_site_picture(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (select jsonb_build_object('type', type, 'base64', encode(bytes, 'base64')) from public.site_pictures where id = p_id),
    'picture'
  )
$$;

revoke all on function public.get_site_picture from public, anon, authenticated;
grant execute on function public.get_site_picture to service_role;

create table public.site_versions (
  part text not null check (part in (
    'hero', 'services', 'about', 'contact', 'brand', 'pictures', 'cards', 'questions', 'wording', 'terms', 'privacy'
  )),
  number int not null check (number > 0),
  content jsonb not null,
  published_at timestamptz not null default private.now(),
  published_by text,
  primary key (part, number)
);

alter table public.site_versions enable row level security;

revoke all on public.site_versions from public, anon, authenticated, service_role;
grant select on public.site_versions to authenticated, service_role;

comment on table public.site_versions is
  'Every version of every part of the site. Visitors read the highest number. None is ever changed, since consents point to them.';
comment on column public.site_versions.number is 'Version 1 of a part is private.sample_parts, and of a section what it held before its first edit.';

create trigger never_rewrite before update or delete on public.site_versions
  for each statement execute function private.refuse_rewriting();

-- An edit of a section is in the history already.
create trigger record_history after insert on public.site_versions
  for each row when (new.part not in ('hero', 'services', 'about', 'contact'))
  execute function private.record_history('content', 'published_at', 'published_by');

create function private.site_part(p_part text, p_number int default null) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return coalesce(
    (
      select jsonb_build_object('number', number, 'publishedAt', published_at, 'content', content)
      from public.site_versions where part = p_part and number = coalesce(p_number, number)
      order by number desc limit 1
    ),
    (
      select jsonb_build_object('number', 1, 'publishedAt', null, 'content', content)
      from private.sample_parts where part = p_part
    )
  );
end
$$;

comment on function private.site_part is 'One version of a part: without a number, the one that visitors read.';
revoke all on function private.site_part from public, anon, authenticated;
grant execute on function private.site_part to anon, authenticated, service_role;

create function public.get_home_page() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_object_agg(part, private.site_part(part) -> 'content')
  from unnest(array['pictures', 'cards', 'questions', 'wording']) as part
$$;

revoke all on function public.get_home_page from public, anon, authenticated;
grant execute on function public.get_home_page to anon, authenticated;

create function public.get_legal_page(p_part text) returns jsonb
language sql stable set search_path = ''
as $$ select private.site_part(p_part) $$;

revoke all on function public.get_legal_page from public, anon, authenticated;
grant execute on function public.get_legal_page to anon, authenticated;

create function private.add_site_version(p_part text, p_content jsonb, p_based_on int default null) returns int
language plpgsql security definer set search_path = ''
as $$
declare
  v_current jsonb;
  v_number int;
begin
  perform pg_advisory_xact_lock(hashtextextended('site_versions', 0));
  v_current := private.site_part(p_part);
  v_number := v_current ->> 'number';
  if v_current -> 'content' = p_content then
    return v_number;
  end if;
  if p_based_on <> v_number then
    perform private.refuse(409, 'edited_meanwhile', format(
      'Version %s was published while you were editing. Your changes are still here: publish again to replace it.', v_number
    ));
  end if;
  insert into public.site_versions (part, number, content, published_by)
  values (p_part, v_number + 1, p_content, (private.actor()).name);
  return v_number + 1;
end
$$;

revoke all on function private.add_site_version from public, anon, authenticated;
grant execute on function private.add_site_version to service_role;

create function public.publish_site_part(p_part text, p_content jsonb, p_based_on int) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_pictures(p_content);
  return jsonb_build_object('number', private.add_site_version(p_part, p_content, p_based_on));
end
$$;

comment on function public.publish_site_part is
  'For the secret key alone: every page and mail reads what it stores, so the contract must have checked it.';
revoke all on function public.publish_site_part from public, anon, authenticated;
grant execute on function public.publish_site_part to service_role;

create function private.keep_section_version() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.site_versions (part, number, content, published_at)
  values (old.section, 1, private.content_json(old) -> 'content', old.updated_at)
  on conflict do nothing;
  perform private.add_site_version(new.section::text, private.content_json(new) -> 'content');
  return null;
end
$$;

revoke all on function private.keep_section_version from public, anon, authenticated;

create trigger keep_version after update on public.site_content
  for each row execute function private.keep_section_version();

comment on type public.permission is
  'What each endpoint and policy asks for. Read-books is customers, money and reports; read-service is gate codes, routes, pickups and the history.';

create view private.role_permissions with (security_invoker) as
select role, unnest(permissions) as permission
from (
  values
    ('admin', enum_range(null::public.permission)),
    ('clerk', '{read-books, read-service, export, customers, payments, dispatch, drive, requests, messages}'),
    ('bookkeeper', '{read-books, export, close-month}'),
    ('driver', '{drive}')
) as roles (role, permissions);

revoke all on private.role_permissions from public, anon, authenticated;
grant select on private.role_permissions to authenticated, service_role;
comment on view private.role_permissions is 'The one place that says what a role may do.';

create function private.permitted_id(p_permission public.permission) returns uuid
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select s.id from public.staff s join private.role_permissions r on r.role = s.role::text
    where s.id = (select private.live_user_id()) and s.disabled_at is null and r.permission = p_permission
  );
end
$$;

comment on function private.permitted_id is 'The caller, if they are staff with that permission.';
revoke all on function private.permitted_id from public, anon, authenticated;
grant execute on function private.permitted_id to authenticated;

create function private.may(p_permission public.permission) returns boolean
language plpgsql stable set search_path = ''
as $$ begin return private.permitted_id(p_permission) is not null; end $$;

revoke all on function private.may from public, anon, authenticated;
grant execute on function private.may to authenticated;

create function private.require_permission(p_permission public.permission) returns uuid
language plpgsql stable set search_path = ''
as $$ begin return private.require(private.permitted_id(p_permission)); end $$;

revoke all on function private.require_permission from public, anon, authenticated;
grant execute on function private.require_permission to authenticated;

create policy "The office reads all staff, and a driver their own row" on public.staff
  for select to authenticated
  using ((select private.may('read-service')) or id = (select private.staff_id()));

create policy "Admins edit staff" on public.staff
  for update to authenticated
  using ((select private.may('staff')));

create function private.require_staff_email() returns trigger
language plpgsql set search_path = ''
as $$
begin
  perform private.refuse(400, 'invalid_input', 'Only a driver can do without an email address.', 'email');
  return null;
end
$$;

revoke all on function private.require_staff_email from public, anon, authenticated;

create trigger keep_an_admin after update of role, disabled_at or delete on public.staff
  for each row when (old.role = 'admin' and old.disabled_at is null and old.has_password)
  execute function private.keep_an_admin();

create or replace function private.staff_json(p_staff public.staff) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_staff.id,
  'username', p_staff.username,
  'name', p_staff.name,
  'email', coalesce(p_staff.email, ''),
  'role', p_staff.role,
  'permissions', array(select permission from private.role_permissions where role = p_staff.role::text),
  'passwordChangedAt', p_staff.password_changed_at,
  'hasPassword', p_staff.has_password,
  'hasInvitationFailed', case when not p_staff.has_password then (
    select status = 'failed' from public.mail_outbox
    where kind in ('staff-invitation', 'password-reset') and recipient = p_staff.email order by position desc limit 1
  ) end,
  'isDisabled', p_staff.disabled_at is not null
);

create or replace function public.list_staff() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('staff');
  select jsonb_agg(private.staff_json(s) order by disabled_at is not null, role, name)
  from public.staff s;
$$;

create or replace function public.update_staff(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('staff');
  with updated as (
    update public.staff as s
    set
      (name, email, role) = (select name, email, role from jsonb_populate_record(s, p_changes)),
      disabled_at = case p_changes -> 'isDisabled'
        when 'true' then coalesce(disabled_at, private.now())
        when 'false' then null
        else disabled_at
      end
    where id = p_id
    returning private.staff_json(s)
  )
  select private.or_not_found((table updated), 'staff member');
$$;

create or replace function private.keep_an_admin() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  -- Without the lock, two admins could disable each other at the same moment.
  perform pg_advisory_xact_lock(hashtext('keep_an_admin'));
  if not exists (select from public.staff where role = 'admin' and disabled_at is null and has_password) then
    perform private.refuse(409, 'last_admin', case
      when exists (select from public.staff where role = 'admin' and disabled_at is null)
        then 'This is the last admin who can log in. Wait until another has accepted their invitation.'
      else 'This is the last admin. Add another one first.'
    end);
  end if;
  return null;
end
$$;

create or replace function private.withdraw_access() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  delete from private.password_links where staff_id = new.id;
  delete from private.driver_links where staff_id = new.id;
  if new.disabled_at is not null then
    delete from auth.sessions where user_id = new.id;
  end if;
  return null;
end
$$;

create or replace function private.store_customers(p_rows jsonb, p_source public.subscription_source)
returns uuid[]
language plpgsql set search_path = ''
as $$
declare
  v_rows jsonb;
  v_ids uuid[];
begin
  -- A double click, or an import at the same moment, must not find the customer to be new too.
  perform pg_advisory_xact_lock(hashtext('store_customers'));

  select jsonb_agg(fields || jsonb_build_object(
    'id', coalesce((fields ->> 'id')::uuid, gen_random_uuid()),
    'newCustomerId', gen_random_uuid()
  ) order by place)
  into v_rows
  from jsonb_array_elements(p_rows) with ordinality as given (fields, place)
  where not exists (
    select from public.subscriptions s join public.customers c on c.id = s.customer_id
    where s.archived_at is null and not s.is_unpaid_checkout
      and (c.email is null or c.email in (select jsonb_array_elements(p_rows) ->> 'email'))
      and private.match_key(c.email, s.first_name || ' ' || s.last_name, s.address)
        = private.match_key(fields ->> 'email', (fields ->> 'firstName') || ' ' || (fields ->> 'lastName'), fields ->> 'address')
  );

  insert into public.customers (id, email)
  select * from jsonb_to_recordset(v_rows) as row ("newCustomerId" uuid, email text)
  on conflict (email) do nothing;

  with added as (
    insert into public.subscriptions (
      id, customer_id, first_name, last_name, phone, address, area_id, start_date,
      status, source, billed_through, account_id
    )
    select
      id, coalesce((select c.id from public.customers c where c.email = row.email), "newCustomerId"),
      "firstName", "lastName", phone, address, "areaId", "startDate",
      status, p_source, "billedThrough", private.present_account_id("accountId")
    from jsonb_to_recordset(v_rows) as row (
      id uuid, "newCustomerId" uuid, email text, "firstName" text, "lastName" text, phone text,
      address text, "areaId" uuid, "startDate" date,
      status public.subscription_status, "billedThrough" date, "accountId" uuid
    )
    returning id
  ),
  addresses as (
    insert into public.service_addresses (subscription_id, instructions)
    select * from jsonb_to_recordset(v_rows) as row (id uuid, instructions text)
  )
  select coalesce(array_agg(id), '{}') into v_ids from added;

  insert into public.subscription_items
    (subscription_id, plan_id, plan_name, price_cents, pickups_per_week, every_weeks, pickup_price_cents)
  select row.id, p.id, p.name, item."priceCents", p.pickups_per_week, p.every_weeks, p.pickup_price * 100
  from jsonb_to_recordset(v_rows) as row (id uuid, items jsonb)
  cross join jsonb_to_recordset(row.items) as item ("planId" uuid, "priceCents" int)
  join public.pricing_plans p on p.id = item."planId";

  return v_ids;
end
$$;

create function public.add_subscription(p_fields jsonb, p_account_id uuid default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := p_fields ->> 'accountId';
  v_id uuid;
begin
  if v_account_id is not null and not private.is_in_use(private.present_account_id(v_account_id)) then
    perform private.refuse(400, 'invalid_input', 'Choose an account from the list.', 'accountId');
  end if;

  v_id := (private.store_customers(
    jsonb_build_array(p_fields || jsonb_build_object('accountId', coalesce(v_account_id, p_account_id))), 'office'
  ))[1];
  if v_id is null then
    perform private.refuse(
      409, 'duplicate', 'This customer already has a subscription at this address.', 'address'
    );
  end if;
  return (select for_office from private.subscription_json where id = v_id);
end
$$;

revoke all on function public.add_subscription from public, anon, authenticated;
grant execute on function public.add_subscription to service_role;

create or replace function private.write_service_address(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_columns jsonb := private.as_columns(p_changes) || case p_changes -> 'pin'
    when 'null' then '{"latitude": null, "longitude": null}'
    else coalesce(p_changes -> 'pin', '{}')
  end;
  v_stored jsonb;
begin
  perform from public.subscriptions where id = p_id for no key update;
  perform from public.service_addresses where subscription_id = p_id for no key update;
  v_stored := private.or_not_found(
    (select json from private.service_address_json where id = p_id), 'subscription'
  );

  if not private.is_in_territory((v_columns ->> 'latitude')::float8, (v_columns ->> 'longitude')::float8) then
    perform private.refuse(400, 'invalid_input', 'That point is not in the Virgin Islands', 'pin');
  end if;

  -- A repeat of an edit that went through is no clash.
  if v_stored @> p_changes then
    return v_stored;
  elsif (v_stored ->> 'version')::int is distinct from p_version then
    perform private.refuse(
      409, 'edited_meanwhile', 'Someone else changed this address while you were editing it.'
    );
  end if;

  update public.subscriptions as s
  set (area_id, address) = (select area_id, address from jsonb_populate_record(s, v_columns))
  where id = p_id;

  update public.service_addresses as a
  set (estate, villa_name, directions, bin_location, gate_code, instructions, latitude, longitude) = (
    select estate, villa_name, directions, bin_location, gate_code, instructions, latitude, longitude
    from jsonb_populate_record(a, v_columns)
  ),
    pinned_at = case when p_changes -> 'pin' <> v_stored -> 'pin' then private.now() else pinned_at end
  where subscription_id = p_id;

  return (select json from private.service_address_json where id = p_id);
end
$$;

create or replace function private.update_service_address(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_area_id uuid := p_changes ->> 'areaId';
begin
  perform private.require_permission('customers');
  if v_area_id is not null and not exists (select from public.service_areas where id = v_area_id) then
    perform private.refuse(400, 'invalid_input', 'Choose an area from the list.', 'areaId');
  end if;
  return private.write_service_address(p_id, p_version, p_changes);
end
$$;

create or replace function private.update_access_notes(p_id uuid, p_version int, p_changes jsonb)
returns jsonb
language sql security definer set search_path = ''
as $$
  select private.write_service_address(private.own_subscription_id(p_id), p_version, (
    select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(p_changes)
    where key in ('directions', 'binLocation', 'gateCode', 'instructions', 'pin')
  ))
$$;

create function private.confirm_subscription() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if new.source <> 'signup' or new.status in ('active', 'paused') then
    new.is_confirmed := true;
  elsif tg_op = 'INSERT' then
    new.is_confirmed := exists (
      select from public.customers where id = new.customer_id and user_id = (private.actor()).id
    );
  end if;
  return new;
end
$$;

revoke all on function private.confirm_subscription from public, anon, authenticated;
comment on function private.confirm_subscription is
  'Confirms what the office entered or accepted, what was paid for, and what a signed-in customer added.';

create policy "The office reads all customers, and a customer their own row" on public.customers
  for select to authenticated
  using ((select private.may('read-books')) or id = (select private.customer_id()));

create policy "The office sees who was invited" on public.invitations
  for select to authenticated using ((select private.may('read-books')));

create view private.uninvited with (security_invoker) as
select s.id, c.email, s.status <> 'cancelled' and s.archived_at is null as is_live
from public.subscriptions s join public.customers c on c.id = s.customer_id
where s.source = 'import' and c.email is not null
  and not exists (select from public.invitations where subscription_id = s.id)
union all
-- Its other contacts wait too, unless they already hear of another property of the account.
select s.id, c.email, s.status <> 'cancelled' and s.archived_at is null
from public.subscriptions s
join public.contacts k on k.account_id = s.account_id and k.customer_id <> s.customer_id and coalesce(k.subscription_id, s.id) = s.id
join public.customers c on c.id = k.customer_id
where s.source = 'import' and c.email is not null
  and not exists (select from public.invitations where subscription_id = s.id)
  and not exists (
    select from public.subscriptions other
    where other.account_id = s.account_id and k.subscription_id is null
      and (other.source <> 'import' or exists (select from public.invitations where subscription_id = other.id))
  );

revoke all on private.uninvited from public, anon, authenticated;
grant select on private.uninvited to authenticated, service_role;

create or replace function public.count_uninvited(p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('uninvited', count(distinct email)) from private.uninvited
  where coalesce(id = p_subscription_id, is_live);
$$;

create function private.start_mailing(p_emails text[]) returns void
language sql set search_path = ''
as $$
  insert into public.invitations (subscription_id)
  select id from private.uninvited where email in (select unnest(p_emails))
  on conflict do nothing;

  update public.accounts set knows_our_bills = true
  where not knows_our_bills and id in (select account_id from private.billing_contacts where email in (select unnest(p_emails)));
$$;

revoke all on function private.start_mailing from public, anon, authenticated;
grant execute on function private.start_mailing to service_role;

create or replace function public.invite_customers(p_subscription_id uuid default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_emails text[];
begin
  if p_subscription_id is null then
    v_emails := array(select distinct email from private.uninvited where is_live);
  else
    v_emails := array[private.or_not_found(
      (select for_office from private.subscription_json where id = p_subscription_id), 'subscription'
    ) ->> 'email'];
    if v_emails[1] is null then
      perform private.refuse(409, 'no_email', 'This customer has no email address.', 'subscriptionId');
    end if;
    v_emails := array(select v_emails[1] union select email from private.uninvited where id = p_subscription_id);
  end if;

  perform private.start_mailing(v_emails);

  -- One mail a person, however many addresses they have, and at most one a day.
  perform private.queue_mail(
    'portal-invitation', email || ' ' || private.today(), email, id,
    jsonb_build_object('firstName', first_name)
  )
  from (
    select distinct on (c.email) c.email, s.id, person.first_name
    from (
      select id, customer_id, first_name from public.subscriptions
      union all
      select s.id, k.customer_id, k.first_name
      from public.contacts k join public.subscriptions s on s.account_id = k.account_id and coalesce(k.subscription_id, s.id) = s.id
      where k.customer_id <> s.customer_id
    ) as person
    join public.subscriptions s using (id)
    join public.customers c on c.id = person.customer_id
    where c.email in (select unnest(v_emails)) and s.archived_at is null and not s.is_unpaid_checkout
    order by c.email, s.id is distinct from p_subscription_id, s.created_at
  ) as invited;

  return jsonb_build_object('invited', cardinality(v_emails));
end
$$;

create function private.subscription_page(p_ids uuid[], p_total bigint) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
begin
  return (
    select jsonb_build_object('total', p_total, 'rows', coalesce(jsonb_agg(
      (select for_office from private.subscription_json j where j.id = page.id) order by place
    ), '[]'))
    from unnest(p_ids) with ordinality as page (id, place)
  );
end
$$;

revoke all on function private.subscription_page from public, anon, authenticated;
grant execute on function private.subscription_page to authenticated;

create or replace function public.list_subscriptions(
  p_query text default null,
  p_status public.subscription_status default null,
  p_limit int default null,
  p_offset int default 0
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  if p_query is null then
    return (
      with matching as not materialized (
        select id, created_at from public.subscriptions where archived_at is null and (p_status is null or status = p_status)
      )
      select private.subscription_page(
        array(select id from matching order by created_at desc, id limit p_limit offset p_offset),
        (select count(*) from matching)
      )
    );
  end if;
  return (
    with matching as (
      select id, distance, created_at
      from private.search_subscriptions(p_query) join public.subscriptions using (id)
      where archived_at is null and (p_status is null or status = p_status)
    )
    select private.subscription_page(
      array(select id from matching order by distance, created_at desc, id limit p_limit offset p_offset),
      (select count(*) from matching)
    )
  );
end
$$;

create or replace function public.get_subscription(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-books');
  return private.or_not_found(
    (select for_office from private.subscription_json where id = p_id), 'subscription'
  );
end
$$;

create or replace function public.update_contact(p_id uuid, p_version int, p_changes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_old public.subscriptions := private.lock_subscription(p_id);
  v_new public.subscriptions;
  v_stored jsonb;
begin
  perform from public.subscriptions where id = p_id for no key update;
  v_stored := private.or_not_found(
    (select for_office from private.subscription_json where id = p_id), 'subscription'
  );

  -- A repeat of an edit that went through is no clash.
  if v_stored @> p_changes then
    return v_stored;
  elsif (v_stored ->> 'version')::int <> p_version then
    perform private.refuse(
      409, 'edited_meanwhile', 'Someone else changed this customer while you were editing.'
    );
  end if;

  -- A customer is an address, so another address is another customer. The old one's sessions lose
  -- this subscription at once, and keep any other that is theirs.
  update public.subscriptions as s
  set
    (first_name, last_name, phone) = (
      select first_name, last_name, phone from jsonb_populate_record(s, private.as_columns(p_changes))
    ),
    customer_id = case
      when p_changes -> 'email' <> v_stored -> 'email' then private.customer_for(p_changes ->> 'email')
      else customer_id
    end
  where id = p_id
  returning s.* into v_new;
  perform private.follow_contact_edit(v_old, v_new);
  perform private.follow_new_address(v_new.account_id, v_old.customer_id, v_new.customer_id)
  where v_old.customer_id not in (select id from private.people_of(v_new.account_id));

  return (select for_office from private.subscription_json where id = p_id);
end
$$;

create or replace function private.portal_subscription_ids() returns uuid[]
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_customer();
  return (
    select coalesce(
      array_agg(
        id order by status = 'cancelled', status = 'pending',
          -- The rows of one import came together, though their microseconds keep the file's order.
          case when source = 'import' then date_trunc('second', created_at) else created_at end, start_date, id
      )
        filter (where not is_unpaid_checkout),
      (array_agg(id order by created_at desc, id))[1:1],
      '{}'
    )
    from public.subscriptions where id in (select private.own_subscription_ids())
  );
end
$$;

create function private.own_subscriptions_json(p_ids uuid[]) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      (select for_customer from private.subscription_json j where j.id = own.id) || case
        when own.id in (select private.own_billed_subscription_ids()) then '{"isBillingContact": true}'
        else '{
          "isBillingContact": false, "monthlyPriceCents": 0, "paymentStatus": "pending", "isPastGrace": false, "billingMethod": "invoice"
        }'
      end::jsonb
      order by place
    ), '[]')
    from unnest(p_ids) with ordinality as own (id, place)
    where own.id in (select private.own_subscription_ids())
  );
end
$$;

comment on function private.own_subscriptions_json is 'To a site contact the fields about money are always the same, and so say nothing.';
revoke all on function private.own_subscriptions_json from public, anon, authenticated;
grant execute on function private.own_subscriptions_json to authenticated;

create function public.get_own_subscription(p_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.own_subscriptions_json(array[private.own_subscription_id(p_id)]) -> 0 $$;

revoke all on function public.get_own_subscription from public, anon, authenticated;
grant execute on function public.get_own_subscription to authenticated;

create or replace function public.list_own_subscriptions() returns jsonb
language sql stable set search_path = ''
as $$ select private.own_subscriptions_json(private.portal_subscription_ids()) $$;

create function private.loosely(p_folded text) returns text
language sql immutable parallel safe set search_path = ''
return nullif(array_to_string(
  string_to_array(regexp_replace(p_folded, '[\s[:punct:]–—]', '', 'g'), null), '[\s[:punct:]–—]{0,3}'
), '');

comment on function private.loosely is
  'A pattern for those letters and digits with any punctuation between them: O''Neil and ONeil, 42A and 42-A.';
revoke all on function private.loosely from public, anon, authenticated;

create function private.word_patterns(p_folded text) returns text[]
language sql immutable parallel safe set search_path = ''
return array(
  select regexp_replace(word, '[[:punct:]]', '\\\&', 'g') || case
    -- 42A is not the start of 42 Annaberg.
    when word ~ '\d\W?[a-z]$' then '|\m' || private.loosely(word) || '\M'
    when word ~ '[a-z]' then '|\m' || private.loosely(word)
    else ''
  end
  from regexp_split_to_table(p_folded, '[\s,]+') as word
);

comment on function private.word_patterns is 'One for each word typed. It is found anywhere as it stands, or loosely where a word begins.';
revoke all on function private.word_patterns from public, anon, authenticated;

create function private.search_subscriptions(p_query text) returns table (id uuid, distance int)
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  -- A whole address may end in its area. As a word of its own, Cruz would find all of Cruz Bay.
  v_typed text := regexp_replace(private.fold(p_query), (
    select format('(?<=\w),\s*(%s)$', string_agg(private.loosely(private.fold(name)), '|')) from public.service_areas
  ), '');
  v_words text[] := private.word_patterns(v_typed);
  v_whole text := private.loosely(v_typed);
  v_phone text := case when v_typed ~ '^[\d\s().+-]+$' then
    nullif(regexp_replace(regexp_replace(v_typed, '\D', '', 'g'), '^1(\d{10})$', '\1'), '')
  end;
begin
  perform private.require_permission('read-books');
  return query
    select s.id, case
      when char_length(v_phone) >= 7 and s.search_text like '%' || v_phone then 0
      when (known.words ~ ('\m' || v_whole || '\M')) is not true then 2
      when exists (
        select from unnest(array[s.first_name || ' ' || s.last_name, s.address, d.villa_name, c.email]) as whole
        where private.fold(whole) ~ ('^\W*' || v_whole || '\W*$')
      ) then 0
      else 1
    end
    from public.subscriptions s
    join public.customers c on c.id = s.customer_id
    join public.service_addresses d on d.subscription_id = s.id
    cross join lateral (select concat_ws(' ', s.search_text, c.email, case
      when coalesce(d.villa_name, d.estate) is not null then private.fold(concat_ws(' ', d.villa_name, d.estate))
    end)) as known (words)
    where known.words ~ all (v_words) or strpos(s.search_text, v_phone) > 0;
end
$$;

comment on function private.search_subscriptions is
  'Those whose name, address, villa, estate or e-mail hold every word, or whose phone holds the digits. The distance is 0 if all that was typed is one of those, 1 if it stands there as whole words, and else 2. A bookkeeper finds a villa too, and reads nothing else of its row.';
revoke all on function private.search_subscriptions from public, anon, authenticated;
grant execute on function private.search_subscriptions to authenticated;

create policy "An address is seen with its subscription" on public.service_addresses
  for select to authenticated
  using (
    (select private.may('read-service'))
    or subscription_id in (select private.own_subscription_ids())
  );

create trigger record_history after update on public.service_addresses
  for each row execute function private.record_history(
    'version', 'pinned_at', 'secret:gate_code', 'secret:directions', 'secret:bin_location', 'secret:instructions', 'secret:bin_photo_id'
  );

create function private.is_in_territory(p_latitude float8, p_longitude float8) returns boolean
language sql immutable set search_path = ''
return p_latitude between 17.5 and 19 and p_longitude between -65.5 and -64;

revoke all on function private.is_in_territory from public, anon, authenticated;

create or replace function private.add_service_addresses() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into public.service_addresses (subscription_id) select id from added on conflict do nothing;
  return null;
end
$$;

create view private.service_address_json with (security_invoker) as
select
  s.id,
  s.version + a.version as version,
  jsonb_build_object(
    'subscriptionId', s.id,
    'areaId', s.area_id,
    'areaName', area.name,
    'address', s.address,
    'estate', a.estate,
    'villaName', a.villa_name,
    'directions', a.directions,
    'binLocation', a.bin_location,
    'binPhotoId', a.bin_photo_id,
    'gateCode', a.gate_code,
    'instructions', a.instructions,
    'pin', case when a.latitude is not null
      then jsonb_build_object('latitude', a.latitude, 'longitude', a.longitude)
    end,
    'version', s.version + a.version
  ) as json
from public.subscriptions s
join public.service_addresses a on a.subscription_id = s.id
left join public.service_areas area on area.id = s.area_id
where s.archived_at is null;

revoke all on private.service_address_json from public, anon, authenticated;
grant select on private.service_address_json to authenticated;
comment on view private.service_address_json is
  'An address as the API gives it. It spans two rows, and the sum of their versions rises with an edit of either.';

create or replace function public.get_service_address(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-service');
  return private.or_not_found(
    (select json from private.service_address_json where id = p_id), 'subscription'
  );
end
$$;

create function private.get_own_service_address(p_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_subscription_id(p_id);
begin
  return (select json from private.service_address_json where id = v_id);
end
$$;

revoke all on function private.get_own_service_address from public, anon, authenticated;
grant execute on function private.get_own_service_address to authenticated;

create function public.get_own_service_address(p_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.get_own_service_address(p_id) $$;

revoke all on function public.get_own_service_address from public, anon, authenticated;
grant execute on function public.get_own_service_address to authenticated;

create or replace function private.why_start_is_fixed(p_stored public.subscriptions, p_date date) returns text
language plpgsql stable set search_path = ''
as $$
declare
  v_today date := private.today();
  v_has_begun boolean := p_stored.status <> 'pending' and p_stored.start_date <= v_today;
  v_later date := greatest(p_stored.start_date, p_date);
  v_billed_from date := (select min(starts_on) from public.billed_periods where subscription_id = p_stored.id);
  v_served_from date := (select min(starts_on) from public.route_periods where subscription_id = p_stored.id);
  v_first_pickup date := (select date from public.bookings where subscription_id = p_stored.id and kind = 'first');
  v_next_booking date := (
    select min(date) from public.bookings where subscription_id = p_stored.id and kind <> 'first'
  );
begin
  return case
    when p_stored.is_unpaid_checkout or exists (
      select from public.invoices where subscription_id = p_stored.id and by_card
    ) then
      'This subscription is billed by card, and its charges were set by its start date. To begin later, place a hold and add a credit.'
    when p_stored.status = 'cancelled' then
      'This subscription has ended. Make it active to serve it again from today.'
    when v_has_begun and p_date >= v_today then
      'Service has already begun. To stop pickups until a later day, place a hold, and add a credit for days already invoiced.'
    when not v_has_begun and p_date < v_today then
      'Service has not begun, so it cannot start in the past. Choose today or later, and add a charge for pickups already made.'
    when p_date > p_stored.end_date then
      format('Service ends on %s. Withdraw the notice first.', private.day_name(p_stored.end_date))
    -- A month billed from its 1st costs the same however long before it service began.
    when v_billed_from < v_later or (v_billed_from = v_later and extract(day from v_later) > 1)
      or (not v_has_begun and v_billed_from is not null)
    then format(
      'Service is already invoiced from %s. To begin later, place a hold and add a credit. To begin sooner, book an extra pickup or add a charge.',
      private.day_name(v_billed_from)
    )
    when v_has_begun and (v_first_pickup is not null or v_served_from < p_date) then format(
      'Pickups are on record from %s, and that date would contradict them. Add a credit for days without service, or a private note.',
      private.day_name(coalesce(v_first_pickup, v_served_from))
    )
    when v_next_booking < p_date then format(
      'A pickup is booked for %s, before that day. Move or close its request first.',
      private.day_name(v_next_booking)
    )
  end;
end
$$;

create or replace function public.change_start_date(p_id uuid, p_previous date, p_date date) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_stored public.subscriptions := private.lock_subscription(p_id);
  v_reason text;
begin
  -- A repeat of an edit that went through is no clash.
  if v_stored.start_date <> p_date then
    if v_stored.start_date <> p_previous then
      perform private.refuse(409, 'edited_meanwhile', format(
        'Someone else changed the start date to %s while you were editing.',
        private.day_name(v_stored.start_date)
      ));
    end if;
    v_reason := private.why_start_is_fixed(v_stored, p_date);
    if v_reason is not null then
      perform private.refuse(409, 'start_date_fixed', v_reason);
    end if;

    -- A trigger books it anew: now, or when a paused subscription is made active.
    delete from public.bookings where subscription_id = p_id and kind = 'first';
    update public.subscriptions
    set
      start_date = p_date,
      -- A signup is billed from its start date. A month that the office entered as paid stays paid.
      billed_through = case
        when source = 'signup' and p_date >= private.today() then p_date - 1 else billed_through
      end
    where id = p_id;
  end if;

  return (select for_office from private.subscription_json where id = p_id);
end
$$;

create policy "Items are seen by whoever pays for them" on public.subscription_items
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (
      subscription_id in (select private.own_billed_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(ends_on + 1))
    )
  );

-- note_change would do nothing in an import either, but the condition saves queueing a call for each row.
create trigger note_change after insert or update or delete on public.subscription_items
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.note_change_of_row('subscription_id');

create trigger record_history after insert or update or delete on public.subscription_items
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history('subscription_id', 'plan_id', 'next_price_cents');

create view private.current_items with (security_invoker) as
select * from public.subscription_items
where (starts_on is null or starts_on <= (select private.today()))
  and (ends_on is null or ends_on >= (select private.today()));

comment on view private.current_items is 'The plans in force today.';
revoke all on private.current_items from public, anon, authenticated;
grant select on private.current_items to authenticated, service_role;

create policy "Subscriptions are seen by the office and by whoever pays" on public.subscriptions
  for select to authenticated
  using (
    (select private.may('read-books'))
    or id in (select private.own_billed_subscription_ids())
  );

create trigger confirm before insert or update on public.subscriptions
  for each row when (not new.is_confirmed) execute function private.confirm_subscription();

create trigger open_account before insert on public.subscriptions
  for each row when (new.account_id is null) execute function private.open_account();

create trigger count_edit before update on public.subscriptions
  for each row
  when (
    (old.customer_id, old.first_name, old.last_name, old.phone, old.address, old.area_id)
    is distinct from
    (new.customer_id, new.first_name, new.last_name, new.phone, new.address, new.area_id)
  )
  execute function private.count_edit();

-- An import does for all rows at once what the triggers that ask for app.importing do for each.
create trigger record_history after insert or update or delete on public.subscriptions
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history(
    'version', 'search_text', 'is_unpaid_checkout', 'quote', 'accepted_terms', 'billed_through', 'draft_id',
    'had_service', 'is_confirmed'
  );

-- note_change would do nothing in an import either, but the condition saves queueing a call for each row.
create trigger note_change
  after insert or update of account_id, status, start_date, end_date, billed_through, archived_at on public.subscriptions
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.note_change_of_row('account_id');

create trigger add_service_addresses after insert on public.subscriptions
  referencing new table as added
  for each statement when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.add_service_addresses();

create trigger add_route_stops after insert on public.subscriptions
  referencing new table as added
  for each statement when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.add_route_stops();

create trigger replan after update on public.subscriptions
  for each row
  when (
    (old.status, old.area_id, old.start_date, old.end_date, old.archived_at)
    is distinct from (new.status, new.area_id, new.start_date, new.end_date, new.archived_at)
    and current_setting('app.importing', true) is distinct from 'on'
  )
  execute function private.replan_subscription();

create or replace function private.set_first_billed_day() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.billed_through := case
    when new.source = 'signup' and new.status = 'pending' then new.start_date - 1
    else (date_trunc('month', private.today()::timestamp) + interval '1 month')::date - 1
  end;
  return new;
end
$$;

create function private.subscription_ids_of(p_customer_id uuid) returns uuid[]
language plpgsql stable set search_path = ''
as $$
begin
  return array(
    select id from public.subscriptions where customer_id = p_customer_id
    union
    select s.id from public.contacts k join public.subscriptions s on s.account_id = k.account_id
    where k.customer_id = p_customer_id and s.id = coalesce(k.subscription_id, s.id)
  );
end
$$;

revoke all on function private.subscription_ids_of from public, anon, authenticated;
grant execute on function private.subscription_ids_of to service_role;
comment on function private.subscription_ids_of is
  'The properties that someone may see: as the person named on them, as a site contact, or as a billing contact of their account.';

create or replace function private.own_subscription_ids() returns setof uuid
language plpgsql stable security definer rows 2 set search_path = ''
as $$
begin
  return query
    select id from public.subscriptions
    where id = any (private.subscription_ids_of(private.customer_id())) and is_confirmed and archived_at is null;
end
$$;

create function private.get_subscription_table(p_filter jsonb, p_limit int, p_offset int, p_ids_only boolean) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_query text := p_filter ->> 'q';
  v_status public.subscription_status := p_filter ->> 'status';
  v_area_id uuid := p_filter ->> 'areaId';
  v_plan_id uuid := p_filter ->> 'planId';
  v_weekday int := p_filter ->> 'weekday';
  v_standing text := p_filter ->> 'standing';
  v_sort text := p_filter ->> 'sort';
  v_is_descending boolean := p_filter @> '{"order": "desc"}';
begin
  perform private.require_permission('read-books');
  return (
    with found as materialized (select * from private.search_subscriptions(v_query) where v_query is not null),
    matching as materialized (
      select
        l.*, found.distance, lower(coalesce(nullif(last_name, '') || ' ', '') || first_name) as by_name,
        case v_sort
          when 'name' then lower(coalesce(nullif(last_name, '') || ' ', '') || first_name)
          -- Neighbours come together: by the street or estate, and then by the parcel's number.
          when 'address' then lower(regexp_replace(address, '^\S*\d\S*\s+', ''))
          when 'area' then area_name
          when 'plan' then first_plan
          when 'days' then nullif(array_to_string(weekdays, ''), '')
          when 'status' then status::text
        end as by_text,
        case v_sort
          when 'address' then substring(address from '\d{1,9}')::int
          when 'account' then account_number
          when 'price' then monthly_cents
          when 'balance' then balance_cents
        end as by_number
      from private.subscription_lines l left join found using (id)
      where (v_query is null or found.id is not null)
        and (v_status is null or status = v_status)
        and (v_area_id is null or area_id = v_area_id)
        and (v_plan_id is null or v_plan_id = any (plan_ids))
        and (v_weekday is null or v_weekday = any (weekdays))
        and (p_filter -> 'subscriptionIds' is null or l.id in (select jsonb_array_elements_text(p_filter -> 'subscriptionIds')::uuid))
        and case v_standing
          when 'owing' then balance_cents > 0
          when 'overdue' then is_past_grace
          when 'ahead' then balance_cents < 0
          when 'suspended' then is_suspended
          when 'on-hold' then is_on_hold
          when 'leaving' then end_date is not null and status <> 'cancelled'
          when 'card' then billing_method = 'card'
          when 'invoice' then billing_method = 'invoice'
          when 'paper' then account_id in (table private.paper_accounts)
          else true
        end
    ),
    page as (
      select *, row_number() over () as place from (
        select * from matching
        order by
          case when not v_is_descending then by_text end, case when not v_is_descending then by_number end,
          by_text desc nulls last, by_number desc nulls last, distance, by_name, address, id
        limit p_limit offset p_offset
      ) as sorted
    )
    select json_build_object(
      'total', count(*),
      'monthlyCents', coalesce(sum(monthly_cents) filter (where status = 'active'), 0),
      'owedCents', coalesce(sum(greatest(balance_cents, 0)), 0),
      'onAccountCents', coalesce(sum(greatest(-balance_cents, 0)), 0),
      'rows', (
        select coalesce(json_agg(case when p_ids_only then to_json(id) else json_build_object(
          'id', id, 'accountId', account_id, 'accountNumber', account_number,
          'name', btrim(first_name || ' ' || last_name), 'phone', phone,
          'email', (select email from public.customers c where c.id = customer_id),
          'address', address, 'villaName', (select villa_name from public.service_addresses where subscription_id = page.id),
          'areaName', area_name, 'weekdays', weekdays, 'everyWeeks', every_weeks, 'isOnCall', is_on_call,
          'plans', array(select plan_name from private.current_items where subscription_id = page.id order by price_cents, plan_name),
          'monthlyCents', monthly_cents, 'balanceCents', balance_cents, 'billingMethod', billing_method,
          'status', status, 'endDate', end_date, 'isPastGrace', is_past_grace, 'isSuspended', is_suspended, 'isOnHold', is_on_hold
        ) end order by place), '[]')
        from page
      )
    )
    from matching
  );
end
$$;

comment on function private.get_subscription_table is
  'Past row security, so that a bookkeeper sees villa names and pickup days, and nothing else of their tables.';
revoke all on function private.get_subscription_table from public, anon, authenticated;
grant execute on function private.get_subscription_table to authenticated;

create function public.get_subscription_table(
  p_filter jsonb, p_limit int default null, p_offset int default 0, p_ids_only boolean default false
) returns json
language sql stable set search_path = ''
as $$ select private.get_subscription_table(p_filter, p_limit, p_offset, p_ids_only) $$;

revoke all on function public.get_subscription_table from public, anon, authenticated;
grant execute on function public.get_subscription_table to authenticated;

alter table public.closures
  add constraint closures_storm_id_fkey foreign key (storm_id) references public.storms(id);

create policy "The office reads all accounts, and a billing contact their own" on public.accounts
  for select to authenticated
  using ((select private.may('read-books')) or id in (select private.own_account_ids()));

create trigger keep_present_fees before insert on public.accounts
  for each row when (num_nulls(new.fee_basis_points, new.fee_fixed_cents, new.late_fee_cents) > 0)
  execute function private.keep_present_fees();

create trigger add_billing_schedules after insert on public.accounts
  referencing new table as added
  for each statement execute function private.add_billing_schedules();

create trigger note_change after update on public.accounts
  for each row when (old.* is distinct from new.*) execute function private.note_change_of_row('id');

create function private.set_contact_access(p_person public.contacts, p_is_billing boolean, p_subscription_ids uuid[])
returns void
language plpgsql set search_path = ''
as $$
declare
  v_ids uuid[] := case when p_is_billing then '{null}' else p_subscription_ids end;
  v_first private.billing_contacts;
begin
  delete from public.contacts
  where account_id = p_person.account_id and customer_id = p_person.customer_id
    and array_position(v_ids, subscription_id) is null;

  insert into public.contacts (account_id, subscription_id, customer_id, first_name, last_name, phone)
  select p_person.account_id, seen.id, p_person.customer_id, p_person.first_name, p_person.last_name, p_person.phone
  from unnest(v_ids) as seen (id)
  where not exists (select from public.subscriptions where id = seen.id and customer_id = p_person.customer_id)
  on conflict do nothing;

  select * into v_first from private.billing_contacts where account_id = p_person.account_id order by position limit 1;
  if not found then
    perform private.refuse(409, 'last_billing_contact', 'An account needs a billing contact. Add another one first.', 'role');
  end if;

  update public.subscriptions
  set (customer_id, first_name, last_name, phone) = (v_first.customer_id, v_first.first_name, v_first.last_name, v_first.phone)
  where account_id = p_person.account_id and customer_id = p_person.customer_id and not p_is_billing and id <> all (v_ids);
end
$$;

comment on function private.set_contact_access is
  'Leaves the person seeing the whole account, or just these properties. On any other that names them, the first billing contact takes their place.';
revoke all on function private.set_contact_access from public, anon, authenticated;
grant execute on function private.set_contact_access to service_role;

create function private.store_contact(p_account_id uuid, p_id uuid, p_fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_person public.contacts := jsonb_populate_record(null::public.contacts, private.as_columns(p_fields));
  v_is_billing boolean := p_fields ->> 'role' = 'billing';
  v_ids uuid[] := array(select jsonb_array_elements_text(p_fields -> 'subscriptionIds')::uuid where not v_is_billing);
begin
  if not v_is_billing and v_ids = '{}' then
    perform private.refuse(400, 'invalid_input', 'Choose the property that they see.', 'subscriptionIds');
  elsif not v_ids <@ array(select id from public.subscriptions where account_id = p_account_id and archived_at is null) then
    perform private.refuse(400, 'invalid_input', 'That property is not on this account.', 'subscriptionIds');
  end if;

  v_person.account_id := p_account_id;
  v_person.customer_id := p_id;
  perform private.set_contact_access(v_person, v_is_billing, v_ids);
  return private.contact_json(p_account_id, p_id);
end
$$;

revoke all on function private.store_contact from public, anon, authenticated;
grant execute on function private.store_contact to service_role;

create function public.remove_contact(p_account_id uuid, p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_person public.contacts;
begin
  v_person.account_id := (private.lock_account(p_account_id)).id;
  v_person.customer_id := p_id;
  perform private.contact_json(v_person.account_id, p_id);
  perform private.set_contact_access(v_person, false, '{}');
  perform private.drop_notices(array(select private.notices_to(v_person.account_id, p_id)));
end
$$;

revoke all on function public.remove_contact from public, anon, authenticated;
grant execute on function public.remove_contact to service_role;

create function private.people_of(p_account_id uuid) returns table (id uuid, details jsonb, place bigint)
language sql stable set search_path = ''
as $$
  with properties as (select * from public.subscriptions where account_id = p_account_id and archived_at is null),
  parts as (
    select customer_id, first_name, last_name, phone, subscription_id, position from public.contacts
    where account_id = p_account_id and (subscription_id is null or subscription_id in (select id from properties))
    union all
    select customer_id, first_name, last_name, phone, id, null from properties
  ),
  people as (
    select distinct on (customer_id) *, subscription_id is null as is_billing from parts
    order by customer_id, subscription_id is not null, position, subscription_id
  )
  select
    c.id,
    jsonb_build_object(
      'id', c.id,
      'role', case when is_billing then 'billing' else 'site' end,
      'firstName', first_name,
      'lastName', last_name,
      'email', c.email,
      'phone', phone,
      'subscriptionIds', array(select distinct subscription_id from parts where customer_id = c.id and not is_billing order by 1),
      'namedOn', array(select address from properties where customer_id = c.id order by address),
      'hasSignedIn', c.user_id is not null
    ),
    row_number() over (order by not is_billing, case when is_billing then position end, first_name, last_name, c.id)
  from people join public.customers c on c.id = people.customer_id
$$;

comment on function private.people_of is
  'An account''s contacts as the API gives them: each person once, with those who are only named on a property.';
revoke all on function private.people_of from public, anon, authenticated;
grant execute on function private.people_of to authenticated, service_role;

create function private.contact_json(p_account_id uuid, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select details from private.people_of(p_account_id) where id = p_id), 'contact') $$;

revoke all on function private.contact_json from public, anon, authenticated;
grant execute on function private.contact_json to service_role;

create policy "Contacts are seen with their account" on public.contacts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger renew_pay_token after update of customer_id or delete on public.contacts
  for each row when (old.subscription_id is null) execute function private.renew_pay_token();

create trigger close_requests after insert on private.former_owners
  for each row execute function private.close_former_owners_requests();

create function private.former_owners_days(p_customer_id uuid, p_subscription_ids uuid[], p_since date) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_object_agg(id, array(
    select p_since + days
    from generate_series(0, private.today() - p_since) as days, private.former_owner_at(moved.id, private.island_instant(p_since + days + 1)) as owner_id
    where owner_id is not null
      and not exists (select from private.billing_contacts where customer_id = p_customer_id and account_id = owner_id)
  )), '{}')
  from (select distinct subscription_id from private.former_owners where subscription_id = any (p_subscription_ids)) as moved (id)
);

comment on function private.former_owners_days is
  'By property, the days that was_someone_elses hides from that person. For the calendar feed, which no policy filters.';
revoke all on function private.former_owners_days from public, anon, authenticated;
grant execute on function private.former_owners_days to service_role;

create function public.get_account(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.account_page(private.present_account_id(p_id));
$$;

revoke all on function public.get_account from public, anon, authenticated;
grant execute on function public.get_account to authenticated;

create function private.mailboxes(p_ids uuid[])
returns table (subscription_id uuid, customer_id uuid, email text, first_name text, is_billing boolean)
language sql stable set search_path = ''
as $$
  select distinct on (s.id, c.id)
    s.id, c.id, case when not exists (select from private.uninvited u where u.id = s.id and u.email = c.email) then c.email end,
    person.first_name, person.is_billing
  from public.subscriptions s
  cross join lateral (
    select k.customer_id, k.first_name, k.subscription_id is null as is_billing from public.contacts k
    where k.account_id = s.account_id and s.id = coalesce(k.subscription_id, s.id)
    union all
    select s.customer_id, s.first_name, false
  ) as person
  join public.customers c on c.id = person.customer_id
  where s.id = any (p_ids) and s.archived_at is null
  order by s.id, c.id, person.is_billing desc
$$;

comment on function private.mailboxes is
  'Who is told about the pickups at each of these properties: everyone who sees it. The address is empty for one who gets no mail.';
revoke all on function private.mailboxes from public, anon, authenticated;
grant execute on function private.mailboxes to service_role;

create function private.per_mailbox(p_properties jsonb)
returns table (customer_id uuid, email text, first_name text, subscription_id uuid, properties jsonb)
language sql stable set search_path = ''
as $$
  with listed as (
    select (property ->> 'subscriptionId')::uuid as id, property, place
    from jsonb_array_elements(p_properties) with ordinality as given (property, place)
  )
  select
    m.customer_id, max(m.email), (array_agg(m.first_name order by place))[1], (array_agg(id order by m.email is null, place))[1],
    jsonb_agg(case when m.is_billing then property else jsonb_set(property, '{creditCents}', '0', false) end order by place)
  from private.mailboxes(array(select id from listed)) m join listed on id = m.subscription_id
  group by m.customer_id
$$;

comment on function private.per_mailbox is
  'Shares out news of properties, so that a manager gets one mail and not thirty. A site contact is told of no credit.';
revoke all on function private.per_mailbox from public, anon, authenticated;
grant execute on function private.per_mailbox to service_role;

create policy "A move is seen by both accounts" on public.moves
  for select to authenticated
  using (
    (select private.may('read-books'))
    or subscription_id in (select private.own_billed_subscription_ids())
    or account_id in (select private.own_account_ids())
  );

create trigger note_change after insert or update or delete on public.moves
  for each row execute function private.note_change_of_row('subscription_id');

create function private.search_payers(p_query text) returns table (id uuid, distance int)
language sql stable set search_path = ''
as $$
  select id, min(distance) from (
    select * from private.search_accounts(p_query)
    union all
    select account_id, distance from private.search_subscriptions(p_query) join public.subscriptions using (id)
    where archived_at is null
  ) as found
  group by id
$$;

comment on function private.search_payers is 'Accounts that fit, or that pay for a property that does.';
revoke all on function private.search_payers from public, anon, authenticated;
grant execute on function private.search_payers to authenticated;

create policy "The office reads the alerts" on public.billing_alerts
  for select to authenticated using ((select private.may('read-books')));

create policy "The office dismisses alerts" on public.billing_alerts
  for update to authenticated using ((select private.may('payments')));

create function public.dismiss_alert(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('payments');
  with dismissed as (
    update public.billing_alerts set dismissed_at = private.now() where id = p_id returning to_jsonb(id)
  )
  select private.or_not_found((table dismissed), 'alert');
$$;

revoke all on function public.dismiss_alert from public, anon, authenticated;
grant execute on function public.dismiss_alert to authenticated;

create function public.get_billing(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.subscription_billing(p_subscription_id);
$$;

revoke all on function public.get_billing from public, anon, authenticated;
grant execute on function public.get_billing to authenticated;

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
revoke all on function public.start_card_charge from public, anon, authenticated;
grant execute on function public.start_card_charge to service_role;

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
revoke all on function public.record_decline from public, anon, authenticated;
grant execute on function public.record_decline to service_role;

create policy "Attempts are seen with their account" on public.card_attempts
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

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

revoke all on function private.post_card_payment from public, anon, authenticated;
grant execute on function private.post_card_payment to service_role;

create function public.get_due_reconciliation() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('today', private.today(), 'lastDay', coalesce(max(day), private.today()))
  from private.reconciliations
  having max(day) is distinct from private.today() and exists (select from private.card_entries)
$$;

comment on function public.get_due_reconciliation is 'Null once today''s is done, and while no card has ever paid.';
revoke all on function public.get_due_reconciliation from public, anon, authenticated;
grant execute on function public.get_due_reconciliation to service_role;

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

create function private.taken_back(p_intent_id text, p_once_key text) returns setof public.entries
language sql stable set search_path = ''
as $$
  select r.* from private.card_entries c join public.entries r on r.corrects_id = c.entry_id
  where c.stripe_payment_intent_id = p_intent_id and split_part(r.once_key, ' ', 1) = p_once_key
$$;

comment on function private.taken_back is 'The reversals that stand for one refund, or one withdrawal for a dispute, at Stripe.';
revoke all on function private.taken_back from public, anon, authenticated;
grant execute on function private.taken_back to service_role;

create function private.take_back(p_intent_id text, p_cents int, p_reason public.entry_reason, p_once_key text)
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

comment on function private.take_back is
  'Reverses what Stripe took out of a charge, under its lock. After a failed refund that can span two payments. False if nothing was new.';
revoke all on function private.take_back from public, anon, authenticated;
grant execute on function private.take_back to service_role;

create function public.store_refund(
  p_intent_id text, p_refund_id text, p_amount_cents int, p_has_failed boolean, p_entry_id uuid default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_key text := 'stripe:' || p_refund_id;
  v_reversal public.entries := (
    select e from public.entries e where kind = 'reversal' and (id = p_entry_id or once_key = v_key)
  );
  v_cents int := coalesce((select sum(amount_cents) from private.taken_back(p_intent_id, v_key)), v_reversal.amount_cents);
begin
  if v_payment.id is null then
    return;
  end if;
  update private.card_entries set awaits_stripe = false where entry_id = v_reversal.id and awaits_stripe;
  perform private.note_success(v_payment.account_id, 'refund') where found;

  if exists (select from public.entries where once_key = 'returned:' || v_reversal.id) then
    return;
  elsif not p_has_failed and (v_reversal.id is null or v_reversal.once_key = v_key) then
    perform private.take_back(p_intent_id, p_amount_cents, 'refund', v_key);
  elsif p_has_failed and v_reversal.id is not null then
    perform private.post_returned(v_payment, p_intent_id, v_cents, 'returned:' || v_reversal.id);
    perform private.alert_office(v_payment.account_id, 'returned:' || v_reversal.id, format(
      'A refund of %s did not reach the card. The money is on account again.', private.dollars(v_cents)
    ));
  end if;
end
$$;

comment on function public.store_refund is
  'Makes the ledger agree with one refund as Stripe has it now. One that we made names its reversal.';
revoke all on function public.store_refund from public, anon, authenticated;
grant execute on function public.store_refund to service_role;

create function public.store_dispute(p_intent_id text, p_dispute_id text, p_is_inquiry boolean, p_movements jsonb)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_payment private.ledger := private.lock_card_payment(p_intent_id);
  v_movement record;
begin
  if v_payment.id is not null and p_is_inquiry then
    perform private.alert_office(v_payment.account_id, 'inquiry:' || p_dispute_id, format(
      'The bank is asking about a card payment of %s. No money has moved. Answer in Stripe''s dashboard.',
      private.dollars(-v_payment.amount_cents)
    ));
  end if;

  for v_movement in
    select 'stripe:' || id as key, "amountCents" as cents
    from jsonb_to_recordset(p_movements) as movement (id text, "amountCents" int)
    where v_payment.id is not null
  loop
    if v_movement.cents > 0 and not exists (select from public.entries where once_key = v_movement.key) then
      perform private.post_returned(v_payment, p_intent_id, v_movement.cents, v_movement.key);
      perform private.alert_office(v_payment.account_id, v_movement.key, format(
        'A dispute was won, and %s is back. Charges to the card stay stopped until you resume them.',
        private.dollars(v_movement.cents)
      ));
    elsif private.take_back(p_intent_id, -v_movement.cents, 'dispute', v_movement.key) then
      update public.accounts set are_charges_stopped = true where id = v_payment.account_id;
      perform private.alert_office(v_payment.account_id, v_movement.key, format(
        'A card payment of %s is disputed, and is owed again. Charges to the card are stopped. Answer in Stripe''s dashboard.',
        private.dollars(-v_movement.cents)
      ));
    end if;
  end loop;
end
$$;

comment on function public.store_dispute is 'Posts each movement of money that Stripe lists for a dispute, oldest first, once.';
revoke all on function public.store_dispute from public, anon, authenticated;
grant execute on function public.store_dispute to service_role;

create function public.list_waiting_refunds(p_account_id uuid default null, p_limit int default null) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select jsonb_build_object('entryId', l.id, 'intentId', c.stripe_payment_intent_id, 'amountCents', l.amount_cents)
    from private.card_entries c join private.ledger l on l.id = c.entry_id
    where c.awaits_stripe and coalesce(l.account_id = p_account_id, c.send_at <= (select private.now()))
    order by c.send_at limit p_limit
  ))
$$;

revoke all on function public.list_waiting_refunds from public, anon, authenticated;
grant execute on function public.list_waiting_refunds to service_role;

create function public.find_intent_id(p_payment_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(stripe_payment_intent_id) from private.card_entries where entry_id = p_payment_id $$;

revoke all on function public.find_intent_id from public, anon, authenticated;
grant execute on function public.find_intent_id to service_role;

create function public.is_our_charge(p_intent_id text) returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(exists (select from private.card_entries where stripe_payment_intent_id = p_intent_id)) $$;

revoke all on function public.is_our_charge from public, anon, authenticated;
grant execute on function public.is_our_charge to service_role;

create policy "The office reads what moved at Stripe" on public.stripe_movements
  for select to authenticated using ((select private.may('read-books')));

create trigger book_in_open_month before insert on public.stripe_movements
  for each row execute function private.book_in_open_month();

create function private.post_paid_invoice(p_account_id uuid, p_subscription_id uuid, p_line jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_draft jsonb := jsonb_build_object('subscriptionId', p_subscription_id, 'lines', jsonb_build_array(p_line));
  v_heading public.statements := private.new_statement(private.lock_account(p_account_id), jsonb_build_array(v_draft));
begin
  v_heading.due_on := v_heading.issued_on;
  v_heading.by_card := false;
  return private.post_invoice(v_heading, v_draft);
end
$$;

comment on function private.post_paid_invoice is 'An invoice of one line that is on no statement, since its payment is posted with it.';
revoke all on function private.post_paid_invoice from public, anon, authenticated;
grant execute on function private.post_paid_invoice to service_role;

create policy "Charges are seen with their account" on public.charges
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger note_change after insert or update on public.charges
  for each row execute function private.note_change_of_row('account_id');

create function private.add_charge(p_subscription_id uuid, p_amount_cents int, p_description text, p_once_key text)
returns uuid
language sql set search_path = ''
as $$
  insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
  select
    (private.lock_account(account_id)).id, id, case when p_amount_cents < 0 then 'credit' else 'extra' end::public.line_kind,
    p_description, p_amount_cents, p_once_key
  from public.subscriptions where id = p_subscription_id
  on conflict (subscription_id, once_key) do nothing;
  select id from public.charges where subscription_id = p_subscription_id and once_key = p_once_key;
$$;

comment on function private.add_charge is
  'Adds a charge, or a credit if negative, to the next statement. The same key on the same subscription gives the first one again.';
revoke all on function private.add_charge from public, anon, authenticated;
grant execute on function private.add_charge to service_role;

create policy "A chase is seen with its account" on public.chases
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create function public.list_chases(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(private.chase_json(account_id) order by suspends_on, account_id), '[]')
  from public.chases
  where case
    when p_account_id is not null then account_id = p_account_id
    when p_subscription_id is not null then account_id = (select account_id from public.subscriptions where id = p_subscription_id)
    else true
  end;
$$;

revoke all on function public.list_chases from public, anon, authenticated;
grant execute on function public.list_chases to authenticated;

create trigger end_paid_chase after update on public.entry_balances
  for each row when (old.open_cents > 0 and (new.open_cents < old.open_cents or new.account_id <> old.account_id))
  execute function private.end_paid_chase();

create policy "The office reads the ladder" on public.reminder_ladder
  for select to authenticated using ((select private.may('read-books')));

create function public.get_ladder() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'isOn', is_on, 'reminderDays', reminder_days, 'warningDays', warning_days, 'noticeDays', notice_days,
    'leastCents', least_cents
  )
  from private.ladder;
$$;

revoke all on function public.get_ladder from public, anon, authenticated;
grant execute on function public.get_ladder to authenticated;

create policy "Suspensions are seen with their subscription" on public.suspensions
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

create policy "The office reads the deposits" on public.deposits
  for select to authenticated using ((select private.may('read-books')));

create table public.deposit_payments (
  entry_id uuid primary key references public.entries (id),
  deposit_id uuid not null references public.deposits (id)
);

create index on public.deposit_payments (deposit_id);

alter table public.deposit_payments enable row level security;

create policy "The office reads what was deposited" on public.deposit_payments
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.deposit_payments from public, anon, authenticated;
grant select on public.deposit_payments to authenticated;
grant select, insert on public.deposit_payments to service_role;

comment on table public.deposit_payments is 'The deposit in which a payment went to the bank.';

create view private.deposited with (security_invoker) as
select p.deposit_id, e.id, e.position, e.account_id, e.booked_on, e.method, e.reference, -e.amount_cents as amount_cents
from public.deposit_payments p join public.entries e on e.id = p.entry_id
where not exists (select from public.entries r where r.corrects_id = e.id and r.reason = 'slip');

revoke all on private.deposited from public, anon, authenticated;
grant select on private.deposited to authenticated, service_role;
comment on view private.deposited is
  'A payment entered by mistake leaves its deposit. A check that bounced was deposited, and stays.';

create table public.driver_cash (
  id uuid primary key,
  subscription_id uuid not null references public.subscriptions (id),
  account_id uuid not null references public.accounts (id),
  staff_id uuid not null references public.staff (id),
  taken_on date not null,
  amount_cents int not null check (amount_cents between 1 and 999999),
  status text not null default 'held' check (status in ('held', 'corrected', 'confirmed', 'dismissed')),
  entry_id uuid unique references public.entries (id),
  check ((status = 'confirmed') = (entry_id is not null))
);

create unique index driver_cash_held on public.driver_cash (staff_id, taken_on, subscription_id) where status = 'held';

create index on public.driver_cash (staff_id, taken_on);
create index on public.driver_cash (subscription_id);
create index on public.driver_cash (account_id);

alter table public.driver_cash enable row level security;

create policy "The office reads all cash, and a driver what they took today" on public.driver_cash
  for select to authenticated
  using ((select private.may('read-books')) or (staff_id, taken_on) = ((select private.permitted_id('drive')), (select private.today())));

revoke all on public.driver_cash from public, anon, authenticated;
grant select on public.driver_cash to authenticated;
grant select, update (status, entry_id) on public.driver_cash to service_role;

comment on table public.driver_cash is
  'Cash taken at a stop, under the id of its tap. It is a payment only once the office has confirmed it.';
comment on column public.driver_cash.status is 'Corrected means that the driver has since entered another amount.';

create function private.cash_taker(p_id uuid) returns text
language sql stable security definer set search_path = ''
return (
  select s.name from public.driver_cash c join public.staff s on s.id = c.staff_id
  where c.id = p_id and private.may('read-books')
);

comment on function private.cash_taker is 'The driver''s name, for those who read the books but not the list of staff.';
revoke all on function private.cash_taker from public, anon, authenticated;
grant execute on function private.cash_taker to authenticated;

create function private.lock_cash(p_id uuid, p_status text) returns public.driver_cash
language plpgsql set search_path = ''
as $$
declare
  v_cash public.driver_cash;
begin
  perform private.lock_account((public.find_account_id('cash', p_id) #>> '{}')::uuid);
  select * into v_cash from public.driver_cash where id = p_id;
  if v_cash.status not in ('held', p_status) then
    perform private.refuse(409, 'not_held', format('That cash has been %s meanwhile.', v_cash.status));
  end if;
  return v_cash;
end
$$;

comment on function private.lock_cash is 'Refuses cash that is neither held nor already has the status that it is to get.';
revoke all on function private.lock_cash from public, anon, authenticated;
grant execute on function private.lock_cash to service_role;

create function public.confirm_cash(p_id uuid, p_amount_cents int default null, p_deposit_id uuid default null)
returns void
language plpgsql set search_path = ''
as $$
declare
  v_cash public.driver_cash := private.lock_cash(p_id, 'confirmed');
  v_entry_id uuid := public.record_payment(
    v_cash.account_id, coalesce(p_amount_cents, v_cash.amount_cents), 'cash', v_cash.taken_on, 'paid to the driver', p_id
  ) ->> 'id';
begin
  update public.driver_cash set status = 'confirmed', entry_id = v_entry_id where id = p_id;
  if p_deposit_id is not null then
    insert into public.deposit_payments (entry_id, deposit_id)
    values (v_entry_id, (private.lock_open_deposit(p_deposit_id)).id)
    on conflict do nothing;
  end if;
end
$$;

revoke all on function public.confirm_cash from public, anon, authenticated;
grant execute on function public.confirm_cash to service_role;

create function private.deposit_summary(p_deposit public.deposits) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', p_deposit.id,
    'number', p_deposit.number,
    'receivedOn', p_deposit.received_on,
    'slipCents', p_deposit.slip_cents,
    'isFinished', p_deposit.finished_at is not null,
    'count', count(*),
    'totalCents', coalesce(sum(amount_cents), 0)
  )
  from private.deposited where deposit_id = p_deposit.id
);

revoke all on function private.deposit_summary from public, anon, authenticated;
grant execute on function private.deposit_summary to authenticated;

create function public.list_deposits(p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'total', (select count(*) from public.deposits),
    'rows', coalesce(jsonb_agg(private.deposit_summary(d) order by number desc), '[]')
  )
  from public.deposits d
  where id in (select id from public.deposits order by number desc limit p_limit offset p_offset);
$$;

revoke all on function public.list_deposits from public, anon, authenticated;
grant execute on function public.list_deposits to authenticated;

create function public.get_deposit(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found(
    (
      select private.deposit_summary(d) || jsonb_build_object('payments', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', p.id, 'accountId', a.id, 'accountNumber', a.number, 'name', a.name, 'method', p.method,
          'reference', p.reference, 'amountCents', p.amount_cents
        ) order by p.position), '[]')
        from private.deposited p join public.accounts a on a.id = p.account_id where p.deposit_id = d.id
      ))
      from public.deposits d where id = p_id
    ),
    'deposit'
  );
$$;

revoke all on function public.get_deposit from public, anon, authenticated;
grant execute on function public.get_deposit to authenticated;

create policy "Holds are seen with their subscription" on public.holds
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

create trigger note_change after insert or update or delete on public.holds
  for each row execute function private.note_change_of_row('subscription_id');

create or replace function public.list_holds(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select public.get_subscription(p_subscription_id);
  select private.coming_holds(p_subscription_id);
$$;

create or replace function public.get_hold(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require(coalesce(private.permitted_id('read-books'), private.customer_id()));
  select private.or_not_found((select private.hold_json(h) from public.holds h where id = p_id), 'hold');
$$;

create or replace function public.end_hold(p_id uuid) returns void
language sql set search_path = ''
as $$
  select private.lock_subscription(subscription_id) from public.holds where id = p_id;
  delete from public.holds where id = p_id and starts_on >= private.today();
  update public.holds set ends_on = private.today() - 1 where id = p_id and ends_on >= private.today();
$$;

create function public.list_invoices(
  p_account_id uuid default null,
  p_subscription_id uuid default null,
  p_status public.invoice_status default null,
  p_limit int default null,
  p_offset int default 0,
  p_query text default null,
  p_from date default null,
  p_to date default null
) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.invoice_page(p_account_id, p_subscription_id, p_status, p_limit, p_offset, p_query, p_from, p_to);
$$;

revoke all on function public.list_invoices from public, anon, authenticated;
grant execute on function public.list_invoices to authenticated;

create table public.invoices (
  id uuid primary key references public.entries (id),
  number int not null unique,
  account_id uuid not null references public.accounts (id),
  subscription_id uuid references public.subscriptions (id),
  statement_id uuid references public.statements (id),
  issued_on date not null,
  due_on date not null,
  late_from date not null,
  late_fee_cents int not null,
  total_cents int not null check (total_cents >= 0),
  by_card boolean not null default false,
  name text not null,
  address text not null,
  email text
);

create index on public.invoices (account_id, number);
create index on public.invoices (subscription_id, number);
create index on public.invoices (statement_id);
create index on public.invoices (issued_on, number);

alter table public.invoices enable row level security;

create policy "Invoices are seen with their account" on public.invoices
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.invoices from public, anon, authenticated;
grant select on public.invoices to authenticated;
grant select, insert on public.invoices to service_role;

comment on table public.invoices is 'What is printed on each invoice. Its entry in the ledger has the same id.';
comment on column public.invoices.subscription_id is 'Empty for a one-off job, and for the fees that follow from one.';
comment on column public.invoices.late_from is 'The day after the days of grace. Money received from then on is late.';
comment on column public.invoices.by_card is 'Billed to the saved card, with the card fee.';
comment on column public.invoices.name is 'Of the account, when it was issued.';
comment on column public.invoices.address is 'Of the property or the job, when it was issued.';

create trigger never_rewritten before update or delete or truncate on public.invoices
  for each statement execute function private.refuse_rewriting();

create trigger record_history after insert on public.invoices
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history(
    'account_id', 'subscription_id', 'statement_id', 'late_from', 'late_fee_cents', 'name', 'address', 'email'
  );

create table public.invoice_lines (
  invoice_id uuid not null references public.invoices (id),
  position int not null,
  kind public.line_kind not null,
  description text not null,
  amount_cents int not null,
  charge_id uuid references public.charges (id),
  primary key (invoice_id, position)
);

create index on public.invoice_lines (charge_id);

alter table public.invoice_lines enable row level security;

create policy "Lines are seen with their invoice" on public.invoice_lines
  for select to authenticated
  using ((select private.may('read-books')) or (select true from public.invoices i where i.id = invoice_id));

revoke all on public.invoice_lines from public, anon, authenticated;
grant select on public.invoice_lines to authenticated;
grant select, insert on public.invoice_lines to service_role;

comment on table public.invoice_lines is 'What an invoice is for. They add up to its total.';

create trigger never_rewritten before update or delete or truncate on public.invoice_lines
  for each statement execute function private.refuse_rewriting();

create trigger add_up after insert on public.invoice_lines
  referencing new table as added
  for each statement execute function private.require_lines_to_add_up();

create view private.invoice_states with (security_invoker) as
select
  i.id, i.number, b.account_id, i.subscription_id, i.address, b.open_cents,
  case
    when b.open_cents > 0 then 'open'
    when exists (select from public.entries where corrects_id = i.id and reason = 'void') then 'void'
    else 'paid'
  end::public.invoice_status as status
from public.invoices i join public.entry_balances b on b.entry_id = i.id;

revoke all on private.invoice_states from public, anon, authenticated;
grant select on private.invoice_states to authenticated, service_role;
comment on view private.invoice_states is 'An invoice''s status is worked out from the ledger, and never stored.';

create view private.open_invoices with (security_invoker) as
select
  i.id, i.number, b.account_id, i.subscription_id, i.statement_id, i.address, i.due_on, i.by_card, b.open_cents,
  s.card_tried_on,
  i.by_card and s.card_declined_on is not null as is_card_declined,
  i.due_on < (select private.today()) or (i.by_card and s.card_declined_on is not null) as is_overdue,
  coalesce(s.late_from, i.late_from) <= (select private.today()) as is_past_grace
from public.entry_balances b
join public.invoices i on i.id = b.entry_id
left join public.statements s on s.id = i.statement_id
where b.open_cents <> 0;

revoke all on private.open_invoices from public, anon, authenticated;
grant select on private.open_invoices to authenticated, service_role;

create function private.is_late(p_statement public.statements, p_account_id uuid) returns boolean
language plpgsql stable set search_path = ''
as $$
begin
  return exists (
    select from public.invoices i left join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = p_statement.id and (s.id is null or s.start_date < p_statement.late_from)
      and i.total_cents > (
        select coalesce(sum(a.amount_cents), 0)
        from public.applications a join public.entries e on e.id = a.source_id
        where a.target_id = i.id and (
          coalesce(e.received_on, e.booked_on) < p_statement.late_from or e.corrects_id = i.id or e.reason = 'refund'
        )
      )
  ) and private.owes_more_than_late_fees(p_account_id, p_statement.late_from);
end
$$;

comment on function private.is_late is
  'Judged by the day on which money was received, so a check recorded later still counts, and one that bounced does not.';
revoke all on function private.is_late from public, anon, authenticated;
grant execute on function private.is_late to service_role;

create function private.charge_late_fees(p_account_id uuid, p_is_second_look boolean default false) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
  v_account_ids uuid[] := private.with_merged(v_account.id);
  v_statement public.statements;
  v_invoice public.invoices;
  v_fee_cents int;
  v_charge_id uuid;
begin
  if private.awaits_hand_over(v_account.id) then
    return;
  end if;
  perform private.put_off_lateness(v_account.id, p_is_second_look);

  for v_statement in
    select * from public.statements
    where account_id = any (v_account_ids) and lateness = 'waiting' and late_from <= private.today()
    union all
    -- A reversal can open a statement that was paid in time.
    select * from public.statements
    where p_is_second_look and lateness = 'in-time'
      and id in (select statement_id from private.open_invoices where account_id = v_account.id)
    order by late_from, position
  loop
    if not private.is_late(v_statement, v_account.id) then
      update public.statements set lateness = 'in-time' where id = v_statement.id;
      continue;
    end if;

    select i.* into v_invoice from public.invoices i left join public.subscriptions s on s.id = i.subscription_id
    where i.statement_id = v_statement.id and s.archived_at is null order by i.number limit 1;
    v_fee_cents := least(v_invoice.late_fee_cents, (select late_fee_cents from private.account_fees where account_id = v_account.id));

    if v_invoice.id is null or v_fee_cents = 0 or not v_account.knows_our_bills
      -- A card that we never tried is not the customer's fault.
      or (v_statement.by_card and v_account.billing_method = 'card' and v_statement.card_declined_on is null)
      -- Statements of one day, as after a merge, are one bill to the customer.
      or exists (
        select from public.statements
        where account_id = any (v_account_ids) and due_on = v_statement.due_on and lateness = 'late'
      )
    then
      update public.statements set lateness = 'spared' where id = v_statement.id;
      continue;
    end if;

    insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
    values (
      v_account.id, v_invoice.subscription_id, 'late-fee', 'Late fee, ' || private.statement_name(v_statement),
      v_fee_cents, 'late-fee:' || gen_random_uuid()
    )
    returning id into v_charge_id;
    update public.statements set lateness = 'late', late_fee_id = v_charge_id where id = v_statement.id;

    perform private.tell_account('late-fee-charged', v_charge_id::text, v_account.id, jsonb_build_object(
      'feeCents', v_fee_cents, 'bill', private.statement_name(v_statement), 'dueDate', v_statement.due_on
    ), v_invoice.subscription_id);
  end loop;
end
$$;

revoke all on function private.charge_late_fees from public, anon, authenticated;
grant execute on function private.charge_late_fees to service_role;

create function private.drop_late_fees(p_account_id uuid) returns int
language plpgsql set search_path = ''
as $$
declare
  v_statement public.statements;
  v_dropped_cents int := 0;
begin
  for v_statement in
    select s.* from public.statements s join public.charges c on c.id = s.late_fee_id
    where s.account_id = any (private.with_merged(p_account_id)) and s.lateness = 'late' and not c.is_waived
    order by s.late_from, s.position
  loop
    continue when private.is_late(v_statement, p_account_id);
    perform private.waive_charge(v_statement.late_fee_id);
    -- Unlike after a waiver by the office, the fee falls again should the check bounce.
    update public.statements set lateness = 'in-time', late_fee_id = null where id = v_statement.id;
    v_dropped_cents := v_dropped_cents + (select amount_cents from public.charges where id = v_statement.late_fee_id);
  end loop;
  return v_dropped_cents;
end
$$;

comment on function private.drop_late_fees is 'Takes back the fees for statements that turn out to have been paid in time. Gives their sum.';
revoke all on function private.drop_late_fees from public, anon, authenticated;
grant execute on function private.drop_late_fees to service_role;

create function private.statement_name(p_statement public.statements) returns text
language sql stable set search_path = ''
return (
  select case count(*)
    when 1 then 'invoice ' || min(number) else 'statement of ' || private.day_name(p_statement.issued_on)
  end
  from public.invoices where statement_id = p_statement.id
);

revoke all on function private.statement_name from public, anon, authenticated;
grant execute on function private.statement_name to service_role;

create table public.applications (
  id bigint generated always as identity primary key,
  source_id uuid not null references public.entries (id),
  target_id uuid not null references public.entries (id),
  amount_cents int not null check (amount_cents <> 0),
  applied_on date not null default private.today()
);

create index on public.applications (source_id);
create index on public.applications (target_id);

alter table public.applications enable row level security;

create policy "Applications are seen with their entries" on public.applications
  for select to authenticated
  using ((select private.may('read-books')) or (select true from public.entries e where e.id = target_id));

revoke all on public.applications from public, anon, authenticated;
grant select on public.applications to authenticated;
grant select, insert on public.applications to service_role;

comment on table public.applications is
  'Which payment or credit (the source) went to which invoice or reversal (the target). A negative row undoes one.';

create trigger never_rewritten before update or delete or truncate on public.applications
  for each statement execute function private.refuse_rewriting();

create trigger move_open_amounts after insert on public.applications
  for each row execute function private.move_open_amounts();

create trigger spend_billed_periods after insert on public.applications
  for each row when (new.amount_cents > 0) execute function private.spend_billed_periods();

create view private.applied with (security_invoker) as
select source_id, target_id, sum(amount_cents)::int as amount_cents, max(id) as last_id
from public.applications
group by source_id, target_id
having sum(amount_cents) > 0;

revoke all on private.applied from public, anon, authenticated;
grant select on private.applied to authenticated, service_role;
comment on view private.applied is 'The applications that stand.';

create function private.unapply(p_source_id uuid, p_cents int, p_instead_id uuid default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_left int := p_cents;
  v_part int;
  v_applied private.applied;
begin
  for v_applied in
    select a.* from private.applied a join public.invoices i on i.id = a.target_id
    where a.source_id = p_source_id order by i.number desc
  loop
    exit when v_left <= 0;
    v_part := least(v_left, v_applied.amount_cents);
    insert into public.applications (source_id, target_id, amount_cents)
    values (p_source_id, v_applied.target_id, -v_part);
    perform private.apply(p_instead_id, v_applied.target_id, v_part);
    v_left := v_left - v_part;
  end loop;
end
$$;

comment on function private.unapply is
  'Takes that much of a payment or credit off its invoices, newest first. Another credit can take its place there.';
revoke all on function private.unapply from public, anon, authenticated;
grant execute on function private.unapply to service_role;

create function public.reverse_credit(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_credit private.ledger := private.lock_entry(p_id, 'credit');
begin
  if not private.can_reverse(v_credit) then
    perform private.refuse(409, 'cannot_reverse', 'Only a credit or write-off that stands can be taken back. Add a charge instead.');
  end if;
  perform private.try_card_again(v_credit.account_id);
  return private.finish_posting(private.post_reversal(v_credit, v_credit.reversible_cents, 'slip'));
end
$$;

revoke all on function public.reverse_credit from public, anon, authenticated;
grant execute on function public.reverse_credit to service_role;

create function public.void_invoice(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_entry private.ledger := private.lock_entry(p_id, 'invoice');
  v_invoice private.invoice_states := (select i from private.invoice_states i where id = p_id);
begin
  if v_invoice.status = 'void' then
    return;
  elsif v_invoice.status = 'paid' or exists (
    select from private.applied a join public.entries e on e.id = a.source_id
    where a.target_id = p_id and e.kind = 'payment'
  ) then
    perform private.refuse(409, 'has_payments', 'That invoice is paid, wholly or in part. Add a credit instead.');
  end if;

  -- Credit that the customer would have had anyway goes back on account. A write-off or a refund's credit is not such.
  insert into public.applications (source_id, target_id, amount_cents)
  select a.source_id, p_id, -a.amount_cents
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = p_id and e.corrects_id is distinct from p_id and e.reason not in ('write-off', 'refund');

  -- A month of it that was credited while it stood paid must not be credited twice.
  perform private.unapply(id, -amount_cents) from public.entries where corrects_id = p_id;
  perform private.apply(id, p_id) from public.entries where corrects_id = p_id;
  if (select open_cents = 0 from public.entry_balances where entry_id = p_id) then
    perform private.refuse(409, 'has_payments', 'That invoice is already credited in full.');
  end if;

  perform private.finish_posting(private.post_credit(
    v_entry.account_id, (select open_cents from public.entry_balances where entry_id = p_id), 'void',
    format('Invoice %s voided', v_invoice.number), p_id
  ));
end
$$;

revoke all on function public.void_invoice from public, anon, authenticated;
grant execute on function public.void_invoice to service_role;

create index entries_by_check on public.entries (private.check_digits(reference)) where kind = 'payment' and method <> 'card';

create policy "Entries are seen with their account" on public.entries
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger never_rewritten before update or delete or truncate on public.entries
  for each statement execute function private.refuse_rewriting();

create function private.open_entries() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_entry public.entries;
  v_corrected private.ledger;
begin
  if (select max(booked_on) from added) > private.today() then
    raise check_violation using message = 'An entry cannot be booked on a day that has not come.';
  end if;
  insert into public.entry_balances (entry_id, account_id, amount_cents, open_cents)
  select id, private.note_change(account_id), amount_cents, amount_cents from added;

  for v_entry in select * from added where corrects_id is not null loop
    select * into v_corrected from private.ledger where id = v_entry.corrects_id;
    if v_corrected.account_id <> (select account_id from public.entry_balances where entry_id = v_entry.id)
      or v_corrected.amount_cents * sign(v_entry.amount_cents) > 0
    then
      raise check_violation using message = 'An entry corrects only one of the other sign, on its own account.';
    elsif v_corrected.amount_cents < 0 and private.left_to_reverse(v_corrected.id, v_entry.reason) < 0 then
      raise check_violation using message = 'No more can be reversed than was paid or credited.';
    end if;
  end loop;
  return null;
end
$$;

revoke all on function private.open_entries from public, anon, authenticated;

create policy "Balances are seen with their account" on public.entry_balances
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create trigger only_by_merging before update of account_id on public.entry_balances
  for each row when (old.account_id <> new.account_id) execute function private.require_merge();

create function private.require_room(p_invoice_id uuid, p_cents int) returns void
language plpgsql stable set search_path = ''
as $$
declare
  v_invoice private.invoice_states := (select i from private.invoice_states i where id = p_invoice_id);
begin
  if v_invoice.status <> 'open' then
    perform private.refuse(409, 'not_open', format('That invoice is already %s.', v_invoice.status));
  elsif p_cents > v_invoice.open_cents then
    perform private.refuse(400, 'invalid_input', format(
      'Only %s is open. Record a larger payment on the account.', private.dollars(v_invoice.open_cents)
    ), 'amountCents');
  end if;
end
$$;

revoke all on function private.require_room from public, anon, authenticated;
grant execute on function private.require_room to service_role;

create function public.find_account_id(p_what text, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(to_jsonb(case p_what
    when 'account' then private.present_account_id(p_id)
    when 'subscription' then (select account_id from public.subscriptions where id = p_id and archived_at is null)
    when 'cash' then (select private.present_account_id(account_id) from public.driver_cash where id = p_id)
    when 'charge' then (select account_id from public.charges where id = p_id)
    else (select account_id from private.ledger where id = p_id and kind::text = p_what)
  end), p_what)
$$;

revoke all on function public.find_account_id from public, anon, authenticated;
grant execute on function public.find_account_id to service_role;
comment on function public.find_account_id is 'The account to which a subscription, a charge, a driver''s cash or an entry of that kind belongs.';

create function private.is_unwanted_signup(p_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions s
  where id = p_id and is_unpaid_checkout and (status = 'cancelled' or private.is_served_already(s))
);

revoke all on function private.is_unwanted_signup from public, anon, authenticated;
grant execute on function private.is_unwanted_signup to service_role;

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
revoke all on function private.accept_signup from public, anon, authenticated;
grant execute on function private.accept_signup to service_role;

create view private.paper_accounts with (security_invoker) as
select a.id from public.accounts a
where a.delivery <> 'mail'
  -- With `not exists`, Postgres would first read every contact, even for one page of statements.
  or (
    select count(k.email) = 0 from private.billing_contacts k
    where k.account_id = a.id and k.email not in (select address from public.dead_ends)
  );

comment on view private.paper_accounts is 'Those who asked for paper, and those whom no mail can reach.';
revoke all on private.paper_accounts from public, anon, authenticated;
grant select on private.paper_accounts to authenticated, service_role;

create view private.paper_statements with (security_invoker) as
select s.id, s.issued_on, s.position, s.printed_at, present.account_id
from public.statements s
join public.accounts a on a.id = s.account_id
cross join lateral (select case when a.merged_into is null then a.id else a.merged_into end as account_id) as present
where (select true from private.paper_accounts where id = present.account_id);

comment on view private.paper_statements is
  'Goes by the account as it is now, so a wish for paper on the 2nd brings the statement of the 1st.';
revoke all on private.paper_statements from public, anon, authenticated;
grant select on private.paper_statements to authenticated;

create function public.list_paper_statements(
  p_limit int, p_month date default null, p_with_printed boolean default false, p_after uuid default null
) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_first date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_first + interval '1 month';
  v_after public.statements := (select s from public.statements s where id = p_after);
begin
  perform private.require_permission('read-books');
  return (
    select coalesce(jsonb_agg(private.statement_json(id) order by issued_on, position), '[]')
    from (
      select * from private.paper_statements
      where (issued_on, position) > (coalesce(v_after.issued_on, v_first), coalesce(v_after.position, 0))
        and issued_on < v_next and (p_with_printed or printed_at is null)
      order by issued_on, position limit p_limit
    ) as page
  );
end
$$;

revoke all on function public.list_paper_statements from public, anon, authenticated;
grant execute on function public.list_paper_statements to authenticated;

create view private.payment_statuses with (security_invoker) as
select
  s.id,
  case
    when s.is_unpaid_checkout then case when s.is_checkout_expired then 'expired' else 'pending' end
    when open.is_overdue then 'overdue'
    when (select billing_method = 'card' from public.accounts where id = s.account_id) then 'paid'
    when open.count = 0 and exists (select from public.invoices where subscription_id = s.id) then 'paid'
    when open.count = 0 and (select sum(price_cents) = 0 from private.current_items where subscription_id = s.id) then 'paid'
    else 'pending'
  end as payment_status,
  coalesce(open.is_past_grace, false) as is_past_grace
from public.subscriptions s
cross join lateral (
  select count(*), bool_or(is_overdue) as is_overdue, bool_or(is_past_grace) as is_past_grace
  from private.open_invoices where account_id = s.account_id and subscription_id = s.id
) as open;

revoke all on private.payment_statuses from public, anon, authenticated;
grant select on private.payment_statuses to authenticated, service_role;
comment on view private.payment_statuses is 'One word for how a subscription stands. Expired is an abandoned checkout.';

create function public.preview_price_rise(p_rise jsonb, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = '' set statement_timeout = '20s'
as $$
  with properties as (
    select subscription_id, name, address, starts_on, is_mailed, left_out_for, sum(from_cents) as from_cents, sum(to_cents) as to_cents
    from private.draft_rise(p_rise) group by 1, 2, 3, 4, 5, 6
  )
  select jsonb_build_object(
    'shown', md5(coalesce(string_agg(
      concat_ws(' ', subscription_id, starts_on, from_cents, to_cents), ',' order by subscription_id
    ), '')),
    'startsOn', private.start_of_rise(p_rise),
    'properties', count(*),
    'monthlyCents', coalesce(sum(to_cents - from_cents), 0),
    'unmailed', count(*) filter (where not is_mailed),
    'pricedByPickup', (
      select count(*) from properties where subscription_id in (
        select subscription_id from public.subscription_items where ends_on is null and pickup_price_cents > 0
        union select subscription_id from public.rental_calendars where price_cents > 0
      )
    ),
    'total', (select count(*) from properties),
    'rows', array(
      select jsonb_build_object(
        'subscriptionId', subscription_id, 'name', name, 'address', address, 'startsOn', starts_on, 'isMailed', is_mailed,
        'fromCents', from_cents, 'toCents', to_cents, 'leftOutFor', left_out_for
      )
      from properties order by name, address, subscription_id limit p_limit offset p_offset
    )
  )
  from properties where left_out_for is null
$$;

revoke all on function public.preview_price_rise from public, anon, authenticated;
grant execute on function public.preview_price_rise to service_role;

create function public.undo_price_rise(p_id uuid, p_subscription_id uuid default null) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '40s'
as $$
declare
  v_rise public.price_rises;
  v_ids uuid[];
  v_invoiced text[];
begin
  select * into v_rise from public.price_rises where id = p_id for update;
  perform private.or_not_found(to_jsonb(v_rise.id), 'price rise');
  v_ids := array(
    select subscription_id from public.raised_prices
    where rise_id = p_id and subscription_id = coalesce(p_subscription_id, subscription_id)
  );
  perform private.lock_accounts(array(select account_id from public.subscriptions where id = any (v_ids)));

  if private.today() >= coalesce(
    (select min(starts_on) from public.raised_prices where rise_id = p_id and subscription_id = p_subscription_id),
    v_rise.starts_on
  ) then
    perform private.refuse(409, 'has_started', 'This rise has started. Agree a new price under Change Plans instead.');
  end if;

  v_invoiced := array(
    select distinct s.address
    from public.raised_prices r join public.subscriptions s on s.id = r.subscription_id
    join public.billed_periods b on b.subscription_id = s.id and b.ends_on >= r.starts_on
    where r.rise_id = p_id and s.id = any (v_ids)
  );
  perform private.tell_of_rise('price-rise-undone', p_id, v_ids);
  delete from public.raised_prices where rise_id = p_id and subscription_id = any (v_ids);
  update public.price_rises set undone_on = private.today()
  where id = p_id and undone_on is null and not exists (select from public.raised_prices where rise_id = p_id);
  return jsonb_build_object('alreadyInvoiced', v_invoiced);
end
$$;

comment on function public.undo_price_rise is 'For everyone, or for one property.';
revoke all on function public.undo_price_rise from public, anon, authenticated;
grant execute on function public.undo_price_rise to service_role;

create function private.coming_rise_id(p_subscription_id uuid) returns uuid
language sql stable set search_path = ''
return (select rise_id from public.raised_prices where subscription_id = p_subscription_id and starts_on > private.today() limit 1);

revoke all on function private.coming_rise_id from public, anon, authenticated;
grant execute on function private.coming_rise_id to service_role;

create function private.restate_rise(p_id uuid, p_subscription_id uuid) returns void
language sql set search_path = ''
as $$
  insert into public.raised_prices as r (rise_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed)
  select distinct p_id, p_subscription_id, i.plan_id, told.starts_on, i.price_cents, i.price_cents, told.is_mailed
  from public.raised_prices told join public.subscription_items i using (subscription_id)
  where told.rise_id = p_id and subscription_id = p_subscription_id
    and told.starts_on <@ daterange(i.starts_on, i.ends_on, '[]')
  on conflict (rise_id, subscription_id, plan_id) do update set from_cents = excluded.from_cents, to_cents = excluded.to_cents
  where r.from_cents <> excluded.from_cents;

  delete from public.raised_prices r where rise_id = p_id and subscription_id = p_subscription_id and not exists (
    select from public.subscription_items i
    where (i.subscription_id, i.plan_id) = (r.subscription_id, r.plan_id) and (i.ends_on is null or i.ends_on >= r.starts_on)
  );

  delete from public.raised_prices where rise_id = p_id and subscription_id = p_subscription_id and not exists (
    select from public.raised_prices where rise_id = p_id and subscription_id = p_subscription_id and to_cents > from_cents
  );
$$;

comment on function private.restate_rise is
  'Makes a property''s part of a rise say what its plans will now cost. A new plan or price does not rise, and if nothing does the property leaves the rise.';
revoke all on function private.restate_rise from public, anon, authenticated;
grant execute on function private.restate_rise to service_role;

create function private.pass_rise_on(p_subscription_id uuid, p_former_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_rise public.price_rises := (select p from public.price_rises p where id = private.coming_rise_id(p_subscription_id));
begin
  if v_rise.id is null then
    return;
  end if;

  update public.raised_prices r set (starts_on, is_mailed) = (afresh.starts_on, afresh.is_mailed)
  from private.draft_rise(jsonb_strip_nulls(jsonb_build_object(
    'subscriptionIds', array[p_subscription_id], 'startsOn', greatest(v_rise.starts_on, private.earliest_rise()),
    'amountCents', v_rise.amount_cents, 'basisPoints', v_rise.basis_points
  ))) as afresh
  where r.rise_id = v_rise.id and r.subscription_id = afresh.subscription_id;

  perform private.restate_rise(v_rise.id, p_subscription_id);
  perform private.mend_rise_notices(v_rise.id, p_former_account_id);
  perform private.tell_of_rise('price-rise', v_rise.id, array[p_subscription_id]);
end
$$;

comment on function private.pass_rise_on is
  'After a move. The new owner is told of a rise that is still ahead, and it starts when it would have if announced to them today.';
revoke all on function private.pass_rise_on from public, anon, authenticated;
grant execute on function private.pass_rise_on to service_role;

create policy "The office reads price rises" on public.price_rises
  for select to authenticated using ((select private.may('read-books')));

create policy "A rise is seen by the office and, while it waits, by whoever pays" on public.raised_prices
  for select to authenticated
  using ((select private.may('read-books')) or (is_waiting and subscription_id in (select private.own_billed_subscription_ids())));

create function public.list_price_rises() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('earliestStart', private.earliest_rise(), 'rises', array(
    select jsonb_build_object(
      'id', p.id, 'startsOn', p.starts_on, 'amountCents', amount_cents, 'basisPoints', basis_points,
      'announcedOn', announced_on, 'undoneOn', undone_on, 'canUndo', undone_on is null and p.starts_on > private.today(),
      'properties', raised.properties, 'monthlyCents', raised.cents
    )
    from public.price_rises p, lateral (
      select count(distinct subscription_id) as properties, coalesce(sum(to_cents - from_cents), 0) as cents
      from public.raised_prices where rise_id = p.id
    ) as raised
    order by position desc
  ));
$$;

revoke all on function public.list_price_rises from public, anon, authenticated;
grant execute on function public.list_price_rises to authenticated;

create function public.list_raised_prices(p_id uuid, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((select to_jsonb(id) from public.price_rises where id = p_id), 'price rise');
  with raised as (
    select subscription_id, starts_on, is_mailed, sum(from_cents) as from_cents, sum(to_cents) as to_cents
    from public.raised_prices where rise_id = p_id group by 1, 2, 3
  )
  select jsonb_build_object('total', (select count(*) from raised), 'rows', array(
    select jsonb_build_object(
      'subscriptionId', s.id, 'name', a.name, 'address', s.address, 'startsOn', starts_on, 'isMailed', is_mailed,
      'fromCents', from_cents, 'toCents', to_cents, 'canUndo', starts_on > private.today()
    )
    from raised join public.subscriptions s on s.id = subscription_id join public.accounts a on a.id = s.account_id
    order by is_mailed, a.name, s.address, s.id limit p_limit offset p_offset
  ));
$$;

revoke all on function public.list_raised_prices from public, anon, authenticated;
grant execute on function public.list_raised_prices to authenticated;

create function private.statement_summary(p_statement public.statements) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_statement.id,
  'accountId', private.present_account_id(p_statement.account_id),
  'date', p_statement.issued_on,
  'dueDate', p_statement.due_on,
  'previousBalanceCents', p_statement.previous_balance_cents,
  'newChargesCents', p_statement.new_charges_cents,
  'totalDueCents', p_statement.previous_balance_cents + p_statement.new_charges_cents
);

revoke all on function private.statement_summary from public, anon, authenticated;
grant execute on function private.statement_summary to authenticated, service_role;

create function public.get_statement(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.statement_json(p_id);
$$;

revoke all on function public.get_statement from public, anon, authenticated;
grant execute on function public.get_statement to authenticated;

create policy "Statements are seen with their account" on public.statements
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

create function private.ends_before(p_subscription public.subscriptions) returns text
language sql stable set search_path = ''
return format('Service ends before then, on %s. Withdraw the notice first.', private.day_name(p_subscription.end_date));

revoke all on function private.ends_before from public, anon, authenticated;
grant execute on function private.ends_before to service_role;

create function private.checkouts_seen(p_subscription_id uuid, p_date date) returns date[]
language sql stable security definer set search_path = ''
as $$
  select coalesce(array_agg(distinct b.date), '{}')
  from public.bookings b, private.standing_marks(p_subscription_id, p_date) t
  where b.subscription_id = p_subscription_id and b.kind = 'checkout' and t.type = 'done'
    -- One of an earlier day may have been put off to this one.
    and (b.id = any (t.booking_ids) or (not t.has_list and b.date < p_date and b.booked_at <= t.made_at))
$$;

comment on function private.checkouts_seen is 'The days of the checkouts that were on the list of whoever marked that stop done. No other is charged.';
revoke all on function private.checkouts_seen from public, anon, authenticated;
grant execute on function private.checkouts_seen to service_role;

create function public.get_unsettled_checkouts(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.schedule_facts(array[subscription_id], date, date) || jsonb_build_object(
    'subscriptionId', subscription_id, 'date', date, 'marks', marks, 'seen', private.checkouts_seen(subscription_id, date),
    'checkouts', private.checkouts_between(subscription_id, date - private.schedule_reach(), date)
  )), '[]')
  from (select * from private.checkout_stops where not is_settled order by date limit p_limit) as due
$$;

revoke all on function public.get_unsettled_checkouts from public, anon, authenticated;
grant execute on function public.get_unsettled_checkouts to service_role;

create policy "Checkouts are seen by the office and by whoever pays" on public.checkouts
  for select to authenticated
  using (
    (select private.may('read-service'))
    or (
      subscription_id in (select private.own_billed_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(date))
    )
  );

create function private.checkout_facts(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(array[p_subscription_id], private.today(), private.today()) || jsonb_build_object(
    'subscriptionId', p_subscription_id,
    'workingDays', working_days,
    'firstDay', private.first_checkout_day(p_subscription_id),
    'checkouts', private.checkouts_between(p_subscription_id, private.today() - 31, 'infinity'),
    'priceCents', coalesce(
      (select min(price_cents) from public.rental_calendars where subscription_id = p_subscription_id),
      private.pickup_price(p_subscription_id, private.today()),
      checkout_price_cents
    )
  )
  from public.settings
$$;

comment on function private.checkout_facts is 'Its price is the one for a calendar that a customer adds: what was agreed for the property, or else the one in Settings.';
revoke all on function private.checkout_facts from public, anon, authenticated;
grant execute on function private.checkout_facts to authenticated;

create function public.get_checkout_facts(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select public.get_route_stop(p_subscription_id);
  select private.checkout_facts(p_subscription_id);
$$;

revoke all on function public.get_checkout_facts from public, anon, authenticated;
grant execute on function public.get_checkout_facts to authenticated;

create function public.get_own_checkout_facts(p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.own_account_id(null, private.own_subscription_id(p_subscription_id));
  select private.checkout_facts(private.own_subscription_id(p_subscription_id));
$$;

revoke all on function public.get_own_checkout_facts from public, anon, authenticated;
grant execute on function public.get_own_checkout_facts to authenticated;

create function public.claim_due_calendars(p_limit int) returns jsonb
language sql set search_path = ''
as $$
  with claimed as (
    update public.rental_calendars set next_read_at = private.now() + interval '1 hour'
    where id in (
      select c.id from public.rental_calendars c join public.subscriptions s on s.id = c.subscription_id
      where c.next_read_at <= (select private.now()) and s.status <> 'cancelled' and s.archived_at is null
      order by c.next_read_at limit p_limit for no key update of c skip locked
    )
    returning id, secret_url
  )
  select coalesce(jsonb_agg(jsonb_build_object('id', id, 'url', secret_url)), '[]') from claimed
$$;

comment on function public.claim_due_calendars is 'Each is put off by an hour at once, so one that ends the function holds up no other.';
revoke all on function public.claim_due_calendars from public, anon, authenticated;
grant execute on function public.claim_due_calendars to service_role;

create function public.get_calendar_url(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select to_jsonb(secret_url) from public.rental_calendars where id = p_id), 'calendar') $$;

revoke all on function public.get_calendar_url from public, anon, authenticated;
grant execute on function public.get_calendar_url to service_role;

create function public.store_calendar_read(p_id uuid, p_stays jsonb, p_problem text) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_today date := private.today();
  v_calendar public.rental_calendars;
  v_stays jsonb := nullif(p_stays, 'null');
  v_problem text;
begin
  select * into v_calendar from public.rental_calendars where id = p_id for no key update;
  if not found then
    return null;
  end if;
  -- Out of season a calendar is empty with good reason.
  v_problem := coalesce(p_problem, case when v_stays is null and v_today < any (v_calendar.checkout_days) then 'empty' end);

  if v_problem is null then
    update public.rental_calendars
    set read_at = private.now(), problem = null, problem_since = null, checkout_days = array(
      select "to" from jsonb_to_recordset(v_stays) as ("to" date) where "to" >= v_today
      union
      -- Sites drop a stay once it is over. Only one that now runs past today says that nobody has left.
      select v_today where v_today = any (v_calendar.checkout_days) and not exists (
        select from jsonb_to_recordset(v_stays) as ("from" date, "to" date) where "from" < v_today and v_today < "to"
      )
      order by 1
    )
    where id = p_id;
    perform private.clear_calendar_alert(p_id) where v_calendar.problem is not null;
  else
    update public.rental_calendars set problem = v_problem, problem_since = coalesce(problem_since, private.now()) where id = p_id;
    perform private.warn_of_calendar(p_id);
  end if;

  perform private.book_checkouts(v_calendar.subscription_id);
  return private.rental_calendar(p_id);
end
$$;

comment on function public.store_calendar_read is
  'Takes the stays {from, to}, or a problem, or neither for a calendar with no events at all. Only stays can cancel a pickup.';
revoke all on function public.store_calendar_read from public, anon, authenticated;
grant execute on function public.store_calendar_read to service_role;

create policy "Calendars are seen by the office and by whoever pays" on public.rental_calendars
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_billed_subscription_ids()));

create function public.get_rental_calendar(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require(coalesce(private.customer_id(), private.permitted_id('read-service')));
  select private.rental_calendar(p_id);
$$;

revoke all on function public.get_rental_calendar from public, anon, authenticated;
grant execute on function public.get_rental_calendar to authenticated;

create or replace function public.get_holiday_calendar() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select public.get_calendar();
$$;

create policy "The office reads the closures" on public.closures
  for select to authenticated using ((select private.may('read-service')));

create function private.first_day_to_reopen() returns date
language sql stable set search_path = ''
return private.today() + (private.now() >= private.island_instant(private.today(), 12))::int;

comment on function private.first_day_to_reopen is 'After noon the truck no longer goes out, and today''s stops would only come back as missed.';
revoke all on function private.first_day_to_reopen from public, anon, authenticated;
grant execute on function private.first_day_to_reopen to authenticated, service_role;

create function private.credit_skipped_pickups(p_stops jsonb) returns void
language sql set search_path = ''
as $$
  select private.add_charge(
    p.subscription_id, -c.credit_cents, 'Credit for the pickup skipped on ' || to_char(p.date, 'FMMonth FMDD'),
    private.skipped_pickup_key(p.subscription_id, p.date)
  )
  from jsonb_to_recordset(p_stops) as stop ("subscriptionId" uuid, date date, "closureId" uuid)
  join public.closures c on c.id = stop."closureId" and c.credit_cents > 0
  join public.pickups p on (p.subscription_id, p.date) = (stop."subscriptionId", stop.date)
  where p.outcome is distinct from 'collected'
$$;

comment on function private.credit_skipped_pickups is 'Takes the stops of finished days, once they are stored.';
revoke all on function private.credit_skipped_pickups from public, anon, authenticated;
grant execute on function private.credit_skipped_pickups to service_role;

create view private.storm_holds with (security_invoker) as
select held.account_id, c.starts_on, coalesce(c.reopens_on, (select private.today())) as clear_on, storm.holds_cards
from public.storms storm
join public.closures c on c.storm_id = storm.id
join (
  select account_id, area_id from public.subscriptions where archived_at is null and area_id is not null
  union all
  select a.id, null from public.accounts a
  where not exists (select from public.subscriptions where account_id = a.id and archived_at is null and area_id is not null)
) as held on held.area_id = c.area_ids[1] or (held.area_id is null and storm.is_island_wide)
where c.starts_on <= (select private.today()) and c.closed_through >= c.starts_on;

revoke all on private.storm_holds from public, anon, authenticated;
grant select on private.storm_holds to service_role;
comment on view private.storm_holds is
  'Each storm that has reached an account, by area. Its clocks start again on clear_on. Until the all-clear that is today, so they never get to run.';

create function private.cards_resume_at(p_clear_on date) returns timestamptz
language sql stable set search_path = ''
return private.island_instant(p_clear_on + 1, 8);

comment on function private.cards_resume_at is 'The morning after the first open day, which leaves that day for giving the credits.';
revoke all on function private.cards_resume_at from public, anon, authenticated;
grant execute on function private.cards_resume_at to authenticated, service_role;

create function public.preview_storm_credits(p_id uuid, p_coming jsonb, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = '' set statement_timeout = '30s'
as $$
  with draft as materialized (select * from private.draft_storm_credits(p_id, p_coming)),
  months as (
    select subscription_id, month, price_cents, pickups, count(*) as lost, sum(amount_cents) as cents from draft group by 1, 2, 3, 4
  )
  select jsonb_build_object(
    'shown', (select private.digest_of_credits(array_agg(concat_ws(' ', subscription_id, date, amount_cents))) from draft),
    'totalCents', coalesce(sum(cents), 0),
    'pickups', coalesce(sum(lost), 0),
    'properties', count(distinct subscription_id),
    'total', count(*),
    'rows', array(
      select jsonb_build_object(
        'subscriptionId', s.id, 'name', trim(s.first_name || ' ' || s.last_name), 'address', s.address, 'month', m.month,
        'priceCents', m.price_cents, 'pickups', m.pickups, 'lost', m.lost, 'amountCents', m.cents
      )
      from months m join public.subscriptions s on s.id = m.subscription_id
      order by s.last_name, s.address, s.id, m.month limit p_limit offset p_offset
    )
  )
  from months
$$;

revoke all on function public.preview_storm_credits from public, anon, authenticated;
grant execute on function public.preview_storm_credits to service_role;

create function private.take_into_storms(p_area_id uuid) returns void
language sql security definer set search_path = ''
as $$
  select private.require_permission('settings');
  select private.lock_closures();
  insert into public.closures (storm_id, starts_on, reopens_on, area_ids, message, created_at)
  select distinct on (storm_id) storm_id, starts_on, reopens_on, array[p_area_id], message, c.created_at
  from public.closures c join public.storms s on s.id = storm_id
  where is_island_wide and closed_through >= greatest(starts_on, private.today())
  order by storm_id, closed_through desc;
$$;

comment on function private.take_into_storms is 'A new area is closed by a storm over the whole island, like the last of its areas to reopen.';
revoke all on function private.take_into_storms from public, anon, authenticated;
grant execute on function private.take_into_storms to authenticated;

create table public.storm_credits (
  subscription_id uuid not null references public.subscriptions (id),
  date date not null,
  storm_id uuid not null references public.storms (id),
  account_id uuid not null references public.accounts (id),
  invoice_id uuid references public.invoices (id),
  amount_cents int not null check (amount_cents > 0),
  entry_id uuid references public.entries (id),
  primary key (subscription_id, date)
);

create index on public.storm_credits (storm_id);
create index on public.storm_credits (account_id) where entry_id is null;

alter table public.storm_credits enable row level security;

create policy "The office reads the storm credits" on public.storm_credits
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.storm_credits from public, anon, authenticated;
grant select on public.storm_credits to authenticated;
grant select, insert, update (entry_id) on public.storm_credits to service_role;

comment on table public.storm_credits is 'A row for each lost pickup that the office has credited, so that none is credited twice.';
comment on column public.storm_credits.account_id is 'Whoever was billed for that day, though the property may have been sold since.';
comment on column public.storm_credits.entry_id is 'Empty for the moments until the job has posted it to the ledger.';

create function private.settle_storm_credit(p_subscription_id uuid, p_date date, p_is_collected boolean) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := format('storm credit taken back %s', p_date);
  v_credit public.storm_credits;
  v_account_id uuid := (select account_id from public.storm_credits where (subscription_id, date) = (p_subscription_id, p_date));
begin
  if v_account_id is null then
    return;
  end if;
  v_account_id := (private.lock_account(v_account_id)).id;
  select * into v_credit from public.storm_credits where (subscription_id, date) = (p_subscription_id, p_date);

  if not p_is_collected then
    perform private.waive_charge(id) from public.charges where subscription_id = p_subscription_id and once_key = v_key;
  elsif v_credit.entry_id is null then
    delete from public.storm_credits where (subscription_id, date) = (p_subscription_id, p_date);
  elsif (select reversible_cents > 0 from private.ledger where id = v_credit.entry_id) then
    insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
    values (
      v_account_id, p_subscription_id, 'extra', 'Storm credit taken back: we did collect on ' || to_char(p_date, 'FMMonth FMDD'),
      v_credit.amount_cents, v_key
    )
    on conflict (subscription_id, once_key) do update set is_waived = false, written_off_cents = 0;
  end if;
end
$$;

revoke all on function private.settle_storm_credit from public, anon, authenticated;

create policy "The office reads the storms" on public.storms
  for select to authenticated using ((select private.may('read-service')));

create function private.storm_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', s.id,
    'from', min(c.starts_on),
    'message', min(c.message),
    'holdsCards', s.holds_cards,
    'createdAt', s.created_at,
    'status', case
      when bool_and(c.closed_through < c.starts_on) then 'called-off'
      when bool_and(c.closed_through < private.today()) then 'over'
      else 'on'
    end,
    'firstDayToReopen', private.first_day_to_reopen(),
    'areas', coalesce(jsonb_agg(jsonb_build_object(
      'id', a.id, 'name', a.name, 'properties', c.affected, 'reopensOn', c.reopens_on, 'resumedOn', c.resumed_on
    ) order by a.position) filter (where a.id is not null), '[]'),
    'creditedCents', (select coalesce(sum(amount_cents), 0) from public.storm_credits where storm_id = s.id),
    'creditsWaiting', (
      select count(distinct subscription_id) from public.storm_credits where storm_id = s.id and entry_id is null
    )
  )
  from public.storms s
  join public.closures c on c.storm_id = s.id
  left join public.service_areas a on a.id = c.area_ids[1]
  where s.id = p_id group by s.id
);

revoke all on function private.storm_json from public, anon, authenticated;
grant execute on function private.storm_json to authenticated;
grant execute on function private.storm_json to service_role;

create function public.list_storms() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select coalesce(jsonb_agg(private.storm_json(id) order by created_at desc), '[]') from public.storms;
$$;

revoke all on function public.list_storms from public, anon, authenticated;
grant execute on function public.list_storms to authenticated;

create function public.count_ways_of_telling(p_ids uuid[]) returns jsonb
language sql stable set search_path = '' set statement_timeout = '30s'
as $$
  select jsonb_build_object(
    'mail', count(*) filter (where found.way = 'mail'),
    'text', count(*) filter (where found.way = 'text'),
    'call', count(*) filter (where found.way = 'call'),
    'mailsLeft', private.mails_left()
  )
  from (
    select distinct on (customer_id) customer_id, subscription_id from private.mailboxes(p_ids) order by customer_id, email is null
  ) as person,
    private.way_for(jsonb_populate_record(null::public.mail_outbox, to_jsonb(person) || '{"kind": "closure", "ruled_out": []}')) as found
$$;

comment on function public.count_ways_of_telling is 'How the people of those properties would get a notice.';
revoke all on function public.count_ways_of_telling from public, anon, authenticated;
grant execute on function public.count_ways_of_telling to service_role;

create policy "The office reads the taps" on public.taps
  for select to authenticated using ((select private.may('read-service')));

create unique index waiting_list_once on public.waiting_list (private.estate_key(estate), coalesce(email, phone)) where not is_done;

create policy "The office reads the waiting list" on public.waiting_list
  for select to authenticated using ((select private.may('requests')));

create policy "The office ticks people off" on public.waiting_list
  for update to authenticated using ((select private.may('requests')));

create policy "The office deletes people" on public.waiting_list
  for delete to authenticated using ((select private.may('requests')));

create function public.list_demand(p_is_done boolean) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('requests');
  select coalesce(jsonb_agg(jsonb_build_object(
    'estate', estate,
    'servedIn', (
      select a.name from public.service_areas a
      where a.is_active and key in (select private.estate_key(unnest(a.name || a.estates))) order by position limit 1
    ),
    'people', people
  ) order by count desc, key), '[]')
  from (
    select
      private.estate_key(estate) as key, (array_agg(estate order by created_at))[1] as estate, count(*),
      jsonb_agg(jsonb_build_object(
        'id', id, 'name', name, 'email', email, 'phone', phone, 'note', note, 'date', private.island_date(created_at)
      ) order by created_at) as people
    from public.waiting_list where is_done = p_is_done group by 1
  ) as demand;
$$;

revoke all on function public.list_demand from public, anon, authenticated;
grant execute on function public.list_demand to authenticated;

create function public.tick_off_waiting(p_id uuid, p_is_done boolean) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('requests');
  with ticked as (update public.waiting_list set is_done = p_is_done where id = p_id returning to_jsonb(id))
  select private.or_not_found((table ticked), 'name');
$$;

revoke all on function public.tick_off_waiting from public, anon, authenticated;
grant execute on function public.tick_off_waiting to authenticated;

create function public.delete_waiting(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('requests');
  with deleted as (delete from public.waiting_list where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'name');
$$;

revoke all on function public.delete_waiting from public, anon, authenticated;
grant execute on function public.delete_waiting to authenticated;

create policy "The office reads the history" on public.history
  for select to authenticated
  using ((select private.may('read-service')));

create policy "The office keeps the notes" on public.notes
  to authenticated using ((select private.may('customers')));

create or replace function public.list_notes(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('customers');
  select coalesce(jsonb_agg(private.note_json(n) order by created_at desc), '[]')
  from public.notes n where subscription_id = p_subscription_id;
$$;

create or replace function public.add_note(p_subscription_id uuid, p_body text) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('customers');
  with added as (
    insert into public.notes as n (subscription_id, body)
    select id, p_body from public.subscriptions where id = p_subscription_id and archived_at is null
    returning private.note_json(n)
  )
  select private.or_not_found((table added), 'subscription');
$$;

create or replace function public.delete_note(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('customers');
  with deleted as (delete from public.notes where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'note');
$$;

create function private.business_file_names() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('import');
  select jsonb_agg(name order by name) from private.business_files;
$$;

revoke all on function private.business_file_names from public, anon, authenticated;
grant execute on function private.business_file_names to authenticated;

create function public.list_business_files() returns jsonb
language sql stable set search_path = ''
as $$ select private.business_file_names() $$;

revoke all on function public.list_business_files from public, anon, authenticated;
grant execute on function public.list_business_files to authenticated;

create function public.get_first_steps() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('settings');
  with customers as not materialized (
    select id, area_id, status from public.subscriptions where archived_at is null and not is_unpaid_checkout
  ),
  steps (place, step, is_done) as (
    values
      (1, 'details', exists (select from public.history where subject = 'settings' and action = 'update')),
      -- Whoever has put customers on the plans as they came has accepted them.
      (2, 'plans', exists (table customers) or exists (select from public.history where subject = 'pricing_plans' and actor_id is not null)),
      (3, 'customers', exists (table customers)),
      (4, 'drivers', exists (select from public.service_areas where driver_id is not null)),
      (5, 'invitations', exists (table customers) and (
        exists (select from public.invitations) or not exists (select from private.uninvited where is_live)
      ))
  )
  select case
    when exists (
      select from public.subscriptions
      where archived_at is null and not is_unpaid_checkout and created_at < (select private.now() - interval '30 days')
    ) then '[]'::jsonb
    else (
      select case when bool_and(is_done) then '[]' else jsonb_agg(jsonb_build_object('step', step, 'isDone', is_done) order by place) end
      from steps
    )
  end;
$$;

revoke all on function public.get_first_steps from public, anon, authenticated;
grant execute on function public.get_first_steps to authenticated;

create policy "Whoever imports sees the imports" on public.imports
  for select to authenticated using ((select private.may('import')));

create view private.import_values with (security_invoker) as
select s.id, jsonb_build_object(
  'firstName', s.first_name, 'lastName', s.last_name, 'email', c.email, 'phone', s.phone,
  'address', s.address, 'estate', d.estate, 'villaName', d.villa_name, 'gateCode', d.gate_code,
  'directions', d.directions, 'binLocation', d.bin_location, 'instructions', d.instructions,
  'areaId', s.area_id,
  'pickupDays', private.pickup_days(r.own_days, area.pickup_days, items.per_week),
  'prices', items.prices,
  'mailingAddress', a.mailing_address, 'dueDays', a.due_days
) as json
from public.subscriptions s
join public.customers c on c.id = s.customer_id
join public.accounts a on a.id = s.account_id
join public.service_addresses d on d.subscription_id = s.id
join public.route_stops r on r.subscription_id = s.id
left join public.service_areas area on area.id = s.area_id
cross join lateral (
  select jsonb_object_agg(plan_id, price_cents) as prices, max(pickups_per_week) as per_week
  from public.subscription_items where subscription_id = s.id and ends_on is null
) as items;

revoke all on private.import_values from public, anon, authenticated;
comment on view private.import_values is 'What a later import can change of a property.';

create function private.last_imports() returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('import');
  select coalesce(jsonb_agg(private.import_json(i) order by position desc), '[]')
  from public.imports i where id in (select id from public.imports order by position desc limit 10);
$$;

revoke all on function private.last_imports from public, anon, authenticated;
grant execute on function private.last_imports to authenticated;

create function public.list_imports() returns jsonb
language sql stable set search_path = ''
as $$ select private.last_imports() $$;

revoke all on function public.list_imports from public, anon, authenticated;
grant execute on function public.list_imports to authenticated;

create function private.person(p_customer_id uuid, p_subscription_id uuid, out name text, out phone text)
language sql stable set search_path = ''
as $$
  with known as (
    select first_name, last_name, phone, id = p_subscription_id as is_near from public.subscriptions where customer_id = p_customer_id
    union all
    select k.first_name, k.last_name, k.phone, k.account_id = (select account_id from public.subscriptions where id = p_subscription_id)
    from public.contacts k where k.customer_id = p_customer_id
  )
  select btrim(first_name || ' ' || last_name), coalesce(phone, (select text_phone from public.contact_ways where id = p_customer_id))
  from known order by phone is null, is_near desc nulls last limit 1
$$;

comment on function private.person is 'A customer''s name and phone, as that property or its account has them.';
revoke all on function private.person from public, anon, authenticated;
grant execute on function private.person to authenticated, service_role;

create function private.call_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', m.id, 'kind', kind, 'payload', payload, 'subject', subject, 'name', coalesce(person.name, 'A former contact'),
    'phone', person.phone, 'subscriptionId', m.subscription_id, 'address', s.address, 'passedOnFor', passed_on_for,
    'createdAt', m.created_at, 'expiresAt', expires_at, 'isTold', m.status = 'sent', 'calledAt', called_at, 'calledBy', called_by,
    'note', call_note
  )
  from public.mail_outbox m left join public.subscriptions s on s.id = m.subscription_id
  cross join private.person(m.customer_id, m.subscription_id) as person
  where m.id = p_id
);

revoke all on function private.call_json from public, anon, authenticated;
grant execute on function private.call_json to service_role;

create function private.page_of_calls(p_is_told boolean, p_limit int, p_offset int) returns jsonb
language sql stable security definer set search_path = ''
as $$
  select private.require_permission('messages');
  with matching as (select id, called_at, expires_at, position from private.calls where (status = 'sent') = p_is_told)
  select jsonb_build_object('total', (select count(*) from matching), 'site', public.get_site(), 'rows', array(
    select private.call_json(id) from (
      select id from matching
      order by case when p_is_told then called_at end desc, expires_at, position limit p_limit offset p_offset
    ) as page
  ));
$$;

comment on function private.page_of_calls is 'A security definer, since whoever calls must be given what to say.';
revoke all on function private.page_of_calls from public, anon, authenticated;
grant execute on function private.page_of_calls to authenticated;

create function public.list_calls(p_is_told boolean default false, p_limit int default 50, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
return private.page_of_calls(p_is_told, p_limit, p_offset);

revoke all on function public.list_calls from public, anon, authenticated;
grant execute on function public.list_calls to authenticated;

create function private.ways_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', c.id, 'email', c.email, 'name', coalesce(person.name, ''), 'phone', person.phone,
    'firstWay', coalesce(w.first_way, 'mail'), 'textPhone', w.text_phone, 'agreedAt', w.agreed_at, 'agreedBy', w.agreed_by,
    'wantsNews', coalesce(w.wants_news, true), 'consentWords', private.consent_words(),
    'mailProblem', (select jsonb_build_object('reason', reason, 'detail', detail, 'since', since) from public.dead_ends where address = c.email),
    'textProblem', (select jsonb_build_object('reason', reason, 'detail', detail, 'since', since) from public.dead_ends where address = w.text_phone)
  )
  from public.customers c left join public.contact_ways w using (id) cross join private.person(c.id, null) as person
  where c.id = p_id
);

revoke all on function private.ways_json from public, anon, authenticated;
grant execute on function private.ways_json to authenticated;

create function private.own_ways() returns jsonb
language sql stable security definer set search_path = ''
return private.ways_json(private.require_customer());

revoke all on function private.own_ways from public, anon, authenticated;
grant execute on function private.own_ways to authenticated;

create function public.get_own_ways() returns jsonb
language sql stable set search_path = ''
return private.own_ways();

revoke all on function public.get_own_ways from public, anon, authenticated;
grant execute on function public.get_own_ways to authenticated;

create function public.list_ways(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select to_jsonb(array(
    select private.ways_json(id)
    from private.people_of(coalesce(p_account_id, (select account_id from public.subscriptions where id = p_subscription_id)))
    where p_subscription_id is null or details ->> 'role' = 'billing' or details -> 'subscriptionIds' ? p_subscription_id::text
    order by place
  ));
$$;

revoke all on function public.list_ways from public, anon, authenticated;
grant execute on function public.list_ways to authenticated;

create function private.change_ways(p_id uuid, p_changes jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := coalesce(p_id, private.customer_id());
  v_old public.contact_ways;
  v_new public.contact_ways;
begin
  perform case when p_id is null then private.require_customer() else private.require_permission('customers') end;
  perform private.or_not_found(private.ways_json(v_id), 'contact');
  insert into public.contact_ways (id) values (v_id) on conflict do nothing;
  select * into v_old from public.contact_ways where id = v_id for update;
  v_new := jsonb_populate_record(v_old, private.as_columns(p_changes));

  if v_new.text_phone is null and p_changes ->> 'firstWay' = 'text' then
    perform private.refuse(400, 'invalid_input', 'Texts need a mobile number, and consent.', 'textPhone');
  end if;
  update public.contact_ways
  set first_way = case when v_new.first_way = 'text' and v_new.text_phone is null then 'mail' else v_new.first_way end, wants_news = v_new.wants_news
  where id = v_id;

  if v_new.text_phone is distinct from v_old.text_phone then
    update public.contact_ways
    set (text_phone, agreed_at, agreed_by, agreed_to) = (
      select v_new.text_phone, private.now(), (private.actor()).name, private.consent_words() where v_new.text_phone is not null
    )
    where id = v_id;
    -- Few a day, or the form would send texts to any number of strangers.
    perform private.tell(
      'texts-agreed', gen_random_uuid()::text, v_id, (select min(id::text)::uuid from unnest(private.subscription_ids_of(v_id)) as id), '{}',
      p_topic => 'texts', p_ruled_out => '{mail,call}'
    )
    where (
      select count(*) from public.mail_outbox
      where customer_id = v_id and topic = 'texts' and created_at > private.now() - interval '1 day'
    ) < 3;
  end if;

  perform private.drop_notices(array(select id from public.mail_outbox where customer_id = v_id and kind = 'news' and not v_new.wants_news));
  perform private.address_again(array(select id from public.mail_outbox where customer_id = v_id and status = 'queued'));
  return private.ways_json(v_id);
end
$$;

comment on function private.change_ways is 'The office changes a contact''s. With no id, a customer changes their own.';
revoke all on function private.change_ways from public, anon, authenticated;
grant execute on function private.change_ways to authenticated;

create function public.set_ways(p_changes jsonb, p_id uuid default null) returns jsonb
language sql set search_path = ''
return private.change_ways(p_id, p_changes);

revoke all on function public.set_ways from public, anon, authenticated;
grant execute on function public.set_ways to authenticated;

create policy "Ways are seen by the office and by the person" on public.contact_ways
  for select to authenticated using ((select private.may('read-books')) or id = (select private.customer_id()));

create policy "The office sees which addresses take nothing" on public.dead_ends
  for select to authenticated using ((select private.may('read-books')));

create function public.list_bounces() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(jsonb_build_object(
    'email', d.address, 'name', person.name, 'accountId', used.account_id, 'reason', reason, 'since', since
  ) order by since desc, d.address), '[]')
  from public.dead_ends d
  join public.customers c on c.email = d.address
  cross join private.person(c.id, null) as person
  cross join lateral (
    select account_id from public.subscriptions s
    where s.archived_at is null and s.status <> 'cancelled'
      and (s.customer_id = c.id or s.account_id in (select account_id from public.contacts where customer_id = c.id))
    limit 1
  ) as used;
$$;

comment on function public.list_bounces is 'The addresses that take no mail, and that a present customer still has.';
revoke all on function public.list_bounces from public, anon, authenticated;
grant execute on function public.list_bounces to authenticated;

create policy "The office reads the mail allowance" on public.mail_allowance
  for select to authenticated using ((select private.may('messages')));

create function public.get_mail_allowance() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('messages');
  select jsonb_build_object('perDay', per_day, 'keptForSignIn', coalesce(kept_for_sign_in, 20), 'left', private.mails_left())
  from (select) as one left join public.mail_allowance on true;
$$;

revoke all on function public.get_mail_allowance from public, anon, authenticated;
grant execute on function public.get_mail_allowance to authenticated;

create policy "The office reads the delivery log" on public.mail_outbox
  for select to authenticated using ((select private.may('messages')));

create policy "The office reads what it wrote" on public.mailings
  for select to authenticated using ((select private.may('messages')));

create function private.readers_of(p_mailing public.mailings)
returns table (customer_id uuid, subscription_id uuid, email text, wants_it boolean, ruled_out public.way[])
language sql stable set search_path = ''
as $$
  select distinct on (m.customer_id)
    m.customer_id, m.subscription_id, m.email, not p_mailing.is_news or coalesce(w.wants_news, true),
    case when p_mailing.is_news then '{text,call}' else '{}' end::public.way[]
  from private.mailboxes(array(
    select id from public.subscriptions s
    where coalesce(id = any (p_mailing.subscription_ids), status = 'active') and not is_unpaid_checkout
      and (p_mailing.area_ids is null or area_id = any (p_mailing.area_ids))
      and (p_mailing.weekday is null or exists (
        select from public.route_periods p
        where p.subscription_id = s.id and p_mailing.weekday = any (p.weekdays)
          and daterange(p.starts_on, p.ends_on + 1) @> greatest(s.start_date, (select private.today()))
      ))
  )) m
  left join public.contact_ways w on w.id = m.customer_id
  order by m.customer_id, m.email is null, m.subscription_id
$$;

comment on function private.readers_of is 'Each person once, however many of the chosen properties they see.';
revoke all on function private.readers_of from public, anon, authenticated;
grant execute on function private.readers_of to service_role;

create function public.stop_mailing(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  update public.mailings set stopped_at = private.now() where id = p_id and stopped_at is null;
  select private.drop_topic('mailing ' || p_id);
  select private.or_not_found(private.mailing_json(p_id), 'message');
$$;

revoke all on function public.stop_mailing from public, anon, authenticated;
grant execute on function public.stop_mailing to service_role;

create function public.list_mailings(p_limit int default 20, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('messages');
  select jsonb_build_object('total', (select count(*) from public.mailings), 'rows', array(
    select private.mailing_json(id) from (select id from public.mailings order by position desc limit p_limit offset p_offset) as page
  ));
$$;

revoke all on function public.list_mailings from public, anon, authenticated;
grant execute on function public.list_mailings to authenticated;

create function private.texting_hours(p_phone text) returns tstzrange
language sql stable set search_path = ''
return (
  select tstzrange(private.island_instant(day, case when p_phone ~ '^\+1(340|787|939)' then 8 else 12 end), private.island_instant(day, 21))
  from private.island_date(private.now() + interval '3 hours') as day
);

comment on function private.texting_hours is
  'The present or next hours in which a number may be texted: 8 AM to 9 PM. One from elsewhere waits for noon, which is 8 AM in California.';
revoke all on function private.texting_hours from public, anon, authenticated;
grant execute on function private.texting_hours to service_role;

create function public.record_text_reply(p_id text, p_phone text, p_body text, p_stops boolean, p_starts boolean) returns void
language sql set search_path = ''
as $$
  select private.mark_dead_end(p_phone, 'stopped', null) where p_stops;
  delete from public.dead_ends where address = p_phone and p_starts;

  -- "Please don't text me" must be honoured too, so a person reads all the rest.
  select private.queue_mail('text-received', p_id, s.email, null, jsonb_build_object(
    'phone', p_phone, 'body', p_body, 'name', (private.person(w.id, null)).name
  ))
  from public.settings s, (select id from public.contact_ways where text_phone = p_phone limit 1) as w
  where not p_stops and not p_starts;
$$;

revoke all on function public.record_text_reply from public, anon, authenticated;
grant execute on function public.record_text_reply to service_role;

create policy "Bookings are seen with their subscription" on public.bookings
  for select to authenticated
  using (
    (select private.may('read-service'))
    or (subscription_id in (select private.own_subscription_ids()) and id not in (select private.former_owners_request_ids()))
  );

create function private.bookings_seen(p_subscription_id uuid, p_date date, p_at timestamptz, p_listed jsonb) returns uuid[]
language sql stable set search_path = ''
as $$
  select coalesce(array_agg(distinct id), '{}')
  from (
    select b.id, b.date, r.pickup_date, b.booked_at, 'infinity'::timestamptz as moved_at
    from public.bookings b left join public.requests r using (id) where b.subscription_id = p_subscription_id
    union all
    select r.id, m.date, m.pickup_date, m.booked_at, m.moved_at
    from private.rebookings m join public.requests r on r.id = m.request_id where r.subscription_id = p_subscription_id
  ) as booked
  where case
    when jsonb_typeof(p_listed) = 'array' then p_listed ? id::text and date <= p_date
    else p_date in (date, pickup_date) and private.list_as_of(p_date, p_at) between booked_at and moved_at
  end
$$;

comment on function private.bookings_seen is
  'The bookings that were on the list of whoever marked a stop. If the tap lists none, as in release 0.1.0, those that stood for that day when the list was last fetched.';
revoke all on function private.bookings_seen from public, anon, authenticated;

create policy "A photo is seen with its pickup, and by whoever took it" on storage.objects
  for select to authenticated
  using (
    bucket_id = 'pickup-photos'
    and exists (
      select from private.photo_stop(name) as stop
      where (
        private.may_record(stop.subscription_id, stop.date) and (owner_id = (select auth.uid())::text or (select private.may('dispatch')))
      ) or exists (
        select from public.pickups p
        where (p.subscription_id, p.date, p.photo_id) = (stop.subscription_id, stop.date, stop.photo_id)
      )
    )
  );

create policy "A pickup is seen by its customer and the office" on public.pickups
  for select to authenticated
  using (
    (select private.may('read-service'))
    or (
      subscription_id in (select private.own_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(date + 1))
    )
  );

create or replace function public.get_pickup_facts(p_subscription_id uuid, p_from date) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.or_not_found(
    (
      select private.schedule_facts(array[id], p_from, null)
      from public.subscriptions where id = p_subscription_id and archived_at is null
    ),
    'subscription'
  );
$$;

create policy "The office reads every plan, others the active ones" on public.pricing_plans
  for select to authenticated using ((is_active and not is_office_only) or (select private.may('read-books')));

create policy "Admins add plans" on public.pricing_plans
  for insert to authenticated with check ((select private.may('prices')));

create policy "Admins edit plans" on public.pricing_plans
  for update to authenticated using ((select private.may('prices')));

create or replace function public.list_all_plans() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select public.list_plans();
$$;

create or replace function public.create_plan(p_fields jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  insert into public.pricing_plans as p
    (name, tagline, price, features, pickups_per_week, is_popular, is_active, every_weeks, pickup_price, is_office_only)
  select
    name, tagline, price, features,
    coalesce(pickups_per_week, 1), coalesce(is_popular, false), coalesce(is_active, true),
    coalesce(every_weeks, 1), pickup_price, coalesce(is_office_only, false)
  from jsonb_populate_record(null::public.pricing_plans, private.as_columns(p_fields))
  returning private.plan_json(p);
$$;

create or replace function public.update_plan(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  with updated as (
    update public.pricing_plans as p
    set (name, tagline, price, features, pickups_per_week, is_popular, is_active, every_weeks, pickup_price, is_office_only) = (
      select name, tagline, price, features, pickups_per_week, is_popular, is_active, every_weeks, pickup_price, is_office_only
      from jsonb_populate_record(p, private.as_columns(p_changes))
    )
    where id = p_id
    returning private.plan_json(p)
  )
  select private.or_not_found((table updated), 'plan');
$$;

create function public.order_plans(p_ids uuid[]) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  select private.refuse(400, 'invalid_input', 'One of those plans was not found.', 'planIds')
  where not p_ids <@ array(select id from public.pricing_plans);
  update public.pricing_plans set position = array_position(p_ids, id) where position is distinct from array_position(p_ids, id);
  select public.list_plans();
$$;

revoke all on function public.order_plans from public, anon, authenticated;
grant execute on function public.order_plans to authenticated;

create policy "The office sees whether jobs run" on public.job_runs
  for select to authenticated using ((select private.may('read-books')));

create or replace function public.take_allowance(p_key text, p_limit int, p_seconds int) returns jsonb
language sql set search_path = ''
as $$
  insert into private.rate_limits as r (key, used, resets_at)
  values (private.hash_of(p_key), 1, now() + make_interval(secs => p_seconds))
  on conflict (key) do update set
    used = case when r.resets_at <= now() then 1 else r.used + 1 end,
    resets_at = case when r.resets_at <= now() then excluded.resets_at else r.resets_at end
  returning to_jsonb(
    case when used <= p_limit then 0 else ceil(extract(epoch from resets_at - now()))::int end
  )
$$;

create or replace function public.reset_allowance(p_key text) returns void
language sql set search_path = ''
as $$ delete from private.rate_limits where key = private.hash_of(p_key) $$;

create table public.code_uses (
  subscription_id uuid primary key references public.subscriptions (id),
  promotion_id uuid references public.promotions (id),
  referrer_id uuid references public.accounts (id),
  code text not null,
  amount_cents int not null check (amount_cents >= 0),
  given_at timestamptz,
  entry_id uuid unique references public.entries (id),
  reward_cents int check (reward_cents > 0),
  reward_entry_id uuid unique references public.entries (id),
  created_at timestamptz not null default private.now(),
  check (num_nonnulls(promotion_id, referrer_id) = 1)
);

create index on public.code_uses (promotion_id);
create index on public.code_uses (referrer_id);
create index code_uses_to_reward on public.code_uses (given_at) where reward_cents is not null and reward_entry_id is null;

alter table public.code_uses enable row level security;

create policy "The office sees who used a code" on public.code_uses
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.code_uses from public, anon, authenticated;
grant select on public.code_uses to authenticated;
grant select, insert, update (given_at, entry_id, reward_entry_id), delete on public.code_uses to service_role;

comment on table public.code_uses is 'A promotion or referral code on a signup, with the amounts as they stood then.';
comment on column public.code_uses.given_at is 'When the signup became active. Until then the use is only held.';
comment on column public.code_uses.entry_id is 'The credit to the account that signed up. Empty if the amount is none.';
comment on column public.code_uses.reward_cents is 'For the referrer. Empty where the friend was already a customer.';

create view private.standing_uses with (security_invoker) as
select
  u.*, s.customer_id, s.address, s.phone, coalesce(l.account_id, s.account_id) as account_id,
  coalesce(l.reversible_cents, 0) as given_cents
from public.code_uses u
join public.subscriptions s on s.id = u.subscription_id
left join private.ledger l on l.id = u.entry_id
where u.given_at is not null or (
  s.status = 'pending' and s.archived_at is null and not s.is_checkout_expired
  and (s.is_unpaid_checkout or s.created_at > private.now() - interval '7 days')
);

revoke all on private.standing_uses from public, anon, authenticated;
grant select on private.standing_uses to authenticated, service_role;
comment on view private.standing_uses is
  'The uses that count against a limit: those given, and those held by a signup that has not lapsed. So one that is abandoned lets go by itself.';

create function public.list_code_uses(p_promotion_id uuid default null, p_limit int default 20, p_offset int default 0)
returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with matching as (select * from private.standing_uses where p_promotion_id is null or promotion_id = p_promotion_id)
  select jsonb_build_object('total', (select count(*) from matching), 'rows', array(
    select jsonb_build_object(
      'subscriptionId', u.subscription_id,
      'accountId', a.id,
      'name', a.name,
      'code', u.code,
      'date', private.island_date(coalesce(u.given_at, u.created_at)),
      'amountCents', case when u.given_at is null then u.amount_cents else u.given_cents end,
      'isHeld', u.given_at is null,
      'referral', (
        select jsonb_build_object(
          'accountId', r.id, 'name', r.name, 'rewardCents', u.reward_cents, 'isRewarded', u.reward_entry_id is not null
        )
        from public.accounts r where r.id = private.present_account_id(u.referrer_id)
      )
    )
    from (select * from matching order by created_at desc, subscription_id limit p_limit offset p_offset) as u
    join public.accounts a on a.id = u.account_id
    order by u.created_at desc, u.subscription_id
  ));
$$;

revoke all on function public.list_code_uses from public, anon, authenticated;
grant execute on function public.list_code_uses to authenticated;

create policy "The office reads the codes" on public.promotions
  for select to authenticated using ((select private.may('read-books')));

create policy "Admins make codes" on public.promotions
  for insert to authenticated with check ((select private.may('prices')));

create policy "Admins end a code, for good" on public.promotions
  for update to authenticated using ((select private.may('prices')) and ended_at is null) with check (ended_at is not null);

create function private.promotion_json(p_promotion public.promotions) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', p_promotion.id,
    'code', p_promotion.code,
    'amountCents', p_promotion.amount_cents,
    'percent', p_promotion.percent,
    'startsOn', p_promotion.starts_on,
    'endsOn', p_promotion.ends_on,
    'mostUses', p_promotion.most_uses,
    'uses', count(*) filter (where given_at is not null),
    'held', count(*) filter (where given_at is null),
    'givenCents', coalesce(sum(given_cents), 0),
    'status', case
      when p_promotion.ended_at is not null then 'ended'
      when p_promotion.ends_on < private.today() then 'expired'
      when count(*) filter (where given_at is not null) >= p_promotion.most_uses then 'used-up'
      when p_promotion.starts_on > private.today() then 'coming'
      else 'running'
    end
  )
  from private.standing_uses where promotion_id = p_promotion.id
);

revoke all on function private.promotion_json from public, anon, authenticated;
grant execute on function private.promotion_json to authenticated;

create function public.list_promotions() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(private.promotion_json(p) order by ended_at is not null, created_at desc, code), '[]')
  from public.promotions p;
$$;

revoke all on function public.list_promotions from public, anon, authenticated;
grant execute on function public.list_promotions to authenticated;

create function public.end_promotion(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  update public.promotions set ended_at = private.now() where id = p_id;
  select private.or_not_found((select private.promotion_json(p) from public.promotions p where id = p_id), 'code');
$$;

comment on function public.end_promotion is 'A signup that already holds the code keeps what it was quoted.';
revoke all on function public.end_promotion from public, anon, authenticated;
grant execute on function public.end_promotion to authenticated;

create function private.lock_code(p_use public.code_uses) returns void
language sql set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('code ' || coalesce(p_use.promotion_id::text, 'referral'), 0))
$$;

comment on function private.lock_code is
  'Taken before uses are counted, so that racing signups cannot pass a limit. Referrals share one lock, since a person may use only one of them all.';
revoke all on function private.lock_code from public, anon, authenticated;
grant execute on function private.lock_code to service_role;

create function private.credit_name(p_use public.code_uses) returns text
language sql immutable set search_path = ''
return case when p_use.promotion_id is null then 'Referred by a friend' else 'Promotion code ' || p_use.code end;

revoke all on function private.credit_name from public, anon, authenticated;
grant execute on function private.credit_name to service_role;

create function private.hold_code(p_signup public.subscriptions, p_is_visitor boolean) returns void
language plpgsql set search_path = ''
as $$
declare
  v_credit jsonb := p_signup.quote -> 'credit';
  v_use public.code_uses := private.find_code(v_credit ->> 'code');
  v_problem text;
begin
  perform private.lock_code(v_use);
  v_problem := coalesce(
    private.code_problem(v_use),
    case when p_is_visitor then private.visitor_problem(v_use, p_signup) else private.user_problem(v_use, p_signup) end
  );
  if v_problem is null and (select count(*) from private.rival_uses(v_use)) >= private.most_uses(v_use) then
    v_problem := 'Another signup is holding that code''s last use. Please try again later, or go on without the code.';
  end if;
  perform private.refuse(409, 'code_refused', v_problem, 'promoCode') where v_problem is not null;

  insert into public.code_uses (subscription_id, promotion_id, referrer_id, code, amount_cents, reward_cents)
  values (
    p_signup.id, v_use.promotion_id, v_use.referrer_id, v_use.code,
    (v_credit ->> 'todayCents')::int + (v_credit ->> 'laterCents')::int,
    -- Refusing the code to a customer would show any visitor who is one. Their friend just earns nothing.
    (select reward_cents from public.referral_terms where v_use.referrer_id is not null and not private.is_established(p_signup.customer_id))
  );
end
$$;

comment on function private.hold_code is 'Keeps one use of the quote''s code for a new signup, or refuses the signup.';
revoke all on function private.hold_code from public, anon, authenticated;
grant execute on function private.hold_code to service_role;

create function private.give_code_credit(p_subscription public.subscriptions) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_use public.code_uses := (select u from public.code_uses u where subscription_id = p_subscription.id and given_at is null);
begin
  if v_use.subscription_id is null then
    return null;
  end if;

  perform private.lock_code(v_use);
  -- The office can accept a signup that has lapsed. It then gets the credit only if no limit is passed.
  if not exists (select from private.standing_uses where subscription_id = p_subscription.id) and (
    (select count(*) from private.rival_uses(v_use)) >= private.most_uses(v_use)
    or private.user_problem(v_use, p_subscription) is not null
  ) then
    delete from public.code_uses where subscription_id = p_subscription.id;
    return null;
  end if;

  if v_use.amount_cents > 0 then
    v_use.entry_id := private.post_credit(
      p_subscription.account_id, v_use.amount_cents,
      case when v_use.promotion_id is null then 'referral' else 'promotion' end::public.entry_reason,
      private.credit_name(v_use), p_once_key => 'code:' || p_subscription.id
    );
  end if;
  update public.code_uses set given_at = private.now(), entry_id = v_use.entry_id where subscription_id = p_subscription.id;
  return v_use.entry_id;
end
$$;

comment on function private.give_code_credit is
  'Posts the credit as a signup becomes active, before its first statement. The caller holds the account''s lock, and applies the money.';
revoke all on function private.give_code_credit from public, anon, authenticated;
grant execute on function private.give_code_credit to service_role;

create policy "The office reads the terms of referrals" on public.referral_terms
  for select to authenticated using ((select private.may('read-books')));

create policy "Admins begin referrals" on public.referral_terms
  for insert to authenticated with check ((select private.may('prices')));

create policy "Admins change the terms of referrals" on public.referral_terms
  for update to authenticated using ((select private.may('prices')));

create function public.get_referral_terms() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('rewardCents', reward_cents, 'friendCents', coalesce(friend_cents, 0), 'mostAYear', coalesce(most_a_year, 10))
  from (select) as always left join public.referral_terms on true;
$$;

revoke all on function public.get_referral_terms from public, anon, authenticated;
grant execute on function public.get_referral_terms to authenticated;

create function public.set_referral_terms(p_reward_cents int, p_friend_cents int, p_most_a_year int) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  insert into public.referral_terms (reward_cents, friend_cents, most_a_year) values (p_reward_cents, p_friend_cents, p_most_a_year)
  on conflict (id) do update
  set reward_cents = excluded.reward_cents, friend_cents = excluded.friend_cents, most_a_year = excluded.most_a_year;
  select public.get_referral_terms();
$$;

revoke all on function public.set_referral_terms from public, anon, authenticated;
grant execute on function public.set_referral_terms to authenticated;

create or replace function public.get_feed_facts(p_token uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(
    (
      select private.schedule_facts(own.ids, since, null) || private.contacts(own.ids)
        || jsonb_build_object(
          'from', since, 'businessName', (select business_name from public.settings),
          'formerOwnersDays', private.former_owners_days(r.customer_id, own.ids, since)
        )
      from public.reminder_settings r,
        cast(private.today() - 28 as date) as since,
        lateral (
          select coalesce(array_agg(id), '{}') as ids from public.subscriptions
          where id = any (private.subscription_ids_of(r.customer_id)) and is_confirmed and archived_at is null
        ) as own
      where r.calendar_token = p_token
    ),
    'calendar'
  )
$$;

create or replace function public.queue_reminders(p_date date, p_customer_ids uuid[], p_mails jsonb) returns void
language sql set search_path = ''
as $$
  with fresh as (
    insert into private.reminded as told (customer_id, subscription_id, date)
    select customer_id, (property ->> 'subscriptionId')::uuid, p_date
    from private.per_mailbox(p_mails) m join public.reminder_settings r using (customer_id), jsonb_array_elements(properties) as property
    where r.by_email and customer_id in (select unnest(p_customer_ids))
    order by 1, 2
    on conflict (customer_id, subscription_id) do update set date = excluded.date where told.date < excluded.date
    returning customer_id, subscription_id::text
  ),
  news as (
    select customer_id, array_agg(subscription_id) as ids from fresh group by customer_id
  )
  select private.tell(
    'pickup-reminder', concat_ws(' ', m.customer_id, p_date, case when later.is_second then ids[1] end), m.customer_id, m.subscription_id,
    jsonb_build_object(
      'date', p_date, 'firstName', m.first_name, 'token', r.unsubscribe_token,
      'properties', array(select property from jsonb_array_elements(properties) as property where property ->> 'subscriptionId' = any (ids))
    ),
    private.island_instant(p_date, 12)
  )
  from private.per_mailbox(p_mails) m join news using (customer_id) join public.reminder_settings r using (customer_id)
  cross join lateral (
    select exists (select from private.reminded told where told.customer_id = m.customer_id and date = p_date) as is_second
  ) as later;

  update public.reminder_settings set reminded_for = p_date where customer_id = any (p_customer_ids);
$$;

create view private.sold_lines with (security_invoker) as
select e.booked_on, l.invoice_id, l.kind, l.description, l.amount_cents
from public.entries e join public.invoice_lines l on l.invoice_id = e.id
where e.kind = 'invoice' and e.reason is null;

comment on view private.sold_lines is 'The lines of the invoices that are sales, by the day on which they were booked.';
revoke all on private.sold_lines from public, anon, authenticated;
grant select on private.sold_lines to authenticated;

create view private.banked with (security_invoker) as
select e.booked_on, d.number, d.received_on, e.kind, -e.amount_cents as amount_cents
from public.entries e
join public.deposit_payments p on p.entry_id = coalesce(e.corrects_id, e.id)
join public.deposits d on d.id = p.deposit_id
where e.method is not null and (e.kind = 'payment' or e.reason = 'slip');

comment on view private.banked is
  'What went into each deposit. A mistake comes out on the day it is corrected, so that a closed month stays as it was.';
revoke all on private.banked from public, anon, authenticated;
grant select on private.banked to authenticated;

create policy "The office reads cancellations" on public.cancellations
  for select to authenticated using ((select private.may('read-books')));

create or replace function public.get_dashboard_stats() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with active as (select id from public.subscriptions where status = 'active' and archived_at is null)
  select jsonb_build_object(
    'activeSubscriptions', (select count(*) from active),
    'monthlyRevenue', (
      select round(coalesce(sum(price_cents), 0) / 100.0, 2)
      from private.current_items where subscription_id in (table active)
    ),
    'newSignups', (
      select count(*) from private.signups
      where created_at > (select private.now() - interval '30 days')
    ),
    'serviceAreas', (select count(*) from public.service_areas where is_active)
  );
$$;

-- The planner expects a thousand months, and would spend half a second compiling for them.
create or replace function public.get_dashboard_months() returns jsonb
language sql stable set search_path = '' set jit = off
as $$
  select private.require_permission('read-books');
  select jsonb_agg(jsonb_build_object(
    'month', first::date,
    'signups', (
      select count(*) from private.signups
      where created_at >= first at time zone 'America/St_Thomas'
        and created_at < next at time zone 'America/St_Thomas'
    ),
    'revenueCents', (
      select coalesce(-sum(amount_cents), 0) from public.entries
      where method is not null and booked_on >= first::date and booked_on < next::date
    )
  ) order by first)
  from date_trunc('month', private.today()::timestamp) as this_month,
    generate_series(this_month - interval '11 months', this_month, '1 month') as first,
    lateral (select first + interval '1 month') as following (next);
$$;

-- Each export is a view that is read a page at a time in order of (day, key), so an index must give
-- that order. Its cells are in the order of the headings in modules/reports/export-file.ts.
create view private.export_subscriptions with (security_invoker) as
select s.start_date as day, s.id as key, array[
  s.id::text, s.first_name, s.last_name, c.email, s.phone, s.address, a.name,
  items.names, round(items.cents / 100.0, 2)::text, s.start_date::text,
  s.status::text, d.instructions, s.end_date::text, account.billing_method::text, payment.payment_status, account.number::text
] as cells
from public.subscriptions s
left join public.customers c on c.id = s.customer_id
left join public.accounts account on account.id = s.account_id
left join public.service_addresses d on d.subscription_id = s.id
left join private.payment_statuses payment on payment.id = s.id
left join public.service_areas a on a.id = s.area_id
left join lateral (
  select string_agg(plan_name, ', ' order by price_cents, plan_name) as names, sum(price_cents) as cents
  from private.current_items where subscription_id = s.id
) as items on true
where s.archived_at is null;

revoke all on private.export_subscriptions from public, anon, authenticated;
grant select on private.export_subscriptions to authenticated;

create view private.export_invoices with (security_invoker) as
select i.issued_on as day, i.number as key, array[
  i.number::text, i.issued_on::text, i.due_on::text, i.name, i.address,
  -- A voided invoice counts for nothing in a sum of the column.
  round(case when applied.is_void then 0 else i.total_cents end / 100.0, 2)::text,
  round(applied.paid_cents / 100.0, 2)::text,
  case when applied.is_void then 'void' when applied.paid_cents + applied.credited_cents < i.total_cents then 'open' else 'paid' end,
  i.subscription_id::text,
  round(case when applied.is_void then 0 else applied.credited_cents end / 100.0, 2)::text,
  round(case when applied.is_void then i.total_cents else 0 end / 100.0, 2)::text,
  a.number::text
] as cells
from public.invoices i
left join public.accounts a on a.id = i.account_id
cross join lateral (
  select
    coalesce(sum(p.amount_cents) filter (where e.kind = 'payment'), 0) as paid_cents,
    coalesce(sum(p.amount_cents) filter (where e.kind = 'credit'), 0) as credited_cents,
    bool_or(e.reason = 'void') as is_void
  from public.applications p join public.entries e on e.id = p.source_id where p.target_id = i.id
) as applied
-- An opening balance is no sale.
where (select reason is null from public.entries where id = i.id);

revoke all on private.export_invoices from public, anon, authenticated;
grant select on private.export_invoices to authenticated;

create view private.export_payments with (security_invoker) as
select e.booked_on as day, e.position as key, array[
  e.booked_on::text, round(-e.amount_cents / 100.0, 2)::text, e.method::text, e.reference, paid.numbers,
  coalesce(paid.name, a.name), paid.address, paid.subscription_id, a.number::text, e.reason::text
] as cells
from public.entries e
left join public.accounts a on a.id = e.account_id
cross join lateral (
  select
    string_agg(i.number::text, ' ' order by i.number) as numbers,
    min(i.name) as name,
    case when min(i.address) = max(i.address) then min(i.address) end as address,
    case when min(i.subscription_id::text) = max(i.subscription_id::text) then min(i.subscription_id::text) end as subscription_id
  from public.invoices i
  where i.id = any (array(
    select target_id from public.applications where source_id = case when e.corrects_id is null then e.id else e.corrects_id end
  ))
) as paid
where e.method is not null;

revoke all on private.export_payments from public, anon, authenticated;
grant select on private.export_payments to authenticated;

create policy "The office reads the journal's names" on public.journal_names
  for select to authenticated using ((select private.may('read-books')));

create policy "Admins name the journal's accounts" on public.journal_names
  for insert to authenticated with check ((select private.may('settings')));

create policy "Admins rename the journal's accounts" on public.journal_names
  for update to authenticated using ((select private.may('settings')));

create function public.get_journal_names() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_object_agg(id, name), '{}') from public.journal_names;
$$;

revoke all on function public.get_journal_names from public, anon, authenticated;
grant execute on function public.get_journal_names to authenticated;

create policy "The office reads closed months" on public.closed_months
  for select to authenticated using ((select private.may('read-books')));

create function public.list_months() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_agg(jsonb_build_object(
    'month', month, 'closedAt', created_at, 'closedBy', closed_by, 'status', private.month_status(month)
  ) order by month desc)
  from (
    select month, created_at, closed_by from public.closed_months
    union all
    select month, null, null from private.open_months() as month
  ) as months;
$$;

revoke all on function public.list_months from public, anon, authenticated;
grant execute on function public.list_months to authenticated;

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
revoke all on function private.is_same_at_stripe from public, anon, authenticated;

create or replace function public.get_operations() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'jobsLastRanAt', min(ran_at),
    'jobsStopped', coalesce(min(ran_at) < private.now() - interval '15 minutes', true),
    'failingJobs', coalesce(jsonb_agg(name order by name) filter (where failed), '[]'),
    'stuckMail', (
      select count(*) from public.mail_outbox
      where (status = 'queued' and way = 'mail' and created_at < (select private.now() - interval '15 minutes'))
        or (
          status = 'failed' and created_at > (select private.now() - interval '7 days')
          and not is_passed_on and way <> 'call' and fate is distinct from 'overtaken'
        )
    ),
    'waitingCalls', (
      select count(*) from public.mail_outbox
      where status = 'queued' and way = 'call' and coalesce(expires_at > (select private.now()), true)
    )
  )
  from public.job_runs;
$$;

create or replace function public.get_receipts(p_month date default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with month as (
    select first::date, (first + interval '1 month')::date as next
    from date_trunc('month', coalesce(p_month, private.today())::timestamp) as first
  ),
  received as (
    select booked_on, jsonb_build_object(
      'date', booked_on,
      'cardCents', coalesce(-sum(amount_cents) filter (where method = 'card'), 0),
      'cashCents', coalesce(-sum(amount_cents) filter (where method = 'cash'), 0),
      'checkCents', coalesce(-sum(amount_cents) filter (where method = 'check'), 0),
      'otherCents', coalesce(-sum(amount_cents) filter (where method = 'other'), 0),
      'totalCents', coalesce(-sum(amount_cents), 0)
    ) as json
    from public.entries
    where method is not null and booked_on >= (select first from month) and booked_on < (select next from month)
    group by rollup (booked_on)
  ),
  invoiced as (
    select l.kind, sum(l.amount_cents) as cents
    from public.invoices i join public.invoice_lines l on l.invoice_id = i.id
    where not exists (select from public.entries where corrects_id = i.id and reason = 'void')
      and not exists (select from public.entries where id = i.id and reason = 'opening')
      and i.issued_on >= (select first from month) and i.issued_on < (select next from month)
    group by l.kind
  )
  select jsonb_build_object(
    'month', (select first from month),
    'days', (
      select coalesce(jsonb_agg(json order by booked_on), '[]') from received
      where booked_on is not null
    ),
    'received', (select json from received where booked_on is null),
    'invoiced', (
      select coalesce(jsonb_agg(jsonb_build_object('kind', kind, 'amountCents', cents) order by kind), '[]')
      from invoiced
    )
  );
$$;

create view private.request_json with (security_invoker) as
select
  r.id,
  r.subscription_id,
  r.status as stored_status,
  r.pickup_date,
  r.created_at,
  r.updated_at,
  shown.status,
  case
    when shown.status in ('open', 'lapsed', 'uncollected') then 'waiting'
    when shown.status in ('offered', 'booked') then 'underway'
    else 'finished'
  end as queue,
  own.json as for_customer,
  own.json || jsonb_build_object(
    'name', coalesce(r.inquirer_name, trim(s.first_name || ' ' || s.last_name)),
    'company', r.inquirer_company,
    'email', coalesce(r.inquirer_email, c.email),
    'phone', coalesce(r.inquirer_phone, s.phone),
    'address', s.address,
    'areaName', a.name,
    'driverRecord', (
      select jsonb_build_object('reason', reason, 'at', recorded_at) from public.pickups
      where r.kind = 'missed' and subscription_id = r.subscription_id and date = r.date
        and outcome is not null
    ),
    'agreedPriceCents', case when r.kind = 'extra' then private.pickup_price(r.subscription_id, coalesce(r.date, private.today())) end,
    'version', r.version
  ) as for_office
from public.requests r
left join public.subscriptions s on s.id = r.subscription_id
left join public.customers c on c.id = s.customer_id
left join public.service_areas a on a.id = s.area_id
cross join lateral (
  select case
    when r.status = 'offered' and private.why_not_offered(r.subscription_id, r.pickup_date) is not null then 'lapsed'
    when r.status = 'booked' and private.booking_has_failed(r.subscription_id, r.pickup_date)
      then 'uncollected'
    else r.status::text
  end as status
) as shown
cross join lateral (
  select jsonb_build_object(
    'id', r.id,
    'subscriptionId', r.subscription_id,
    'kind', r.kind,
    'status', shown.status,
    'date', r.date,
    'details', r.details,
    'pickupDate', coalesce(r.collected_on, r.pickup_date),
    'priceCents', r.price_cents,
    'reply', r.reply,
    'canWithdraw',
      r.status in ('open', 'offered') or (r.status = 'booked' and r.pickup_date > private.today()),
    'createdAt', r.created_at
  ) as json
) as own
where s.archived_at is null;

revoke all on private.request_json from public, anon, authenticated;
grant select on private.request_json to authenticated;
comment on view private.request_json is
  'A request as the API gives it. An offer that ran out, or a booking that was not kept, goes back to the office.';

create function private.on_call_days(p_subscription_id uuid) returns table (date date, price_cents int)
language sql stable set search_path = ''
as $$
  select day, price_cents
  from private.truck_days(p_subscription_id, private.today()) as day
  cross join private.pickup_price(p_subscription_id, day) as price_cents
  where price_cents is not null
    and not exists (
      select from public.bookings b where b.subscription_id = p_subscription_id and b.date = day and b.kind in ('extra', 'checkout')
    )
$$;

comment on function private.on_call_days is
  'The days that a customer on call can book without the office: those of the next four weeks when the truck is in their area.';
revoke all on function private.on_call_days from public, anon, authenticated;

create policy "Requests are seen by the office and by whoever pays" on public.requests
  for select to authenticated
  using (
    (select private.may('requests'))
    or (subscription_id in (select private.own_billed_subscription_ids()) and id not in (select private.former_owners_request_ids()))
  );

create trigger redate_charge after update of pickup_date, collected_on on public.requests
  for each row
  when (new.charge_id is not null and coalesce(old.collected_on, old.pickup_date) <> coalesce(new.collected_on, new.pickup_date))
  execute function private.redate_charge();

create policy "Admins say whether reviews are asked for" on public.review_settings
  to authenticated using ((select private.may('website')));

create policy "Admins see who was asked" on public.review_requests
  for select to authenticated using ((select private.may('website')));

create function public.get_review_settings() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('website');
  select jsonb_build_object(
    'isOn', coalesce(is_on, false), 'afterPickups', coalesce(after_pickups, 4), 'reviewUrl', url,
    'asked', (select count(*) from public.review_requests)
  )
  from (select) as always left join public.review_settings on true;
$$;

revoke all on function public.get_review_settings from public, anon, authenticated;
grant execute on function public.get_review_settings to authenticated;

create function public.set_review_settings(p_is_on boolean, p_after_pickups int, p_url text) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  insert into public.review_settings (is_on, after_pickups, url) values (p_is_on, p_after_pickups, p_url)
  on conflict (id) do update set is_on = excluded.is_on, after_pickups = excluded.after_pickups, url = excluded.url;
  select public.get_review_settings();
$$;

revoke all on function public.set_review_settings from public, anon, authenticated;
grant execute on function public.set_review_settings to authenticated;

create policy "Admins read every review, others the approved ones" on public.reviews
  for select to authenticated using (is_approved or (select private.may('website')));

create policy "Admins approve reviews, and cannot take that back" on public.reviews
  for update to authenticated using ((select private.may('website'))) with check (is_approved);

create policy "Admins delete reviews" on public.reviews
  for delete to authenticated using ((select private.may('website')));

create or replace function public.list_all_reviews() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('website');
  select coalesce(jsonb_agg(private.review_json(r) order by created_at desc), '[]')
  from public.reviews r;
$$;

create or replace function public.approve_review(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  with approved as (
    update public.reviews r set is_approved = true where id = p_id
    returning private.review_json(r)
  )
  select private.or_not_found((table approved), 'review');
$$;

create or replace function public.delete_review(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  with deleted as (delete from public.reviews where id = p_id returning to_jsonb(id))
  select private.or_not_found((table deleted), 'review');
$$;

create policy "The office reads the covers" on public.covers
  for select to authenticated using ((select private.may('read-service')));

create view private.drivers with (security_invoker) as
select s.id
from public.staff s join private.role_permissions r on r.role = s.role::text
where s.disabled_at is null and r.permission = 'drive';

revoke all on private.drivers from public, anon, authenticated;
grant select on private.drivers to authenticated;
comment on view private.drivers is 'Who may be given a route, or a day''s stops.';

create function private.require_driver(p_id uuid) returns void
language sql stable set search_path = ''
as $$
  select private.refuse(400, 'invalid_input', 'Choose someone who may drive and is not disabled.', 'driverId')
  where p_id is not null and p_id not in (table private.drivers)
$$;

revoke all on function private.require_driver from public, anon, authenticated;

create function private.movable(p_move jsonb) returns uuid[]
language sql stable set search_path = ''
as $$
  select private.require_permission('dispatch');
  select private.refuse(404, 'not_found', 'One of those subscriptions was not found. Reload and try again.', 'subscriptionIds')
  where exists (select jsonb_array_elements_text(p_move -> 'subscriptionIds')::uuid except select id from private.route_stop_json);
  select array(
    select id from public.subscriptions
    where id in (select jsonb_array_elements_text(p_move -> 'subscriptionIds')::uuid) and status <> 'cancelled' order by id
  );
$$;

revoke all on function private.movable from public, anon, authenticated;

create function private.route_move_facts(p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
as $$
  select private.schedule_facts(p_ids, private.today(), private.today()) || jsonb_build_object('stops', array(
    select j.json || jsonb_build_object('routeName', a.name)
    from private.route_stop_json j left join public.service_areas a on a.id = j.area_id where j.id = any (p_ids) order by j.id
  ))
$$;

revoke all on function private.route_move_facts from public, anon, authenticated;

create function private.days_and_routes(p_ids uuid[]) returns jsonb
language sql stable set search_path = ''
return (
  select coalesce(jsonb_object_agg(id, jsonb_build_object('days', json -> 'pickupDays', 'areaId', area_id)), '{}')
  from private.route_stop_json where id = any (p_ids) and status in ('active', 'paused') and json -> 'pickupDays' <> '[]'
);

comment on function private.days_and_routes is 'Read before a change, and handed to tell_of_new_days after it.';
revoke all on function private.days_and_routes from public, anon, authenticated;
grant execute on function private.days_and_routes to authenticated;

create function private.tell_of_new_week(p_id uuid, p_next_pickups date[], p_is_correction boolean) returns void
language sql security definer set search_path = ''
as $$
  select private.require_permission('dispatch');
  select private.drop_topic('week ' || p_id) where p_is_correction;
  select private.tell(
    'week-changed', gen_random_uuid()::text, m.customer_id, s.id,
    jsonb_build_object('firstName', m.first_name, 'address', s.address, 'subscriptionId', s.id, 'nextPickups', p_next_pickups),
    p_topic => 'week ' || s.id
  )
  from private.mailboxes(array[p_id]) m join public.subscriptions s on s.id = m.subscription_id where not p_is_correction;
$$;

revoke all on function private.tell_of_new_week from public, anon, authenticated;
grant execute on function private.tell_of_new_week to authenticated;

create policy "Periods are seen with their subscription" on public.route_periods
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_subscription_ids()));

create policy "A place on a route is seen with its subscription" on public.route_stops
  for select to authenticated
  using ((select private.may('read-service')) or subscription_id in (select private.own_subscription_ids()));

create policy "The office orders the stops and sets their days" on public.route_stops
  for update to authenticated using ((select private.may('dispatch')));

create trigger replan_weeks after update of counts_from on public.route_stops
  for each row when (old.counts_from is distinct from new.counts_from)
  execute function private.replan_weeks();

create or replace function public.list_routes() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select jsonb_build_object(
    'routes', (select coalesce(jsonb_agg(json order by position), '[]') from private.route_json),
    'drivers', (
      select jsonb_agg(
        jsonb_build_object('id', id, 'name', name, 'isDisabled', disabled_at is not null)
        order by role desc, name
      )
      from public.staff
      where id in (table private.drivers) or id in (select driver_id from public.service_areas)
    ),
    'waiting', (select count(*) from private.unrouted)
  );
$$;

create or replace function private.require_route(p_id uuid) returns void
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.refuse(404, 'not_found', 'That route was not found.')
  where not exists (select from public.service_areas where id = p_id);
$$;

create or replace function public.list_unrouted(p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select jsonb_build_object(
    'total', (select count(*) from private.unrouted),
    'rows', coalesce(jsonb_agg(
      (select json from private.route_stop_json j where j.id = page.id) order by start_date, id
    ), '[]')
  )
  from (select * from private.unrouted order by start_date, id limit p_limit offset p_offset) as page;
$$;

create or replace function public.get_route_stop(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select private.or_not_found(
    (select json from private.route_stop_json where id = p_id), 'subscription'
  );
$$;

create policy "Admins add areas" on public.service_areas
  for insert to authenticated with check ((select private.may('settings')));

create policy "Admins edit areas" on public.service_areas
  for update to authenticated using ((select private.may('settings')));

create or replace function public.list_all_areas() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(private.area_json(a) order by position), '[]')
  from public.service_areas a;
$$;

create or replace function public.update_area(p_id uuid, p_changes jsonb) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('settings');
  with updated as (
    update public.service_areas as a
    set (name, estates, latitude, longitude, is_active) = (
      select name, estates, latitude, longitude, is_active
      from jsonb_populate_record(a, private.as_columns(p_changes))
    )
    where id = p_id
    returning private.area_json(a)
  )
  select private.or_not_found((table updated), 'area');
$$;

create policy "Admins edit the settings" on public.settings
  for update to authenticated using ((select private.may('settings')));

create or replace function public.get_site() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'businessName', business_name,
    'primaryPhone', primary_phone,
    'secondaryPhone', secondary_phone,
    'email', email,
    'mailingAddress', mailing_address,
    'extraBagCents', extra_bag_cents,
    'photoMonths', photo_months,
    'mapTiles', map_tiles,
    'feeBasisPoints', fee_basis_points,
    'feeFixedCents', fee_fixed_cents,
    'lateFeeCents', late_fee_cents,
    'checkoutPriceCents', checkout_price_cents,
    'workingDays', working_days,
    'brand', private.site_part('brand') -> 'content',
    'termsVersion', private.site_part('terms') -> 'number',
    'now', private.now(),
    'today', private.today()
  )
  from public.settings
$$;

create function public.get_accepted_terms(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((
    select jsonb_build_object('accepted', case when accepted_terms is not null then jsonb_build_object(
      'acceptedAt', created_at,
      'filledIn', accepted_terms -> 'filledIn',
      'version', case when accepted_terms ? 'version' then private.site_part('terms', (accepted_terms ->> 'version')::int) end
    ) end)
    from public.subscriptions where id = p_subscription_id
  ), 'subscription');
$$;

revoke all on function public.get_accepted_terms from public, anon, authenticated;
grant execute on function public.get_accepted_terms to authenticated;

create function private.site_edition() returns text
language sql stable security definer set search_path = ''
as $$
  select md5(jsonb_build_array(
    public.get_site() - 'now' - 'today',
    (select count(*) from public.site_versions),
    (select jsonb_agg(to_jsonb(p) order by id) from public.pricing_plans p where is_active and not is_office_only),
    (select jsonb_agg(to_jsonb(a) - 'driver_id' - 'updated_at' order by id) from public.service_areas a where is_active),
    (select jsonb_agg(id order by id) from public.reviews where is_approved)
  )::text)
$$;

comment on function private.site_edition is 'Changes with all that the prerendered pages hold, however it was edited.';
revoke all on function private.site_edition from public, anon, authenticated;
grant execute on function private.site_edition to service_role;

create function public.get_unbuilt_edition(p_every_minutes int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(latest) from private.site_edition() as latest
  where not exists (
    select from public.site_builds where edition = latest or asked_at > private.now() - make_interval(mins => p_every_minutes)
  )
$$;

revoke all on function public.get_unbuilt_edition from public, anon, authenticated;
grant execute on function public.get_unbuilt_edition to service_role;

create policy "Admins add sections" on public.site_content
  for insert to authenticated with check ((select private.may('website')));

create policy "Admins edit sections" on public.site_content
  for update to authenticated using ((select private.may('website')));

create or replace function public.save_content(
  p_section public.site_section, p_title text, p_description text, p_body text
) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('website');
  insert into public.site_content as c (section, title, description, body)
  values (p_section, p_title, p_description, p_body)
  on conflict (section) do update set title = p_title, description = p_description, body = p_body
  returning private.content_json(c);
$$;

create function public.store_site_picture(p_type text, p_base64 text) returns uuid
language sql set search_path = ''
as $$
  delete from public.site_pictures
  where uploaded_at < private.now() - interval '7 days'
    and id not in (select private.pictures_in(content) from public.site_versions);
  insert into public.site_pictures (id, type, bytes) values (md5(p_base64)::uuid, p_type, decode(p_base64, 'base64'))
  on conflict (id) do update set uploaded_at = private.now()
  returning id;
$$;

comment on function public.store_site_picture is 'Also forgets those that were chosen a week ago and never published.';
revoke all on function public.store_site_picture from public, anon, authenticated;
grant execute on function public.store_site_picture to service_role;

create policy "Admins read the site's versions" on public.site_versions
  for select to authenticated using ((select private.may('website')));

create function public.list_site_versions() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('website');
  with versions as (
    select *, row_number() over (partition by part order by number desc) as place
    from (
      select part, number, content, published_at, published_by from public.site_versions
      union all
      select part, 1, content, null, null from private.sample_parts
    ) as every_version
  )
  select jsonb_object_agg(part, list) from (
    select part, jsonb_agg(
      jsonb_build_object('number', number, 'content', content, 'publishedAt', published_at, 'publishedBy', published_by)
      order by place
    ) as list
    from versions where place <= 20 or number = 1 group by part
  ) as parts;
$$;

revoke all on function public.list_site_versions from public, anon, authenticated;
grant execute on function public.list_site_versions to authenticated;

create trigger require_email before insert or update of email, role on public.staff
  for each row when (new.email is null and new.role <> 'driver') execute function private.require_staff_email();

create view private.subscription_json with (security_invoker) as
select
  s.id,
  own.json as for_customer,
  own.json || jsonb_build_object(
    'plan', array_to_string(items.names, ', '),
    'accountNumber', account.number,
    'accountName', account.name,
    'stripeSessionId', s.stripe_session_id,
    'stripeCustomerId', account.stripe_customer_id,
    'version', s.version
  ) as for_office
from public.subscriptions s
left join public.customers c on c.id = s.customer_id
left join public.accounts account on account.id = s.account_id
join private.payment_statuses payment on payment.id = s.id
left join public.service_areas a on a.id = s.area_id
cross join lateral (
  select
    coalesce(array_agg(plan_name order by price_cents, plan_name), '{}') as names,
    coalesce(sum(price_cents), 0) as cents,
    coalesce(bool_or(pickups_per_week = 0), false) as is_on_call
  from private.current_items where subscription_id = s.id
) as items
cross join lateral (
  select jsonb_build_object(
    'id', s.id,
    'accountId', s.account_id,
    'firstName', s.first_name,
    'lastName', s.last_name,
    'email', c.email,
    'phone', s.phone,
    'address', s.address,
    'areaId', s.area_id,
    'areaName', a.name,
    'plans', items.names,
    'monthlyPriceCents', items.cents,
    'isOnCall', items.is_on_call,
    'startDate', s.start_date,
    'endDate', s.end_date,
    'instructions', (select instructions from public.service_addresses where subscription_id = s.id),
    'agreeToTerms', s.agree_to_terms,
    'status', s.status,
    'paymentStatus', payment.payment_status,
    'isPastGrace', payment.is_past_grace,
    'billingMethod', coalesce(account.billing_method, 'invoice'),
    'createdAt', s.created_at
  ) as json
) as own
where s.archived_at is null;

revoke all on private.subscription_json from public, anon, authenticated;
grant select on private.subscription_json to authenticated, service_role;
comment on view private.subscription_json is 'A subscription as the API gives it.';

create view private.subscription_lines with (security_invoker) as
with open as (
  select b.account_id, i.subscription_id, sum(b.open_cents) as cents, bool_or(i.is_past_grace) as is_past_grace
  from public.entry_balances b left join private.open_invoices i on i.id = b.entry_id
  where b.open_cents <> 0
  group by b.account_id, i.subscription_id
),
live as (
  select *, count(*) over (partition by account_id) = 1 as is_alone
  from (
    select id, account_id, customer_id, first_name, last_name, phone, address, area_id, start_date, end_date, status
    from public.subscriptions where archived_at is null
  ) as s
),
owed as (
  select s.id, sum(cents) as cents, bool_or(is_past_grace) as is_past_grace
  from live s join open on open.account_id = s.account_id and (s.is_alone or open.subscription_id = s.id)
  group by s.id
),
items as (
  select subscription_id, array_agg(plan_id) as plan_ids, sum(price_cents) as cents, min(plan_name) as first_plan
  from private.current_items group by subscription_id
),
periods as (
  select distinct on (subscription_id) * from public.route_periods
  where ends_on is null or ends_on >= greatest(starts_on, (select private.today()))
  order by subscription_id, starts_on
)
select
  s.*, a.number as account_number, a.billing_method, area.name as area_name,
  items.plan_ids, items.first_plan, coalesce(items.cents, 0) as monthly_cents,
  coalesce(periods.weekdays, '{}') as weekdays, coalesce(periods.every_weeks, 1) as every_weeks,
  coalesce(periods.is_on_call, false) as is_on_call,
  coalesce(owed.cents, 0) as balance_cents,
  coalesce(owed.is_past_grace, false) as is_past_grace,
  s.id in (select subscription_id from public.suspensions where ends_on is null) as is_suspended,
  s.id in (select subscription_id from public.holds where (select private.today()) between starts_on and ends_on) as is_on_hold
from live s
join public.accounts a on a.id = s.account_id
left join public.service_areas area on area.id = s.area_id
left join items on items.subscription_id = s.id
left join periods on periods.subscription_id = s.id
left join owed on owed.id = s.id;

revoke all on private.subscription_lines from public, anon, authenticated;
comment on view private.subscription_lines is
  'What the table filters and sorts by. An account''s only property shows the whole balance, and one of several its own open invoices, so that a total counts nothing twice.';

create view private.account_json with (security_invoker) as
select
  a.id,
  jsonb_build_object(
    'id', a.id,
    'number', a.number,
    'name', a.name,
    'billingMethod', a.billing_method,
    'balanceCents', private.balance(a.id),
    'pastGraceCents', (
      select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and is_past_grace
    ),
    'properties', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', s.id,
        'address', s.address,
        'status', s.status,
        'plans', items.names,
        'monthlyPriceCents', items.cents,
        'endDate', s.end_date,
        'movesOn', (select starts_on from public.moves where subscription_id = s.id)
      ) order by s.status = 'cancelled', s.address, s.id), '[]')
      from public.subscriptions s
      cross join lateral (
        select
          coalesce(array_agg(plan_name order by price_cents, plan_name), '{}') as names,
          coalesce(sum(price_cents), 0) as cents
        from private.current_items where subscription_id = s.id
      ) as items
      where s.account_id = a.id and s.archived_at is null
    )
  ) as summary,
  jsonb_build_object(
    'mailingAddress', a.mailing_address,
    'delivery', a.delivery,
    'getsPaper', exists (select from private.paper_accounts p where p.id = a.id),
    'poNumber', a.po_number,
    'dueDays', a.due_days,
    'chargesLateFees', a.charges_late_fees,
    'lateFeeCents', (select late_fee_cents from private.account_fees where account_id = a.id),
    'version', a.version,
    'consent', (
      select jsonb_build_object('givenAt', created_at, 'text', consent) from public.card_attempts
      where account_id = a.id and status = 'succeeded' and consent is not null
      order by created_at desc limit 1
    )
  ) as details
from public.accounts a;

revoke all on private.account_json from public, anon, authenticated;
grant select on private.account_json to authenticated;

create function private.is_in_use(p_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions where account_id = p_id and archived_at is null and not is_unpaid_checkout
) or exists (select from public.invoices where account_id = p_id and not (select is_discarded from public.accounts where id = p_id))
  or exists (select from public.moves where account_id = p_id);

comment on function private.is_in_use is 'False for the account of a checkout that was never paid, or of an import that was undone.';
revoke all on function private.is_in_use from public, anon, authenticated;
grant execute on function private.is_in_use to authenticated, service_role;

create function private.some_subscription_id(p_account_id uuid) returns uuid
language sql stable set search_path = ''
return coalesce(
  (select id from public.subscriptions where account_id = p_account_id order by archived_at desc, created_at limit 1),
  (select subscription_id from public.invoices where account_id = any (private.with_merged(p_account_id)) limit 1),
  (select subscription_id from public.moves where account_id = p_account_id limit 1)
);

revoke all on function private.some_subscription_id from public, anon, authenticated;
grant execute on function private.some_subscription_id to service_role;

create function private.alert_office(p_account_id uuid, p_once_key text, p_message text) returns void
language sql set search_path = ''
as $$
  insert into public.billing_alerts (account_id, subscription_id, once_key, message)
  values (p_account_id, private.some_subscription_id(p_account_id), p_once_key, p_message)
  on conflict (account_id, once_key) do update set message = excluded.message
$$;

revoke all on function private.alert_office from public, anon, authenticated;
grant execute on function private.alert_office to service_role;

create function private.note_failure(p_account_id uuid, p_work text, p_message text) returns timestamptz
language sql set search_path = ''
as $$
  select private.alert_office(p_account_id, 'failing ' || p_work, p_message);
  select private.now() + coalesce(least(private.now() - min(created_at), interval '1 hour'), interval '1 hour')
  from public.billing_alerts where account_id = p_account_id and once_key = 'failing ' || p_work;
$$;

comment on function private.note_failure is
  'Gives the time of the next try, which waits as long as the failure has lasted, and an hour at most.';
revoke all on function private.note_failure from public, anon, authenticated;
grant execute on function private.note_failure to service_role;

create table public.billed_periods (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  invoice_id uuid not null references public.invoices (id),
  starts_on date not null,
  ends_on date not null check (ends_on >= starts_on),
  amount_cents int not null check (amount_cents >= 0),
  unique (subscription_id, starts_on)
);

create index on public.billed_periods (invoice_id);

alter table public.billed_periods enable row level security;

-- Not by the invoice alone: a new owner's next bill depends on the last days that the former one was billed.
create policy "Billed days are seen by whoever pays for the property" on public.billed_periods
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (select true from public.invoices i where i.id = invoice_id)
    or (select ends_on >= least(s.billed_through, private.today()) from public.subscriptions s where s.id = subscription_id)
  );

revoke all on public.billed_periods from public, anon, authenticated;
grant select on public.billed_periods to authenticated;
grant select, insert, update (ends_on), delete on public.billed_periods to service_role;

comment on table public.billed_periods is 'The days of service that invoices cover, a row for each month or part of one.';
comment on column public.billed_periods.amount_cents is
  'What those days were billed, with their share of the card fee. It is credited if they become free, so a write-off or a refund lowers it.';

create trigger never_twice before insert or update of subscription_id, starts_on, ends_on on public.billed_periods
  for each row execute function private.refuse_billing_twice();

create function public.fail_billing(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set bill_at = private.note_failure(p_account_id, 'billing', p_message)
  where account_id = p_account_id
$$;

revoke all on function public.fail_billing from public, anon, authenticated;
grant execute on function public.fail_billing to service_role;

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

revoke all on function public.list_due_cards from public, anon, authenticated;
grant execute on function public.list_due_cards to service_role;

create function public.fail_card_charge(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set charge_at = private.note_failure(p_account_id, 'card', p_message)
  where account_id = p_account_id and charge_at is not null
$$;

revoke all on function public.fail_card_charge from public, anon, authenticated;
grant execute on function public.fail_card_charge to service_role;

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

revoke all on function public.put_off_look_up from public, anon, authenticated;
grant execute on function public.put_off_look_up to service_role;

create function public.fail_refund(p_entry_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_entry(p_entry_id, 'reversal');
  update private.card_entries c set send_at = private.note_failure(b.account_id, 'refund', p_message)
  from public.entry_balances b where b.entry_id = c.entry_id and c.entry_id = p_entry_id and c.awaits_stripe
$$;

revoke all on function public.fail_refund from public, anon, authenticated;
grant execute on function public.fail_refund to service_role;

create view private.charge_balances with (security_invoker) as
select
  c.id, c.account_id, c.subscription_id, c.created_at, waiting.cents as waiting_cents,
  jsonb_build_object(
    'id', c.id,
    'subscriptionId', private.or_no_subscription(c.subscription_id),
    'kind', c.kind,
    'description', c.description,
    'amountCents', c.amount_cents,
    'waitingCents', waiting.cents,
    'isWaived', c.is_waived,
    'isHeld', c.is_held and waiting.cents > 0,
    'date', private.island_date(c.created_at)
  ) as json,
  c.is_held and waiting.cents > 0 as is_held
from public.charges c
cross join lateral (
  select (c.amount_cents - c.written_off_cents - coalesce(sum(posted.amount_cents), 0))::int as cents
  from (
    select invoice_id, amount_cents from public.invoice_lines where charge_id = c.id
    union all
    select corrects_id, amount_cents from public.entries where charge_id = c.id
  ) as posted
  where not exists (select from public.entries where corrects_id = posted.invoice_id and reason = 'void')
) as waiting;

revoke all on private.charge_balances from public, anon, authenticated;
grant select on private.charge_balances to authenticated, service_role;
comment on view private.charge_balances is
  'What waits is worked out and never stored. So a voided invoice gives its charges back, and one that was waived after it was paid turns into a credit.';

create function private.deduct_charge(p_charge public.charges, p_invoice_ids uuid[]) returns int
language plpgsql set search_path = ''
as $$
declare
  v_left int := (select -waiting_cents from private.charge_balances where id = p_charge.id);
  v_deducted int := 0;
  v_part int;
  v_invoice private.open_invoices;
begin
  for v_invoice in
    select * from private.open_invoices
    where account_id = p_charge.account_id and (p_invoice_ids is null or id = any (p_invoice_ids))
    order by number desc
  loop
    v_part := least(v_left - v_deducted, v_invoice.open_cents);
    exit when v_part <= 0;
    perform private.post_credit(
      p_charge.account_id, v_part, case when p_charge.is_waived then 'waiver' else 'goodwill' end::public.entry_reason,
      case when p_charge.is_waived then 'Taken back: ' else '' end || p_charge.description, v_invoice.id, p_charge.id
    );
    v_deducted := v_deducted + v_part;
  end loop;
  return v_deducted;
end
$$;

comment on function private.deduct_charge is
  'Posts what waits of a credit against those open invoices, or against any, newest first. Gives how much that was.';
revoke all on function private.deduct_charge from public, anon, authenticated;
grant execute on function private.deduct_charge to service_role;

create index on public.applications (applied_on);

create function private.chased_cents(p_chase public.chases) returns bigint
language sql stable set search_path = ''
return (
  select coalesce(sum(open_cents), 0) from private.open_invoices
  where account_id = p_chase.account_id and due_on <= p_chase.due_through
);

revoke all on function private.chased_cents from public, anon, authenticated;
grant execute on function private.chased_cents to authenticated, service_role;

create function private.mail_chase(p_kind text, p_once_key text, p_chase public.chases) returns void
language sql set search_path = ''
as $$
  select private.tell_account(p_kind, p_once_key, p_chase.account_id, jsonb_build_object(
    'overdueCents', private.chased_cents(p_chase), 'suspendsOn', p_chase.suspends_on,
    'addresses', array(
      select address from public.subscriptions
      where id = any (p_chase.subscription_ids) and account_id = p_chase.account_id order by address
    )
  ), p_topic => 'debt ' || p_chase.account_id)
$$;

revoke all on function private.mail_chase from public, anon, authenticated;
grant execute on function private.mail_chase to service_role;

create view private.debtors with (security_invoker) as
select
  false as is_past_grace, o.account_id, o.subscription_id, sum(o.open_cents) as cents, min(o.due_on) as due_since
from private.open_invoices o
where o.is_overdue and o.subscription_id in (select id from public.subscriptions where archived_at is null)
group by o.account_id, o.subscription_id
union all
select true, o.account_id, (array_agg(o.subscription_id order by o.number))[1], sum(o.open_cents), min(o.due_on)
from private.open_invoices o
where o.is_past_grace
group by o.account_id;

revoke all on private.debtors from public, anon, authenticated;
grant select on private.debtors to authenticated;
comment on view private.debtors is
  'Two lists: subscriptions with an invoice past its due date or declined, and accounts with one past the days of grace.';

create view private.ladder_steps with (security_invoker) as
select * from (
  select debt.*, case
    when c.promised_on >= private.today() or debt.cents < l.least_cents then null
    when c.reminded_on is null then case when greatest(debt.due_since, clear_on) + l.reminder_days <= private.today() then 'remind' end
    when c.suspends_on is null then case
      -- Old debts, met when the ladder is turned on, get the same time between the steps.
      when greatest(debt.due_since, greatest(c.reminded_on, clear_on) - l.reminder_days) + l.warning_days <= private.today()
        and private.served_subscription_ids(debt.account_id) <> '{}' then 'warn'
    end
    when c.warned_on is not null and c.suspended_on is null
      and greatest(c.suspends_on, clear_on + l.notice_days) <= private.today() then 'suspend'
  end as step
  from (
    select o.account_id, sum(o.open_cents) as cents, min(o.due_on) as due_since, max(o.due_on) as due_through
    from private.open_invoices o join public.accounts a on a.id = o.account_id
    where o.is_past_grace and a.knows_our_bills
      -- A card that we have yet to try is not the customer's fault.
      and not (
        o.by_card and o.card_tried_on is null
        and a.billing_method = 'card' and a.card_refusal is null and not a.are_charges_stopped
      )
    group by o.account_id
  ) as debt
  join private.ladder l on l.is_on
  left join public.chases c on c.account_id = debt.account_id
  -- After a storm, the wait for the next step starts afresh.
  cross join private.all_clear_on(debt.account_id) as clear_on
) as debts
where step is not null;

revoke all on private.ladder_steps from public, anon, authenticated;
grant select on private.ladder_steps to service_role;
comment on view private.ladder_steps is 'The step that is due for each account. Whatever holds the ladder is a condition here.';

create function private.take_step(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_due private.ladder_steps;
  v_chase public.chases;
begin
  perform private.lock_account(p_account_id);
  select * into v_due from private.ladder_steps where account_id = p_account_id;

  if v_due.step = 'remind' then
    insert into public.chases (account_id, due_through, reminded_on)
    values (p_account_id, v_due.due_through, private.today())
    on conflict (account_id) do update set due_through = excluded.due_through, reminded_on = excluded.reminded_on
    returning * into v_chase;
    perform private.mail_chase('debt-reminder', v_chase.id::text, v_chase);
  elsif v_due.step = 'warn' then
    update public.chases
    set
      due_through = v_due.due_through, suspends_on = private.today() + (select notice_days from private.ladder),
      subscription_ids = private.served_subscription_ids(p_account_id)
    where account_id = p_account_id returning * into v_chase;
    perform private.mail_chase('suspension-warning', v_chase.id::text, v_chase);
  elsif v_due.step = 'suspend' then
    update public.chases set suspended_on = private.today() where account_id = p_account_id returning * into v_chase;
    insert into public.suspensions (subscription_id)
    select id from unnest(private.served_subscription_ids(p_account_id)) as id where id = any (v_chase.subscription_ids);
    if found then
      perform private.mail_chase('suspended', gen_random_uuid()::text, v_chase);
    end if;
  end if;
end
$$;

revoke all on function private.take_step from public, anon, authenticated;
grant execute on function private.take_step to service_role;

create function public.list_held_cash() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(jsonb_build_object(
    'id', c.id, 'accountId', a.id, 'name', a.name, 'address', s.address, 'driverName', private.cash_taker(c.id),
    'takenOn', c.taken_on, 'amountCents', c.amount_cents
  ) order by c.taken_on, c.staff_id, s.address), '[]')
  from public.driver_cash c
  join public.accounts a on a.id = c.account_id
  join public.subscriptions s on s.id = c.subscription_id
  where c.status = 'held';
$$;

revoke all on function public.list_held_cash from public, anon, authenticated;
grant execute on function public.list_held_cash to authenticated;

create table private.stripe_invoices (
  invoice_id uuid primary key references public.invoices (id),
  stripe_invoice_id text not null unique
);

alter table private.stripe_invoices enable row level security;

create policy "Only the secret key bills" on private.stripe_invoices to service_role using (true);

revoke all on private.stripe_invoices from public, anon, authenticated;
grant select, insert on private.stripe_invoices to service_role;

comment on table private.stripe_invoices is 'Which of our invoices stands for which of Stripe''s.';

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

create view private.invoice_json with (security_invoker) as
select
  i.id,
  jsonb_build_object(
    'id', i.id,
    'number', i.number,
    'subscriptionId', private.or_no_subscription(i.subscription_id),
    'accountId', state.account_id,
    'statementId', i.statement_id,
    'poNumber', (select po_number from public.statements where id = i.statement_id),
    'date', i.issued_on,
    'dueDate', i.due_on,
    'lateFrom', i.late_from,
    'lateFeeCents', i.late_fee_cents,
    'stormGrace', case when open.id is not null then private.storm_grace(state.account_id, i.late_from) end,
    'totalCents', i.total_cents,
    'balanceCents', state.open_cents,
    'status', state.status,
    'isOverdue', coalesce(open.is_overdue, false),
    'isPastGrace', coalesce(open.is_past_grace, false),
    'byCard', i.by_card,
    'payToken', case when open.by_card then (select pay_token from public.accounts where id = state.account_id) end,
    'billTo', jsonb_build_object('name', i.name, 'address', i.address, 'email', i.email),
    'lines', private.lines_json(i.id),
    'waivable', (
      select coalesce(jsonb_agg(
        jsonb_build_object('id', c.id, 'kind', c.kind, 'description', c.description, 'amountCents', c.amount_cents) order by l.position
      ), '[]')
      from public.invoice_lines l join public.charges c on c.id = l.charge_id
      where l.invoice_id = i.id and l.amount_cents > 0 and c.amount_cents > 0 and not c.is_waived and state.status <> 'void'
    ),
    'payments', applied.payments,
    'credits', applied.credits
  ) as json
from public.invoices i
join private.invoice_states state on state.id = i.id
left join private.open_invoices open on open.id = i.id
cross join lateral (
  select
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'method', e.method, 'receivedOn', e.received_on, 'reference', e.reference
    ) order by e.booked_on, e.position) filter (where e.kind = 'payment'), '[]') as payments,
    coalesce(jsonb_agg(jsonb_build_object(
      'id', e.id, 'amountCents', a.amount_cents, 'date', e.booked_on, 'description', e.description
    ) order by e.position) filter (where e.kind = 'credit'), '[]') as credits
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = i.id
) as applied;

revoke all on private.invoice_json from public, anon, authenticated;
grant select on private.invoice_json to authenticated;
comment on view private.invoice_json is 'An invoice as the API gives it.';

create or replace function public.get_invoice(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((select json from private.invoice_json where id = p_id), 'invoice');
$$;

create function private.free_month(p_period_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_period public.billed_periods;
begin
  delete from public.billed_periods where id = p_period_id returning * into v_period;
  perform private.finish_posting(private.post_credit(
    i.account_id, v_period.amount_cents, 'free-month',
    format('No service in %s, %s', to_char(v_period.starts_on, 'FMMonth YYYY'), i.address), i.id
  ))
  from private.invoice_states i where i.id = v_period.invoice_id and v_period.amount_cents > 0;
end
$$;

comment on function private.free_month is
  'Credits a month that was billed ahead. It is unbilled again, so it is billed anew if service returns.';
revoke all on function private.free_month from public, anon, authenticated;
grant execute on function private.free_month to service_role;

create trigger open_entries after insert on public.entries
  referencing new table as added for each statement execute function private.open_entries();

create function private.next_unbilled_first(p_subscription public.subscriptions) returns date
language sql stable set search_path = ''
return (
  select date_trunc('month', greatest(private.today(), p_subscription.billed_through, max(ends_on))::timestamp)
    + interval '1 month'
  from public.billed_periods where subscription_id = p_subscription.id
);

revoke all on function private.next_unbilled_first from public, anon, authenticated;
grant execute on function private.next_unbilled_first to authenticated, service_role;
comment on function private.next_unbilled_first is 'When a change of plans made now takes effect.';

create function private.is_same_signup(
  p_stored public.subscriptions, p_signup public.subscriptions, p_address public.service_addresses
) returns boolean
language sql stable set search_path = ''
return (
  p_stored.customer_id, lower(p_stored.first_name), lower(p_stored.last_name), p_stored.phone, lower(p_stored.address),
  p_stored.area_id, p_stored.start_date, p_stored.quote, p_stored.is_unpaid_checkout, p_stored.accepted_terms -> 'version',
  (select array[lower(instructions), estate] from public.service_addresses where subscription_id = p_stored.id)
) is not distinct from (
  p_signup.customer_id, lower(p_signup.first_name), lower(p_signup.last_name), p_signup.phone, lower(p_signup.address),
  p_signup.area_id, p_signup.start_date, p_signup.quote, p_signup.is_unpaid_checkout, p_signup.accepted_terms -> 'version',
  array[lower(p_address.instructions), p_address.estate]
)
  -- A signed-in customer's page shows their saved card, so no visitor is ever handed it.
  and coalesce(p_stored.account_id = p_signup.account_id, not private.is_in_use(p_stored.account_id) or not p_stored.is_unpaid_checkout);

revoke all on function private.is_same_signup from public, anon, authenticated;
grant execute on function private.is_same_signup to service_role;

create function private.restart_billing(p_subscription public.subscriptions) returns void
language sql set search_path = ''
as $$
  update public.subscriptions set billed_through = greatest(billed_through, private.today() - 1)
  where id = p_subscription.id;

  delete from public.billed_periods p using private.invoice_states i
  where i.id = p.invoice_id and i.status = 'void' and p.subscription_id = p_subscription.id
    and p.starts_on >= private.today();
  update public.billed_periods p set ends_on = private.today() - 1 from private.invoice_states i
  where i.id = p.invoice_id and i.status = 'void' and p.subscription_id = p_subscription.id
    and p.ends_on >= private.today();

  update public.accounts set billing_method = 'invoice'
  where id = p_subscription.account_id and card is null and not private.awaits_hand_over(id);
  select private.try_card_again(p_subscription.account_id) where p_subscription.status <> 'pending';
$$;

comment on function private.restart_billing is
  'The days without service are free. The days from now on are not, even if their invoice was voided meanwhile.';
revoke all on function private.restart_billing from public, anon, authenticated;
grant execute on function private.restart_billing to service_role;

create function private.closure_json(p_closure public.closures) returns jsonb
language sql stable set search_path = ''
return private.closure_terms(p_closure) || jsonb_build_object(
  'affected', p_closure.affected,
  'undoneAt', p_closure.undone_at,
  'reopensOn', coalesce(p_closure.reopens_on, private.first_day_to_reopen()),
  'canUndo', private.can_undo(p_closure)
);

revoke all on function private.closure_json from public, anon, authenticated;
grant execute on function private.closure_json to authenticated, service_role;

create or replace function public.list_closures() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select coalesce(jsonb_agg(private.closure_json(c) order by starts_on desc, created_at desc), '[]')
  from public.closures c where storm_id is null;
$$;

create or replace function private.history_title(p_entry public.history) returns text
language sql stable set search_path = ''
return case p_entry.subject
  when 'staff' then (select name from public.staff where id::text = p_entry.row_id)
  when 'pricing_plans' then (select name from public.pricing_plans where id::text = p_entry.row_id)
  when 'promotions' then (select code from public.promotions where id::text = p_entry.row_id)
  when 'service_areas' then (select name from public.service_areas where id::text = p_entry.row_id)
  when 'contact_ways' then (private.person(p_entry.row_id::uuid, null)).name
  when 'site_content'
    then (select initcap(section::text) from public.site_content where id::text = p_entry.row_id)
  else coalesce(
    (select btrim(first_name || ' ' || last_name) from public.subscriptions where id = p_entry.subscription_id),
    (select name from public.accounts where id = p_entry.account_id)
  )
end;

-- Its headings are those that an import recognises.
create view private.customer_file with (security_invoker) as
with listed as (
  select id, account_id, false as is_gone from public.subscriptions where archived_at is null and not is_unpaid_checkout
  union all
  -- An account can have a balance and no property left. Its last one stands in, as cancelled.
  select coalesce(
    (select subscription_id from public.invoices where account_id = a.id and subscription_id is not null order by number desc limit 1),
    (select id from public.subscriptions where account_id = a.id order by created_at desc limit 1)
  ), a.id, true
  from public.accounts a
  where private.balance(a.id) <> 0
    and not exists (select from public.subscriptions where account_id = a.id and archived_at is null and not is_unpaid_checkout)
),
ordered as (
  select listed.*, row_number() over (partition by listed.account_id order by s.address, s.id) as place
  from listed join public.subscriptions s using (id)
)
select
  a.number as "Account number",
  a.name as "Account name",
  s.first_name as "First name",
  s.last_name as "Last name",
  c.email as "Email",
  s.phone as "Phone",
  s.address as "Address",
  d.estate as "Estate",
  d.villa_name as "Villa name",
  area.name as "Area",
  (
    select string_agg(to_char(date '2024-01-07' + day, 'Dy'), ', ')
    from unnest(private.pickup_days(r.own_days, area.pickup_days, items.per_week)) as day
  ) as "Pickup days",
  case when items.every_weeks > 1 then coalesce(r.counts_from, s.start_date) end as "Pickup week",
  case when s.area_id is not null then row_number() over (partition by s.area_id order by r.position, s.created_at, s.id) end as "Stop order",
  items.names as "Plan",
  round(items.cents / 100.0, 2) as "Monthly price",
  round(items.pickup_cents / 100.0, 2) as "Price per pickup",
  s.start_date as "Start date",
  s.end_date as "Last day",
  case when o.is_gone then 'cancelled' else s.status end as "Status",
  greatest(s.billed_through, (select max(ends_on) from public.billed_periods where subscription_id = s.id)) as "Paid through",
  round(case when o.place = 1 then private.balance(a.id) else 0 end / 100.0, 2) as "Balance",
  case when o.place = 1 then (
    select least(min(due_on), private.today()) from private.open_invoices where account_id = a.id having count(*) > 0
  ) end as "Balance as of",
  a.mailing_address as "Mailing address",
  case when o.place = 1 then (
    select string_agg(btrim(format('%s <%s> %s', btrim(translate(k.first_name || ' ' || k.last_name, '<>@', '')), k.email, k.phone)), E'\n' order by k.position)
    from private.billing_contacts k where k.account_id = a.id
  ) end as "Billing contacts",
  a.billing_method as "Billed by",
  case a.cycle_months when 1 then 'Monthly' when 3 then 'Quarterly' else 'Yearly' end as "Billing cycle",
  'Net ' || a.due_days as "Terms",
  case when a.charges_late_fees then 'Yes' else 'No' end as "Late fees",
  d.gate_code as "Gate code",
  d.directions as "Directions",
  d.bin_location as "Bin location",
  round(d.latitude::numeric, 6) || ', ' || round(d.longitude::numeric, 6) as "Map pin",
  d.instructions as "Instructions",
  (select left(string_agg(body, E'\n' order by created_at), 3800) from public.notes where subscription_id = s.id) as "Private note",
  case when not o.is_gone then s.id end as "Subscription id"
from ordered o
join public.subscriptions s on s.id = o.id
join public.accounts a on a.id = o.account_id
join public.customers c on c.id = s.customer_id
join public.service_addresses d on d.subscription_id = s.id
join public.route_stops r on r.subscription_id = s.id
left join public.service_areas area on area.id = s.area_id
cross join lateral (
  select
    string_agg(plan_name, ', ' order by price_cents, plan_name) as names, sum(price_cents) as cents, max(i.pickups_per_week) as per_week,
    min(i.every_weeks) filter (where i.pickups_per_week > 0) as every_weeks, min(i.pickup_price_cents) as pickup_cents
  from public.subscription_items i where subscription_id = s.id and ends_on is null
) as items;

revoke all on private.customer_file from public, anon, authenticated;

create function private.notices_to(p_account_id uuid, p_customer_id uuid) returns setof uuid
language sql stable set search_path = ''
as $$
  select m.id from public.mail_outbox m
  where m.status <> 'sent' and m.payload is not null and not m.is_secret
    and m.subscription_id in (
      select id from public.subscriptions where account_id = p_account_id
      union select private.some_subscription_id(p_account_id)
    )
    and coalesce(m.customer_id = p_customer_id, m.recipient = (select email from public.customers where id = p_customer_id))
$$;

comment on function private.notices_to is 'What one contact of an account has yet to get: waiting, or failed and able to be sent again.';
revoke all on function private.notices_to from public, anon, authenticated;
grant execute on function private.notices_to to service_role;

create function private.find_code(p_code text) returns public.code_uses
language plpgsql stable set search_path = ''
as $$
declare
  v_use public.code_uses;
begin
  v_use.code := p_code;
  select id into v_use.promotion_id from public.promotions where code = p_code order by ended_at desc nulls first limit 1;
  if not found then
    select private.present_account_id(a.id) into v_use.referrer_id from public.accounts a
    where a.number = substring(p_code from '^R(\d{1,9})[0-9A-F]{6}$')::int and private.referral_code(a) = p_code;
  end if;
  return v_use;
end
$$;

comment on function private.find_code is 'A use, not yet stored, that names the code''s promotion or referrer. It names neither for an unknown code.';
revoke all on function private.find_code from public, anon, authenticated;
grant execute on function private.find_code to service_role;

create function private.rival_uses(p_use public.code_uses) returns setof private.standing_uses
language sql stable set search_path = ''
as $$
  select * from private.standing_uses
  where subscription_id is distinct from p_use.subscription_id and (
    promotion_id = p_use.promotion_id
    or (
      referrer_id = any (private.with_merged(private.present_account_id(p_use.referrer_id)))
      and created_at > private.now() - interval '1 year'
    )
  )
$$;

comment on function private.rival_uses is 'The other uses under the same limit: a promotion''s, or a referrer''s of the past year.';
revoke all on function private.rival_uses from public, anon, authenticated;
grant execute on function private.rival_uses to service_role;

create function private.most_uses(p_use public.code_uses) returns int
language sql stable set search_path = ''
return case
  when p_use.promotion_id is null then (select most_a_year from public.referral_terms)
  else (select most_uses from public.promotions where id = p_use.promotion_id)
end;

revoke all on function private.most_uses from public, anon, authenticated;
grant execute on function private.most_uses to service_role;

create function private.code_problem(p_use public.code_uses) returns text
language plpgsql stable set search_path = ''
as $$
declare
  v_promotion public.promotions := (select p from public.promotions p where id = p_use.promotion_id);
begin
  return case
    when num_nonnulls(p_use.promotion_id, p_use.referrer_id) = 0 then 'We don''t know that code. Please check its spelling.'
    when p_use.referrer_id is not null and not private.can_refer(p_use.referrer_id) then 'That referral code is no longer good.'
    when v_promotion.ended_at is not null then 'That offer has ended.'
    when v_promotion.ends_on < private.today() then format('That offer ended on %s.', private.day_name(v_promotion.ends_on))
    when v_promotion.starts_on > private.today() then format('That offer begins on %s.', private.day_name(v_promotion.starts_on))
    when (select count(given_at) from private.rival_uses(p_use)) >= private.most_uses(p_use) then 'That code has been used up.'
  end;
end
$$;

comment on function private.code_problem is
  'Why nobody can use it today. Held uses do not count here, since one may be the visitor''s own earlier try.';
revoke all on function private.code_problem from public, anon, authenticated;
grant execute on function private.code_problem to service_role;

create function private.user_problem(p_use public.code_uses, p_signup public.subscriptions) returns text
language plpgsql stable set search_path = ''
as $$
begin
  if p_use.referrer_id is not null and (
    p_signup.account_id = private.present_account_id(p_use.referrer_id)
    or exists (select from private.billing_contacts where account_id = p_use.referrer_id and customer_id = p_signup.customer_id)
    or exists (
      select from public.subscriptions s
      where s.account_id = p_use.referrer_id and s.phone = p_signup.phone and private.words(s.address) = private.words(p_signup.address)
    )
  ) then
    return 'That is your own referral code. It is for your friends.';
  end if;

  return (
    select case when p_use.promotion_id is null then 'A referral code is good once a customer.' else 'That code is good once a customer.' end
    from private.standing_uses u
    where u.subscription_id is distinct from p_signup.id and u.promotion_id is not distinct from p_use.promotion_id
      -- A quote has no signup yet, and what its account holds is an earlier try that will be replaced.
      and (u.given_at is not null or p_signup.id is not null)
      and (
        u.account_id = p_signup.account_id or u.customer_id = p_signup.customer_id
        or (u.phone = p_signup.phone and private.words(u.address) = private.words(p_signup.address))
      )
    limit 1
  );
end
$$;

comment on function private.user_problem is
  'Why this person cannot use it. They are known by their account, their e-mail address, or phone and address together.';
revoke all on function private.user_problem from public, anon, authenticated;
grant execute on function private.user_problem to service_role;

create function private.visitor_problem(p_use public.code_uses, p_signup public.subscriptions) returns text
language plpgsql stable set search_path = ''
as $$
begin
  p_signup.customer_id := null;
  return case when private.user_problem(p_use, p_signup) is not null then 'That code cannot be used for this signup. Please go on without it.' end;
end
$$;

comment on function private.visitor_problem is
  'Anyone can type any e-mail address, and a refusal in whatever words would show that it is a customer''s. So it plays no part, and no reason is given.';
revoke all on function private.visitor_problem from public, anon, authenticated;
grant execute on function private.visitor_problem to service_role;

create function private.code_offer(p_code text, p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_use public.code_uses := private.find_code(p_code);
  v_signup public.subscriptions;
  v_problem text;
begin
  v_signup.account_id := p_account_id;
  v_problem := coalesce(
    private.code_problem(v_use),
    private.user_problem(v_use, v_signup),
    case when v_use.referrer_id is not null and p_account_id is not null then 'A referral code is for new customers.' end
  );
  if v_problem is not null then
    return jsonb_build_object('problem', v_problem);
  end if;
  return jsonb_build_object('code', p_code, 'name', private.credit_name(v_use)) || coalesce(
    (select jsonb_build_object('amountCents', amount_cents, 'percent', percent) from public.promotions where id = v_use.promotion_id),
    (select jsonb_build_object('amountCents', friend_cents, 'percent', null) from public.referral_terms)
  );
end
$$;

comment on function private.code_offer is 'For a quote: what the code gives a visitor, or that account, or why it gives nothing.';
revoke all on function private.code_offer from public, anon, authenticated;
grant execute on function private.code_offer to service_role;

create or replace function private.mail_request(p_kind text, p_id uuid, p_more jsonb default '{}') returns void
language sql set search_path = ''
as $$
  select case
    when reader.customer_id is null then private.queue_mail(p_kind, concat_ws(' ', r.id, r.version, reader.email), reader.email, null, payload)
    else private.tell(
      p_kind, concat_ws(' ', r.id, r.version, reader.customer_id), reader.customer_id, reader.subscription_id,
      case when reader.hides_price then private.without_price(payload) else payload end,
      case p_kind
        when 'request-offered' then private.island_instant((payload ->> 'pickupDate')::date, 12)
        when 'request-booked' then private.island_instant((payload ->> 'pickupDate')::date + 1)
      end,
      'request ' || r.id
    )
  end
  from public.requests r
  join private.request_json j using (id)
  left join public.service_addresses a on a.subscription_id = r.subscription_id
  cross join lateral (
    select for_office || p_more || jsonb_build_object(
      'details', case when r.subscription_id is null then r.details end,
      'reply', replace(r.reply, case when char_length(a.gate_code) > 2 then a.gate_code else '' end, '(gate code)')
    ) as payload
  ) as mail
  cross join private.request_readers(p_kind, r) as reader
  where r.id = p_id
$$;

create function private.is_established(p_customer_id uuid) returns boolean
language sql stable set search_path = ''
as $$
  select exists (
    select from public.subscriptions
    where id = any (private.subscription_ids_of(p_customer_id)) and is_confirmed and archived_at is null
      and (status in ('active', 'paused') or not is_unpaid_checkout)
  ) or exists (
    select from private.billing_contacts k
    where customer_id = p_customer_id and private.is_in_use(account_id) and (
      exists (select from public.moves where account_id = k.account_id)
      or exists (select from public.invoices where account_id = k.account_id and subscription_id is null)
      or exists (select from private.former_owners where account_id = any (private.with_merged(k.account_id)))
    )
  )
$$;

comment on function private.is_established is
  'Whether the address is a customer''s, be it a former or a coming owner''s, and not only typed into a signup that is still waiting or unpaid.';
revoke all on function private.is_established from public, anon, authenticated;
grant execute on function private.is_established to service_role;

create function private.waiting_signup(p_customer_id uuid) returns uuid
language sql stable set search_path = ''
as $$
  select id from public.subscriptions
  where customer_id = p_customer_id and not private.is_established(p_customer_id)
    and status = 'pending' and not is_checkout_expired and archived_at is null
    and created_at > private.now() - interval '7 days'
  order by created_at, id
  limit 1
$$;

comment on function private.waiting_signup is
  'The one signup that signing in confirms: the first, for someone who has nothing else. A signup lapses when its checkout expires, or after a week.';
revoke all on function private.waiting_signup from public, anon, authenticated;
grant execute on function private.waiting_signup to service_role;

create function public.confirm_signup(p_id uuid) returns void
language sql set search_path = ''
as $$
  update public.subscriptions set is_confirmed = true
  where id = p_id and not private.is_established(customer_id)
$$;

revoke all on function public.confirm_signup from public, anon, authenticated;
grant execute on function public.confirm_signup to service_role;

create function public.list_own_accounts() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg((select summary from private.account_json j where j.id = a.id) order by number), '[]')
  from public.accounts a
  where id in (select private.own_account_ids()) and merged_into is null and private.is_in_use(id);
$$;

revoke all on function public.list_own_accounts from public, anon, authenticated;
grant execute on function public.list_own_accounts to authenticated;

create or replace function public.get_billing_alerts() returns jsonb
language sql stable set search_path = '' set jit = off
as $$
  select private.require_permission('read-books');
  with debts as (
    select is_past_grace, jsonb_build_object('count', count(*), 'totalCents', sum(cents)) as json
    from private.debtors group by is_past_grace
  ),
  not_billed_again as materialized (
    select a.id, a.name from public.accounts a
    where a.id in (select account_id from public.charges) and not exists (
      select from public.subscriptions s
      where s.account_id = a.id and s.status = 'active' and (
        s.end_date is null
        or not exists (select from public.billed_periods where subscription_id = s.id and ends_on >= s.end_date)
      )
    )
  )
  select jsonb_build_object(
    'overdue', coalesce((select json from debts where not is_past_grace), '{"count": 0, "totalCents": 0}'),
    'pastGrace', coalesce((select json from debts where is_past_grace), '{"count": 0, "totalCents": 0}'),
    'disagreements', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'id', case when b.once_key not like 'failing %' then b.id end,
        'subscriptionId', private.or_no_subscription(b.subscription_id),
        'accountId', coalesce(a.merged_into, a.id),
        'name', a.name,
        'message', b.message,
        'date', private.island_date(b.created_at)
      ) order by b.created_at), '[]')
      from public.billing_alerts b join public.accounts a on a.id = b.account_id
      where b.dismissed_at is null
    ),
    'strandedCharges', (
      select coalesce(jsonb_agg(b.json || jsonb_build_object(
        'accountId', a.id, 'name', a.name, 'balanceCents', owed.cents, 'canDeduct', b.waiting_cents < 0 and owed.cents > 0
      ) order by b.created_at), '[]')
      from not_billed_again a
      join private.charge_balances b on b.account_id = a.id and not b.is_held
      cross join lateral (select greatest(private.balance(a.id), 0) as cents) as owed
      where b.waiting_cents <> 0
    )
  );
$$;

create function private.charge_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (select json from private.charge_balances where id = p_id);

revoke all on function private.charge_json from public, anon, authenticated;
grant execute on function private.charge_json to service_role;

create or replace function public.find_customer_for_sign_in(p_email text) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('id', id, 'email', email, 'userId', user_id, 'signupId', signup_id)
  from public.customers, private.waiting_signup(id) as signup_id
  where email = p_email and (signup_id is not null or private.is_established(id))
$$;

-- The records. Copying them is no change that the history should tell of.

alter table public.subscriptions disable trigger user;
alter table public.entries disable trigger record_history;
alter table public.invoices disable trigger record_history;
alter table public.billed_periods disable trigger never_twice;

insert into public.accounts (
  id, name, billing_method, fee_basis_points, fee_fixed_cents, late_fee_cents, knows_our_bills,
  stripe_customer_id, card, created_at
)
select
  s.id, btrim(s.first_name || ' ' || s.last_name), old.billing_method,
  old.fee_basis_points, old.fee_fixed_cents, old.late_fee_cents,
  s.source <> 'import' or exists (select from public.invitations where subscription_id = s.id),
  old.stripe_customer_id,
  case when old.billing_method = 'card' and old.stripe_customer_id is not null then nullif(old.card, 'null') end,
  s.created_at
from public.subscriptions s join released.subscriptions old using (id)
order by s.created_at, s.id;

insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
select id, customer_id, first_name, last_name, phone from public.subscriptions order by created_at, id;

update public.subscriptions s
set
  had_service = old.had_service,
  is_checkout_expired = s.is_unpaid_checkout and (old.payment_status = 'expired' or s.stripe_session_id is null)
from released.subscriptions old where old.id = s.id;

create table released.voids as
select
  gen_random_uuid() as id, i.id as invoice_id, i.number, i.subscription_id, i.total_cents - i.paid_cents as cents,
  greatest(i.issued_on, private.island_date(voided.at)) as day
from released.invoices i
left join (
  select row_id, max(happened_at) as at from public.history
  where subject = 'invoices' and changes #>> '{status,to}' = 'void' group by row_id
) as voided on voided.row_id = i.id::text
where i.status = 'void' and i.total_cents > i.paid_cents;

insert into public.entries (
  id, account_id, kind, reason, booked_on, amount_cents, description, corrects_id, method, received_on, reference, once_key
)
select id, account_id, kind, reason, day, cents, description, corrects_id, method, received_on, reference, once_key
from (
  select
    i.id, i.subscription_id as account_id, 'invoice'::public.entry_kind as kind, null::public.entry_reason as reason,
    i.issued_on as day, i.total_cents as cents, format('Invoice %s, %s', i.number, s.address) as description,
    null::uuid as corrects_id, null::public.payment_method as method, null::date as received_on,
    null as reference, null as once_key, i.number::bigint as place
  from released.invoices i join public.subscriptions s on s.id = i.subscription_id
  union all
  select
    id, subscription_id, 'payment', null, received_on, -amount_cents, private.payment_name(method, reference),
    null, method, received_on, reference, 'office:' || once_key || ':' || invoice_id, position
  from released.payments
  union all
  select
    id, subscription_id, 'credit', 'void', day, -cents, format('Invoice %s voided', number),
    invoice_id, null, null, null, null, number
  from released.voids
) as all_entries
order by day, kind, place;

-- Each invoice was sent by itself, so each is a statement, under the same id.
insert into public.statements (
  id, account_id, issued_on, due_on, previous_balance_cents, new_charges_cents, last_entry_position, name, address,
  by_card, late_from, lateness, late_fee_id, card_tried_on, card_declined_on
)
select
  i.id, i.subscription_id, i.issued_on, i.due_on, running.balance_cents - i.total_cents, i.total_cents,
  running.position - 1, btrim(s.first_name || ' ' || s.last_name), s.address, i.by_card,
  case when i.lateness_judged then i.late_from else private.first_late_day(greatest(i.due_on, s.start_date)) end,
  case
    when fee.id is not null then 'late'
    when not i.lateness_judged then 'waiting'
    when i.status <> 'void' and coalesce(i.paid_on, private.today()) >= i.late_from then 'spared'
    else 'in-time'
  end::public.lateness,
  fee.id,
  case when i.by_card and (i.card_declined or i.status <> 'open') then i.issued_on end,
  case when i.card_declined then i.issued_on end
from released.invoices i
join public.subscriptions s on s.id = i.subscription_id
join (
  select id, position, sum(amount_cents) over (partition by account_id order by position) as balance_cents
  from public.entries
) as running on running.id = i.id
left join public.charges fee on fee.subscription_id = s.id and fee.once_key = 'late-fee:' || i.id
order by running.position;

insert into public.invoices (
  id, number, account_id, subscription_id, statement_id, issued_on, due_on, late_from, late_fee_cents,
  total_cents, by_card, name, address, email
)
select
  i.id, i.number, s.id, s.id, i.id, i.issued_on, i.due_on, i.late_from, a.late_fee_cents,
  i.total_cents, i.by_card, a.name, s.address, c.email
from released.invoices i
join public.subscriptions s on s.id = i.subscription_id
join public.accounts a on a.id = s.id
join public.customers c on c.id = s.customer_id;

insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
select invoice_id, position, kind, description, amount_cents, charge_id from released.invoice_lines;

insert into private.invoice_numbers (last) select max(number) from released.invoices having count(*) > 0;

insert into public.applications (source_id, target_id, amount_cents, applied_on)
select id, invoice_id, amount_cents, private.island_date(created_at) from released.payments
union all
select id, invoice_id, cents, day from released.voids;

-- A first invoice can cover two months. Each gets its share of the plans and the card fee.
insert into public.billed_periods (subscription_id, invoice_id, starts_on, ends_on, amount_cents)
select subscription_id, id, starts_on, ends_on, greatest(round(cents * share / sum(share) over (partition by id)), 0)
from (
  select
    i.id, i.subscription_id, month.starts_on, month.ends_on, coalesce(billed.cents, 0) as cents,
    (month.ends_on - month.starts_on + 1)::numeric / extract(day from first + interval '1 month - 1 day')::int as share
  from released.invoices i
  left join (
    select invoice_id, sum(amount_cents) as cents from released.invoice_lines
    where charge_id is null group by invoice_id
  ) as billed on billed.invoice_id = i.id
  cross join generate_series(date_trunc('month', i.period_start::timestamp), i.period_end::timestamp, '1 month') as first
  cross join lateral (
    select
      greatest(first::date, i.period_start) as starts_on,
      least((first + interval '1 month - 1 day')::date, i.period_end) as ends_on
  ) as month
) as months
on conflict do nothing;

insert into public.billing_alerts (id, account_id, subscription_id, once_key, message, created_at, dismissed_at)
select id, subscription_id, subscription_id, once_key, message, created_at, dismissed_at
from released.disagreements where once_key <> 'failing';

insert into private.stripe_invoices (invoice_id, stripe_invoice_id)
select id, stripe_invoice_id from released.invoices where stripe_invoice_id is not null;

insert into private.hand_overs (
  subscription_id, status_at_upgrade, stripe_customer_id, stripe_subscription_id, checkout_session_id, card_session_id,
  is_ours
)
select
  s.id, s.status, old.stripe_customer_id, old.stripe_subscription_id, open.session_id, old.card_session_id,
  old.stripe_subscription_id is null and open.session_id is null
    and old.billing_method <> 'card'
    and s.id not in (select subscription_id from released.invoices where by_card and status = 'open')
from public.subscriptions s
join released.subscriptions old using (id)
cross join lateral (
  select case when s.is_unpaid_checkout and not s.is_checkout_expired then s.stripe_session_id end as session_id
) as open
where coalesce(old.stripe_customer_id, open.session_id, old.card_session_id) is not null;

alter table public.subscriptions enable trigger user;
alter table public.entries enable trigger record_history;
alter table public.invoices enable trigger record_history;
alter table public.billed_periods enable trigger never_twice;

alter table public.charges
  add constraint charges_account_id_fkey foreign key (account_id) references public.accounts(id);
alter table public.subscriptions
  add constraint subscriptions_account_id_fkey foreign key (account_id) references public.accounts(id);

drop schema released cascade;
