create view private.signups with (security_invoker) as
select id, created_at from public.subscriptions
where archived_at is null and not is_unpaid_checkout and source <> 'import';

revoke all on private.signups from public, anon, authenticated;
grant select on private.signups to authenticated;

comment on view private.signups is
  'The subscriptions that count as new business: neither an unpaid checkout nor an imported customer.';

create function public.get_dashboard_stats() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with active as (select id from public.subscriptions where status = 'active' and archived_at is null)
  select jsonb_build_object(
    'activeSubscriptions', (select count(*) from active),
    'monthlyRevenue', (
      select round(coalesce(sum(price_cents), 0) / 100.0, 2)
      from private.current_items where subscription_id in (table active)
    ),
    'newSignups', (
      select count(*) from private.signups
      where created_at > (select private.now() - interval '30 days')
    ),
    'serviceAreas', (select count(*) from public.service_areas where is_active)
  );
$$;

revoke all on function public.get_dashboard_stats from public, anon, authenticated;
grant execute on function public.get_dashboard_stats to authenticated;

-- The planner expects a thousand months, and would spend half a second compiling for them.
create function public.get_dashboard_months() returns jsonb
language sql stable set search_path = '' set jit = off
as $$
  select private.require_permission('read-books');
  select jsonb_agg(jsonb_build_object(
    'month', first::date,
    'signups', (
      select count(*) from private.signups
      where created_at >= first at time zone 'America/St_Thomas'
        and created_at < next at time zone 'America/St_Thomas'
    ),
    'revenueCents', (
      select coalesce(-sum(amount_cents), 0) from public.entries
      where method is not null and booked_on >= first::date and booked_on < next::date
    )
  ) order by first)
  from date_trunc('month', private.today()::timestamp) as this_month,
    generate_series(this_month - interval '11 months', this_month, '1 month') as first,
    lateral (select first + interval '1 month') as following (next);
$$;

revoke all on function public.get_dashboard_months from public, anon, authenticated;
grant execute on function public.get_dashboard_months to authenticated;

create function public.get_today() returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
declare
  v_today date := private.today();
  v_first date := date_trunc('month', v_today::timestamp);
begin
  perform private.require_permission('read-books');
  return (
    select jsonb_build_object(
      'date', v_today,
      'receivedTodayCents', coalesce(-sum(amount_cents) filter (where booked_on = v_today), 0),
      'receivedMonthCents', coalesce(-sum(amount_cents), 0),
      'pendingSubscriptions', (select count(*) from public.subscriptions where status = 'pending' and archived_at is null),
      'pendingReviews', (select count(*) from public.reviews where not is_approved),
      'monthToClose', (select max(month) from private.open_months() as month where month < v_first)
    )
    from public.entries where method is not null and booked_on >= v_first
  );
end
$$;

revoke all on function public.get_today from public, anon, authenticated;
grant execute on function public.get_today to authenticated;
