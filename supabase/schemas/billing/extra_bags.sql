create function public.charge_extra_bags(p_subscription_id uuid, p_date date) returns void
language plpgsql set search_path = ''
as $$
declare
  v_price_cents int := (select extra_bag_cents from public.settings);
  v_pickup public.pickups;
  v_bags int;
begin
  perform private.lock_subscription(p_subscription_id);
  select * into v_pickup from public.pickups where (subscription_id, date) = (p_subscription_id, p_date) for no key update;
  v_bags := v_pickup.extra_bags - v_pickup.bags_charged;
  if coalesce(v_pickup.extra_bags, 0) = 0 then
    perform private.refuse(409, 'no_extra_bags', 'No extra bags were counted at that stop.');
  elsif v_bags <= 0 then
    return;
  elsif private.former_owner_at(p_subscription_id, private.island_instant(p_date + 1)) is not null then
    perform private.refuse(409, 'former_owner', 'Those bags were the former owner''s. Invoice them as a job on that account.');
  elsif v_price_cents is null then
    perform private.refuse(409, 'no_bag_price', 'An extra bag has no price yet. An admin can set one in Settings.');
  end if;

  update public.pickups set bags_charged = extra_bags where (subscription_id, date) = (p_subscription_id, p_date);
  perform private.finish_charge(private.lock_charge(private.add_charge(
    p_subscription_id, v_bags * v_price_cents,
    format('%s extra bag%s at %s, %s', v_bags, case when v_bags > 1 then 's' end, private.dollars(v_price_cents), to_char(p_date, 'FMMonth FMDD')),
    format('extra bags %s %s', p_date, v_pickup.extra_bags)
  )), 'added');
end
$$;

comment on function public.charge_extra_bags is 'Charges the bags of a stop that are not charged yet, so a repeat does nothing.';

revoke all on function public.charge_extra_bags from public, anon, authenticated;
grant execute on function public.charge_extra_bags to service_role;
