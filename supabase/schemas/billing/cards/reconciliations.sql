create table private.reconciliations (
  day date primary key
);

alter table private.reconciliations enable row level security;

create policy "Only the secret key bills" on private.reconciliations to service_role using (true);

revoke all on private.reconciliations from public, anon, authenticated;
grant select, insert on private.reconciliations to service_role;

comment on table private.reconciliations is 'The days on which Stripe''s refunds and disputes were read, in case an event was lost.';

create function public.get_due_reconciliation() returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('today', private.today(), 'lastDay', coalesce(max(day), private.today()))
  from private.reconciliations
  having max(day) is distinct from private.today() and exists (select from private.card_entries)
$$;

comment on function public.get_due_reconciliation is 'Null once today''s is done, and while no card has ever paid.';

create function public.record_reconciliation(p_day date) returns void
language sql set search_path = ''
as $$ insert into private.reconciliations values (p_day) on conflict do nothing $$;

revoke all on function public.get_due_reconciliation, public.record_reconciliation from public, anon, authenticated;
grant execute on function public.get_due_reconciliation, public.record_reconciliation to service_role;
