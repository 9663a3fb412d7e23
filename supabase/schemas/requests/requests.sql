create type public.request_kind as enum ('missed', 'extra', 'bulk', 'commercial');
create type public.request_status as enum (
  'open', 'offered', 'booked', 'done', 'declined', 'withdrawn', 'closed'
);

create table public.requests (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid references public.subscriptions (id),
  kind public.request_kind not null,
  status public.request_status not null default 'open',
  date date,
  details text check (char_length(details) between 1 and 1000),
  inquirer_name text check (char_length(inquirer_name) between 1 and 100),
  inquirer_company text check (char_length(inquirer_company) between 1 and 100),
  inquirer_email text check (inquirer_email like '_%@_%'),
  inquirer_phone text check (char_length(inquirer_phone) <= 40),
  pickup_date date,
  price_cents int check (price_cents between 0 and 9999999),
  reply text check (char_length(reply) between 1 and 1000),
  collected_on date,
  charge_id uuid references public.charges (id),
  version int not null default 1,
  created_at timestamptz not null default private.now(),
  updated_at timestamptz not null default private.now(),
  is_offer_moved boolean not null default false,
  check ((kind = 'commercial') = (subscription_id is null)),
  check ((kind = 'commercial') = (inquirer_name is not null and inquirer_email is not null)),
  check (kind <> 'missed' or date is not null),
  check (status not in ('offered', 'booked', 'done') or (pickup_date, price_cents) is not null)
);

create index on public.requests (subscription_id, created_at);
create index on public.requests (charge_id);
create index on public.requests (status, updated_at);
create unique index one_open_inquiry on public.requests (inquirer_email, md5(details))
  where status = 'open';

alter table public.requests enable row level security;

create policy "Requests are seen by the office and by whoever pays" on public.requests
  for select to authenticated
  using (
    (select private.may('requests'))
    or (subscription_id in (select private.own_billed_subscription_ids()) and id not in (select private.former_owners_request_ids()))
  );

-- A request moves together with its stop, its charge and its mail, so only functions write here.
revoke all on public.requests from public, anon, authenticated;
grant select on public.requests to authenticated;

comment on table public.requests is
  'The office''s one queue: missed, extra and bulk pickups, and visitors'' inquiries. Answer them in the admin area, which books and charges.';
comment on column public.requests.date is 'The day that was missed, or the day wished for.';
comment on column public.requests.pickup_date is 'The day offered or booked. It follows a closure.';
comment on column public.requests.collected_on is
  'The day of the stop that the driver marked done. It can differ from pickup_date, which Undo returns to.';
comment on column public.requests.is_offer_moved is 'The day that the office offered fell through, and the next was offered in its place.';
comment on column public.requests.version is
  'Rises with each change, so that an answer to an older version can be refused.';

create trigger count_edit before update on public.requests
  for each row execute function private.count_edit();

create trigger stamp_updated_at before update on public.requests
  for each row execute function private.stamp_updated_at();

-- People write gate codes into free text.
create trigger record_history after insert or update or delete on public.requests
  for each row execute function private.record_history(
    'subscription_id', 'details', 'reply', 'charge_id', 'version', 'is_offer_moved'
  );

create trigger redate_charge after update of pickup_date, collected_on on public.requests
  for each row
  when (new.charge_id is not null and coalesce(old.collected_on, old.pickup_date) <> coalesce(new.collected_on, new.pickup_date))
  execute function private.redate_charge();

create function private.charge_wording(p_kind public.request_kind, p_date date) returns text
language sql stable set search_path = ''
return format('%s pickup, %s', case p_kind when 'missed' then 'Make-up' else initcap(p_kind::text) end, to_char(p_date, 'FMMonth FMDD'));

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

revoke all on function private.charge_wording, private.redate_charge from public, anon, authenticated;
comment on function private.redate_charge is 'A charge names the day of its pickup. An invoice that is already issued keeps its own line.';

create function private.move_requests(p_moves jsonb) returns void
language sql security definer set search_path = ''
as $$
  update public.requests r set pickup_date = move.date
  from jsonb_to_recordset(p_moves) as move ("subscriptionId" uuid, "bookedFor" date, date date)
  join public.bookings b on (b.subscription_id, b.date) = (move."subscriptionId", move."bookedFor")
  where r.id = b.id and (r.status = 'booked' or r.collected_on is not null);
$$;

revoke all on function private.move_requests from public, anon, authenticated;
grant execute on function private.move_requests to service_role;
comment on function private.move_requests is
  'Takes the new days of booked pickups after a closure or its undoing, as the schedule computed them.';
