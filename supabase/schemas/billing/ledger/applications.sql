create table public.applications (
  id bigint generated always as identity primary key,
  source_id uuid not null references public.entries (id),
  target_id uuid not null references public.entries (id),
  amount_cents int not null check (amount_cents <> 0),
  applied_on date not null default private.today()
);

create index on public.applications (source_id);
create index on public.applications (target_id);

alter table public.applications enable row level security;

create policy "Applications are seen with their entries" on public.applications
  for select to authenticated
  using ((select private.may('read-books')) or (select true from public.entries e where e.id = target_id));

revoke all on public.applications from public, anon, authenticated;
grant select on public.applications to authenticated;
grant select, insert on public.applications to service_role;

comment on table public.applications is
  'Which payment or credit (the source) went to which invoice or reversal (the target). A negative row undoes one.';

create trigger never_rewritten before update or delete or truncate on public.applications
  for each statement execute function private.refuse_rewriting();

create trigger move_open_amounts after insert on public.applications
  for each row execute function private.move_open_amounts();

create trigger spend_billed_periods after insert on public.applications
  for each row when (new.amount_cents > 0) execute function private.spend_billed_periods();

create function private.move_open_amounts() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_account_id uuid := private.note_change((select account_id from public.entry_balances where entry_id = new.target_id));
  v_moved int;
begin
  update public.entry_balances
  set open_cents = open_cents - sign(amount_cents) * new.amount_cents
  where account_id = v_account_id
    and ((entry_id = new.source_id and amount_cents < 0) or (entry_id = new.target_id and amount_cents > 0));
  get diagnostics v_moved = row_count;

  if v_moved <> 2 then
    raise check_violation using message = 'Only a payment or credit is applied, and only to a debt of its own account.';
  elsif (
    select sum(amount_cents) < 0 from public.applications where source_id = new.source_id and target_id = new.target_id
  ) then
    raise check_violation using message = 'No more can be undone than was applied.';
  end if;
  return null;
end
$$;

revoke all on function private.move_open_amounts from public, anon, authenticated;

create view private.applied with (security_invoker) as
select source_id, target_id, sum(amount_cents)::int as amount_cents, max(id) as last_id
from public.applications
group by source_id, target_id
having sum(amount_cents) > 0;

revoke all on private.applied from public, anon, authenticated;
grant select on private.applied to authenticated, service_role;

comment on view private.applied is 'The applications that stand.';

create function private.apply(p_source_id uuid, p_target_id uuid, p_most_cents int default null) returns void
language plpgsql set search_path = ''
as $$
begin
  insert into public.applications (source_id, target_id, amount_cents)
  select p_source_id, p_target_id, least(-source.open_cents, target.open_cents, p_most_cents)
  from public.entry_balances source, public.entry_balances target
  where source.entry_id = p_source_id and target.entry_id = p_target_id
    and least(-source.open_cents, target.open_cents, p_most_cents) > 0;
end
$$;

comment on function private.apply is 'Applies as much as both have open.';

create function private.apply_money(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_sources uuid[];
  v_targets uuid[];
begin
  loop
    select
      array_agg(id order by booked_on, position) filter (where open_cents < 0),
      array_agg(id order by booked_on, position) filter (where open_cents > 0)
    into v_sources, v_targets
    from private.ledger where account_id = p_account_id and open_cents <> 0;

    exit when v_sources is null or v_targets is null;
    perform private.apply(v_sources[1], v_targets[1]);
  end loop;
end
$$;

comment on function private.apply_money is
  'Has all money on account pay the open invoices, oldest first. An account is never left with both.';

create function private.unapply(p_source_id uuid, p_cents int, p_instead_id uuid default null) returns void
language plpgsql set search_path = ''
as $$
declare
  v_left int := p_cents;
  v_part int;
  v_applied private.applied;
begin
  for v_applied in
    select a.* from private.applied a join public.invoices i on i.id = a.target_id
    where a.source_id = p_source_id order by i.number desc
  loop
    exit when v_left <= 0;
    v_part := least(v_left, v_applied.amount_cents);
    insert into public.applications (source_id, target_id, amount_cents)
    values (p_source_id, v_applied.target_id, -v_part);
    perform private.apply(p_instead_id, v_applied.target_id, v_part);
    v_left := v_left - v_part;
  end loop;
end
$$;

comment on function private.unapply is
  'Takes that much of a payment or credit off its invoices, newest first. Another credit can take its place there.';

revoke all on function private.apply, private.apply_money, private.unapply from public, anon, authenticated;
grant execute on function private.apply, private.apply_money, private.unapply to service_role;
