create table public.disagreements (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  once_key text not null,
  message text not null,
  created_at timestamptz not null default private.now(),
  dismissed_at timestamptz,
  unique (subscription_id, once_key)
);

alter table public.disagreements enable row level security;

create policy "Admins read disagreements" on public.disagreements
  for select to authenticated using ((select private.is_admin()));

create policy "Admins dismiss disagreements" on public.disagreements
  for update to authenticated using ((select private.is_admin()));

revoke all on public.disagreements from public, anon, authenticated;
grant select, update (dismissed_at) on public.disagreements to authenticated;
grant select, insert, update, delete on public.disagreements to service_role;

comment on table public.disagreements is 'Where Stripe and our records differed, for the dashboard.';
comment on column public.disagreements.once_key is
  'Names the cause. "failing" is a turn that did not finish, and goes with the next one that does.';

create function public.dismiss_disagreement(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_admin();
  with dismissed as (
    update public.disagreements set dismissed_at = private.now() where id = p_id
    returning to_jsonb(id)
  )
  select private.or_not_found((table dismissed), 'disagreement');
$$;

revoke all on function public.dismiss_disagreement from public, anon, authenticated;
grant execute on function public.dismiss_disagreement to authenticated;
