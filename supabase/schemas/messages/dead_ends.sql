create type public.dead_end_reason as enum ('bounced', 'complained', 'stopped', 'no-texts');

create table public.dead_ends (
  address text primary key,
  reason public.dead_end_reason not null,
  detail text,
  since timestamptz not null default private.now()
);

alter table public.dead_ends enable row level security;

create policy "The office sees which addresses take nothing" on public.dead_ends
  for select to authenticated using ((select private.may('read-books')));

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

create function private.is_dead_end(p_address text) returns boolean
language plpgsql stable set search_path = ''
as $$ begin return exists (select from public.dead_ends where address = p_address); end $$;

revoke all on function private.mark_dead_end, private.is_dead_end from public, anon, authenticated;
grant execute on function private.mark_dead_end to service_role;
grant execute on function private.is_dead_end to service_role;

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

create function public.try_address_again(p_address text) returns void
language sql set search_path = ''
as $$
  select private.refuse(409, 'stopped', 'They replied STOP. Only they can undo that, by texting START.')
  from public.dead_ends where address = p_address and reason = 'stopped';
  delete from public.dead_ends where address = p_address;
$$;

revoke all on function public.list_bounces, public.try_address_again from public, anon, authenticated;
grant execute on function public.list_bounces to authenticated;
grant execute on function public.try_address_again to service_role;
