create table public.pricing_plans (
  id uuid primary key default gen_random_uuid(),
  name text not null check (char_length(name) between 1 and 80 and name !~ ','),
  key text not null generated always as (regexp_replace(lower(btrim(name)), ' plan', '')) stored,
  tagline text check (char_length(tagline) <= 120),
  price numeric(10, 2) not null check (price between 1 and 99999.99 or (price = 0 and pickups_per_week = 0)),
  features text[] not null default '{}',
  pickups_per_week int not null default 1 check (pickups_per_week between 0 and 7),
  is_popular boolean not null default false,
  is_active boolean not null default true,
  created_at timestamptz not null default private.now(),
  every_weeks int not null default 1 check (every_weeks = 1 or (every_weeks in (2, 4) and pickups_per_week = 1)),
  pickup_price numeric(10, 2) check (pickup_price is null or (pickups_per_week = 0 and pickup_price between 0 and 99999.99)),
  is_office_only boolean not null default false,
  position int
);

create unique index pricing_plans_active_key on public.pricing_plans (key) where is_active;

alter table public.pricing_plans enable row level security;

create policy "Visitors read active plans" on public.pricing_plans
  for select to anon using (is_active and not is_office_only);

create policy "The office reads every plan, others the active ones" on public.pricing_plans
  for select to authenticated using ((is_active and not is_office_only) or (select private.may('read-books')));

create policy "Admins add plans" on public.pricing_plans
  for insert to authenticated with check ((select private.may('prices')));

create policy "Admins edit plans" on public.pricing_plans
  for update to authenticated using ((select private.may('prices')));

revoke all on public.pricing_plans from public, anon, authenticated;
grant select on public.pricing_plans to anon, authenticated, service_role;
grant
  insert (name, tagline, price, features, pickups_per_week, is_popular, is_active, every_weeks, pickup_price, is_office_only),
  update (name, tagline, price, features, pickups_per_week, is_popular, is_active, every_weeks, pickup_price, is_office_only, position)
  on public.pricing_plans to authenticated;

comment on table public.pricing_plans is
  'What is on offer. Renaming or repricing a plan changes no existing subscription.';
comment on column public.pricing_plans.key is 'What a signup sends. Two active plans cannot share one.';
comment on column public.pricing_plans.price is 'Dollars a month, before the card fee.';
comment on column public.pricing_plans.is_active is 'Visible to customers, unless it is the office''s only.';
comment on column public.pricing_plans.pickups_per_week is 'None is on call.';
comment on column public.pricing_plans.pickup_price is 'Dollars for each pickup on call. Empty: the office names a price each time.';
comment on column public.pricing_plans.is_office_only is 'Only the office can give it, and the site does not show it.';
comment on column public.pricing_plans.position is 'The owner''s order. Plans with none follow, cheapest first and on call last.';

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

create function private.plan_json(p_plan public.pricing_plans) returns jsonb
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

create function public.list_plans() returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.plan_json(p) order by position, pickups_per_week = 0, price, name), '[]')
  from public.pricing_plans p
$$;

revoke all on function private.plan_json, public.list_plans from public, anon, authenticated;
grant execute on function private.plan_json, public.list_plans to anon, authenticated, service_role;

create function public.list_all_plans() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select public.list_plans();
$$;

create function public.create_plan(p_fields jsonb) returns jsonb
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

create function public.update_plan(p_id uuid, p_changes jsonb) returns jsonb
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

revoke all on function public.list_all_plans, public.create_plan, public.update_plan, public.order_plans
  from public, anon, authenticated;
grant execute on function public.list_all_plans, public.create_plan, public.update_plan, public.order_plans
  to authenticated;

create function public.get_catalogue() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object(
    'today', private.today(), 'plans', public.list_all_plans(), 'areas', public.list_all_areas()
  )
$$;

revoke all on function public.get_catalogue from public, anon, authenticated;
grant execute on function public.get_catalogue to authenticated;
