create function public.get_first_steps() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('settings');
  with customers as not materialized (
    select id, area_id, status from public.subscriptions where archived_at is null and not is_unpaid_checkout
  ),
  steps (place, step, is_done) as (
    values
      (1, 'details', exists (select from public.history where subject = 'settings' and action = 'update')),
      -- Whoever has put customers on the plans as they came has accepted them.
      (2, 'plans', exists (table customers) or exists (select from public.history where subject = 'pricing_plans' and actor_id is not null)),
      (3, 'customers', exists (table customers)),
      (4, 'drivers', exists (select from public.service_areas where driver_id is not null)),
      (5, 'invitations', exists (table customers) and (
        exists (select from public.invitations) or not exists (select from private.uninvited where is_live)
      ))
  )
  select case
    when exists (
      select from public.subscriptions
      where archived_at is null and not is_unpaid_checkout and created_at < (select private.now() - interval '30 days')
    ) then '[]'::jsonb
    else (
      select case when bool_and(is_done) then '[]' else jsonb_agg(jsonb_build_object('step', step, 'isDone', is_done) order by place) end
      from steps
    )
  end;
$$;

revoke all on function public.get_first_steps from public, anon, authenticated;
grant execute on function public.get_first_steps to authenticated;
