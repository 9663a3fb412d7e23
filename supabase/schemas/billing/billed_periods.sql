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
