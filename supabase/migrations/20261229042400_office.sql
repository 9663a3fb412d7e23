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

-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.
