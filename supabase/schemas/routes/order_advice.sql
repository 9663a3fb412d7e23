create function public.get_order_facts(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select jsonb_build_object('stops', public.list_route_stops(p_id), 'days', array(
    select jsonb_build_object('date', p.date, 'ids', array_agg(p.subscription_id order by p.recorded_at))
    from public.pickups p
    where p.area_id = p_id and p.date >= private.today() - 28 and p.recorded_at is not null and p.sent_back_at is null
      and not exists (
        select from public.taps t
        where (t.subscription_id, t.date, t.tapped_at) = (p.subscription_id, p.date, p.recorded_at) and t.staff_id is distinct from p.driver_id
          and t.staff_id not in (select id from public.staff where role = 'driver')
      )
    group by p.date order by p.date
  ))
$$;

comment on function public.get_order_facts is
  'A route''s stops, and the order of each day''s marks for four weeks. The office''s marks and second visits say nothing of the road, and are left out.';

revoke all on function public.get_order_facts from public, anon, authenticated;
grant execute on function public.get_order_facts to authenticated;
