create type public.way as enum ('mail', 'text', 'call');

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

create policy "Ways are seen by the office and by the person" on public.contact_ways
  for select to authenticated using ((select private.may('read-books')) or id = (select private.customer_id()));

revoke all on public.contact_ways from public, anon, authenticated;
grant select on public.contact_ways to authenticated;
grant select, insert, update on public.contact_ways to service_role;

comment on table public.contact_ways is 'How a customer wants to be reached. With no row, mail comes first and there are no texts.';
comment on column public.contact_ways.text_phone is 'The number at which they agreed to texts.';
comment on column public.contact_ways.agreed_by is 'Who recorded the consent: the customer, or a member of staff.';
comment on column public.contact_ways.agreed_to is 'The words that they agreed to.';

create trigger record_history after insert or update on public.contact_ways
  for each row execute function private.record_history();
