create table public.cancellations (
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  ended_on date not null,
  reason public.leaving_reason,
  primary key (subscription_id, ended_on)
);

create index on public.cancellations (ended_on);

alter table public.cancellations enable row level security;

create policy "The office reads cancellations" on public.cancellations
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.cancellations from public, anon, authenticated;
grant select on public.cancellations to authenticated;

comment on table public.cancellations is 'Each time that service ended. It stays if the customer comes back on a later day.';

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
