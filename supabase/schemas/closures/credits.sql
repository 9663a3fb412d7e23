create function private.skipped_pickup_key(p_subscription_id uuid, p_date date) returns text
language sql stable set search_path = ''
return format('skipped pickup %s %s', p_subscription_id, p_date);

create function private.credit_skipped_pickups(p_stops jsonb) returns void
language sql set search_path = ''
as $$
  select private.add_charge(
    p.subscription_id, -c.credit_cents, 'Credit for the pickup skipped on ' || to_char(p.date, 'FMMonth FMDD'),
    private.skipped_pickup_key(p.subscription_id, p.date)
  )
  from jsonb_to_recordset(p_stops) as stop ("subscriptionId" uuid, date date, "closureId" uuid)
  join public.closures c on c.id = stop."closureId" and c.credit_cents > 0
  join public.pickups p on (p.subscription_id, p.date) = (stop."subscriptionId", stop.date)
  where p.outcome is distinct from 'collected'
$$;

comment on function private.credit_skipped_pickups is 'Takes the stops of finished days, once they are stored.';

create function private.settle_credits() returns trigger
language plpgsql security definer set search_path = ''
as $$
declare
  v_key text := private.skipped_pickup_key(new.subscription_id, new.date);
  v_credit_id uuid := (select id from public.charges where subscription_id = new.subscription_id and once_key = v_key);
  v_is_collected boolean := new.outcome is not distinct from 'collected';
begin
  if v_is_collected then
    perform private.waive_charge(v_credit_id);
  else
    update public.charges set is_waived = false, written_off_cents = 0 where id = v_credit_id and is_waived;
  end if;
  perform private.settle_storm_credit(new.subscription_id, new.date, v_is_collected);
  return null;
end
$$;

comment on function private.settle_credits is
  'A phone without signal, or a sheet of paper, can tell days later that the truck came after all. The credit then goes, and returns if that mark is undone.';

create trigger settle_credits after update of outcome on public.pickups
  for each row when (old.kinds <> '{}' and (old.outcome is not distinct from 'collected') <> (new.outcome is not distinct from 'collected'))
  execute function private.settle_credits();

revoke all on function private.skipped_pickup_key, private.credit_skipped_pickups, private.settle_credits
  from public, anon, authenticated;
grant execute on function private.skipped_pickup_key, private.credit_skipped_pickups to service_role;
