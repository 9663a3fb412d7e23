create view private.storm_holds with (security_invoker) as
select held.account_id, c.starts_on, coalesce(c.reopens_on, (select private.today())) as clear_on, storm.holds_cards
from public.storms storm
join public.closures c on c.storm_id = storm.id
join (
  select account_id, area_id from public.subscriptions where archived_at is null and area_id is not null
  union all
  select a.id, null from public.accounts a
  where not exists (select from public.subscriptions where account_id = a.id and archived_at is null and area_id is not null)
) as held on held.area_id = c.area_ids[1] or (held.area_id is null and storm.is_island_wide)
where c.starts_on <= (select private.today()) and c.closed_through >= c.starts_on;

revoke all on private.storm_holds from public, anon, authenticated;
grant select on private.storm_holds to service_role;

comment on view private.storm_holds is
  'Each storm that has reached an account, by area. Its clocks start again on clear_on. Until the all-clear that is today, so they never get to run.';

create function private.all_clear_on(p_account_id uuid, p_for_cards boolean default false) returns date
language plpgsql stable security definer set search_path = ''
as $$
begin
  if not exists (select from public.storms) then
    return null;
  end if;
  return (select max(clear_on) from private.storm_holds where account_id = p_account_id and (holds_cards or not p_for_cards));
end
$$;

comment on function private.all_clear_on is 'The day from which an account''s clocks run: that of its last area to reopen. Null if no storm has held them.';

create function private.storm_grace(p_account_id uuid, p_late_from date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  if not exists (select from public.storms) then
    return null;
  end if;
  return (
    select jsonb_build_object('lateFrom', case when max(clear_on) < private.today() then private.first_late_day(max(clear_on)) end)
    from private.storm_holds where account_id = p_account_id and starts_on <= p_late_from
    having max(clear_on) >= private.today() or private.first_late_day(max(clear_on)) > p_late_from
  );
end
$$;

comment on function private.storm_grace is
  'What a storm has made of the first late day that a bill was issued with. Null if nothing, and it names no day until the all-clear.';

create function private.cards_resume_at(p_clear_on date) returns timestamptz
language sql stable set search_path = ''
return private.island_instant(p_clear_on + 1, 8);

comment on function private.cards_resume_at is 'The morning after the first open day, which leaves that day for giving the credits.';

create function private.put_off_lateness(p_account_id uuid, p_is_second_look boolean) returns void
language plpgsql set search_path = ''
as $$
begin
  if private.all_clear_on(p_account_id) is null then
    return;
  end if;
  update public.statements s set late_from = held.late_from, lateness = 'waiting'
  from (
    select due.id, max(private.first_late_day(h.clear_on)) as late_from
    from public.statements due join private.storm_holds h on h.account_id = p_account_id
    where due.account_id = any (private.with_merged(p_account_id))
      and (
        due.lateness = 'waiting'
        or (p_is_second_look and due.lateness = 'in-time' and due.id in (
          select statement_id from private.open_invoices where account_id = p_account_id
        ))
      )
      and due.late_from < private.first_late_day(h.clear_on)
      -- Lateness from before the storm is held too if it comes to light during it, as when a check bounces.
      and (due.late_from >= h.starts_on or private.today() < private.first_late_day(h.clear_on))
    group by due.id
  ) as held
  where s.id = held.id;
end
$$;

comment on function private.put_off_lateness is
  'Gives statements their days of grace afresh from the all-clear. It runs before lateness is judged, so a storm need not visit every account when it starts or ends.';

create function private.take_back_what_fell(p_storm_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_from date := (select min(starts_on) from public.closures where storm_id = p_storm_id);
  v_held uuid[] := array(select distinct account_id from private.storm_holds where starts_on = v_from and clear_on >= private.today());
  v_fee record;
  v_fees int := 0;
  v_suspended uuid[];
begin
  for v_fee in
    select c as charge, s.id as statement_id
    from public.statements s join public.charges c on c.id = s.late_fee_id
    where s.lateness = 'late' and s.late_from >= v_from and not c.is_waived and c.account_id in (select unnest(v_held))
    order by c.account_id
  loop
    perform private.waive_charge((v_fee.charge).id);
    -- Unlike after a waiver by the office, the fee falls again if the new days of grace pass too.
    update public.statements set lateness = 'waiting', late_fee_id = null where id = v_fee.statement_id;
    perform private.put_off_lateness((v_fee.charge).account_id, false);
    perform private.finish_charge(v_fee.charge, 'waived');
    v_fees := v_fees + 1;
  end loop;

  v_suspended := array(select account_id from public.chases where suspended_on >= v_from and account_id in (select unnest(v_held)) order by 1);
  perform private.lock_account(id) from unnest(v_suspended) as id;
  update public.chases set suspended_on = null where account_id = any (v_suspended);
  with lifted as (
    update public.suspensions set ends_on = starts_on - 1
    where ends_on is null and subscription_id in (select id from public.subscriptions where account_id = any (v_suspended))
    returning subscription_id, starts_on
  )
  update public.pickups p set skipped_for = null
  from lifted where p.subscription_id = lifted.subscription_id and p.date >= lifted.starts_on and p.skipped_for = 'suspension';

  return jsonb_build_object('lateFees', v_fees, 'suspensions', cardinality(v_suspended));
end
$$;

comment on function private.take_back_what_fell is
  'For a storm that is entered after it began: undoes the late fees and suspensions that it would have held. Gives how many.';

revoke all on function private.all_clear_on, private.storm_grace, private.cards_resume_at, private.put_off_lateness, private.take_back_what_fell
  from public, anon, authenticated;
grant execute on function private.all_clear_on, private.storm_grace, private.cards_resume_at to authenticated, service_role;
grant execute on function private.put_off_lateness, private.take_back_what_fell to service_role;
