create function public.get_trends() returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := date_trunc('month', private.today()::timestamp) - interval '11 months';
begin
  perform private.require_permission('read-books');
  return (
    with days as (
      select booked_on, sum(amount_cents) as cents from private.book_entries
      where booked_on >= v_from and method is null and heading in ('sale', 'credit') group by booked_on
    ),
    ended as (
      select ended_on, reason from public.cancellations c
      join public.subscriptions s on s.id = c.subscription_id and s.archived_at is null
      where ended_on >= v_from
    )
    select jsonb_build_object(
      'months', array(
        select jsonb_build_object(
          'month', first::date,
          'revenueCents', (select coalesce(sum(cents), 0) from days where date_trunc('month', booked_on::timestamp) = first),
          'cancellations', (select count(*) from ended where date_trunc('month', ended_on::timestamp) = first)
        )
        from generate_series(v_from::timestamp, private.today()::timestamp, interval '1 month') as first order by first
      ),
      'reasons', array(
        select jsonb_build_object('reason', reason, 'count', count(*)) from ended
        group by reason order by reason is null, count(*) desc, reason
      )
    )
  );
end
$$;

create function public.get_revenue(p_month date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_from + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    with sold as (
      select kind, case when kind = 'plan' then description end as description, sum(amount_cents) as cents
      from private.sold_lines where booked_on >= v_from and booked_on < v_next group by 1, 2
    ),
    plan_names as materialized (select distinct plan_name from public.subscription_items),
    -- A line names its plan as it was agreed, followed by the days.
    by_plan as (
      select kind, (
        select plan_name from plan_names where strpos(description, plan_name) > 0 order by length(plan_name) desc limit 1
      ) as plan_name, sum(cents) as cents
      from sold group by 1, 2
    ),
    by_route as (
      select s.area_id, sum(e.amount_cents) as cents
      from private.book_entries e
      join public.invoices i on i.id = e.id
      left join public.subscriptions s on s.id = i.subscription_id
      where e.booked_on >= v_from and e.booked_on < v_next and e.kind = 'invoice' and e.reason is null
      group by s.area_id
    )
    select jsonb_build_object(
      'month', v_from,
      'byPlan', array(
        select jsonb_build_object('kind', kind, 'name', plan_name, 'amountCents', cents) from by_plan
        order by kind, cents desc, plan_name
      ),
      'byRoute', array(
        select jsonb_build_object('name', a.name, 'amountCents', cents)
        from by_route left join public.service_areas a on a.id = area_id order by cents desc, a.name
      ),
      'creditsCents', (
        select coalesce(-sum(amount_cents), 0) from private.book_entries
        where booked_on >= v_from and booked_on < v_next and heading = 'credit'
      )
    )
  );
end
$$;

revoke all on function public.get_trends, public.get_revenue from public, anon, authenticated;
grant execute on function public.get_trends, public.get_revenue to authenticated;
