create table public.subscription_items (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  plan_id uuid not null references public.pricing_plans (id),
  plan_name text not null,
  price_cents int not null check (price_cents between 100 and 9999999 or (price_cents = 0 and pickups_per_week = 0)),
  pickups_per_week int not null check (pickups_per_week between 0 and 7),
  starts_on date,
  ends_on date check (ends_on >= starts_on),
  next_price_cents int check (next_price_cents between 0 and 9999999),
  every_weeks int not null default 1 check (every_weeks in (1, 2, 4)),
  pickup_price_cents int check (pickup_price_cents between 0 and 9999999)
);

create index on public.subscription_items (subscription_id);
create index on public.subscription_items (plan_id);

alter table public.subscription_items enable row level security;

create policy "Items are seen by whoever pays for them" on public.subscription_items
  for select to authenticated
  using (
    (select private.may('read-books'))
    or (
      subscription_id in (select private.own_billed_subscription_ids())
      and not private.was_someone_elses(subscription_id, private.island_instant(ends_on + 1))
    )
  );

revoke all on public.subscription_items from public, anon, authenticated;
grant select on public.subscription_items to authenticated;
grant select, insert, update, delete on public.subscription_items to service_role;

comment on table public.subscription_items is 'A subscription''s plans, as they were agreed.';
comment on column public.subscription_items.pickup_price_cents is 'What each pickup on call costs.';
comment on column public.subscription_items.starts_on is 'Empty: from the subscription''s start.';
comment on column public.subscription_items.ends_on is 'The last day in force, after a plan change.';
comment on column public.subscription_items.next_price_cents is
  'The price agreed from the day after ends_on. Dropping the plan and choosing it again does not undo that.';

-- note_change would do nothing in an import either, but the condition saves queueing a call for each row.
create trigger note_change after insert or update or delete on public.subscription_items
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.note_change_of_row('subscription_id');

create trigger record_history after insert or update or delete on public.subscription_items
  for each row when (current_setting('app.importing', true) is distinct from 'on')
  execute function private.record_history('subscription_id', 'plan_id', 'next_price_cents');

create trigger replan_added after insert on public.subscription_items
  referencing new table as changed for each statement execute function private.replan_items();
create trigger replan_updated after update on public.subscription_items
  referencing new table as changed for each statement execute function private.replan_items();
create trigger replan_deleted after delete on public.subscription_items
  referencing old table as changed for each statement execute function private.replan_items();

create view private.current_items with (security_invoker) as
select * from public.subscription_items
where (starts_on is null or starts_on <= (select private.today()))
  and (ends_on is null or ends_on >= (select private.today()));

comment on view private.current_items is 'The plans in force today.';

revoke all on private.current_items from public, anon, authenticated;
grant select on private.current_items to authenticated, service_role;
