create table public.imports (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  file_name text,
  totals jsonb not null,
  created_at timestamptz not null default private.now(),
  undone_at timestamptz
);

alter table public.imports enable row level security;

create policy "Whoever imports sees the imports" on public.imports
  for select to authenticated using ((select private.may('import')));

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

create function private.import_stamp() returns text
language sql stable set search_path = ''
return (select count(*) from public.subscriptions) || ' ' || (select count(*) + count(undone_at) from public.imports);

comment on function private.import_stamp is 'Changes with each new subscription, import and undoing. None of them is ever erased.';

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

create function public.get_stored_customers() returns json
language sql stable set search_path = ''
as $$ select private.stored_customers() $$;

comment on function public.get_stored_customers is 'Who is here already, for a file to be matched with. An abandoned checkout made no customer.';

revoke all on function private.import_stamp, private.stored_customers, public.get_stored_customers from public, anon, authenticated;
grant execute on function private.stored_customers, public.get_stored_customers to service_role;
