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

create trigger close_requests after insert on private.former_owners
  for each row execute function private.close_former_owners_requests();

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

revoke all on function
  private.close_former_owners_requests, private.former_owner_at, private.was_someone_elses, private.former_owners_request_ids,
  private.former_owners_days
  from public, anon, authenticated;
grant execute on function private.former_owner_at, private.former_owners_days to service_role;
grant execute on function private.was_someone_elses, private.former_owners_request_ids to authenticated;
