create view private.subscription_lines with (security_invoker) as
with open as (
  select b.account_id, i.subscription_id, sum(b.open_cents) as cents, bool_or(i.is_past_grace) as is_past_grace
  from public.entry_balances b left join private.open_invoices i on i.id = b.entry_id
  where b.open_cents <> 0
  group by b.account_id, i.subscription_id
),
live as (
  select *, count(*) over (partition by account_id) = 1 as is_alone
  from (
    select id, account_id, customer_id, first_name, last_name, phone, address, area_id, start_date, end_date, status
    from public.subscriptions where archived_at is null
  ) as s
),
owed as (
  select s.id, sum(cents) as cents, bool_or(is_past_grace) as is_past_grace
  from live s join open on open.account_id = s.account_id and (s.is_alone or open.subscription_id = s.id)
  group by s.id
),
items as (
  select subscription_id, array_agg(plan_id) as plan_ids, sum(price_cents) as cents, min(plan_name) as first_plan
  from private.current_items group by subscription_id
),
periods as (
  select distinct on (subscription_id) * from public.route_periods
  where ends_on is null or ends_on >= greatest(starts_on, (select private.today()))
  order by subscription_id, starts_on
)
select
  s.*, a.number as account_number, a.billing_method, area.name as area_name,
  items.plan_ids, items.first_plan, coalesce(items.cents, 0) as monthly_cents,
  coalesce(periods.weekdays, '{}') as weekdays, coalesce(periods.every_weeks, 1) as every_weeks,
  coalesce(periods.is_on_call, false) as is_on_call,
  coalesce(owed.cents, 0) as balance_cents,
  coalesce(owed.is_past_grace, false) as is_past_grace,
  s.id in (select subscription_id from public.suspensions where ends_on is null) as is_suspended,
  s.id in (select subscription_id from public.holds where (select private.today()) between starts_on and ends_on) as is_on_hold
from live s
join public.accounts a on a.id = s.account_id
left join public.service_areas area on area.id = s.area_id
left join items on items.subscription_id = s.id
left join periods on periods.subscription_id = s.id
left join owed on owed.id = s.id;

revoke all on private.subscription_lines from public, anon, authenticated;

comment on view private.subscription_lines is
  'What the table filters and sorts by. An account''s only property shows the whole balance, and one of several its own open invoices, so that a total counts nothing twice.';

create function private.get_subscription_table(p_filter jsonb, p_limit int, p_offset int, p_ids_only boolean) returns json
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_query text := p_filter ->> 'q';
  v_status public.subscription_status := p_filter ->> 'status';
  v_area_id uuid := p_filter ->> 'areaId';
  v_plan_id uuid := p_filter ->> 'planId';
  v_weekday int := p_filter ->> 'weekday';
  v_standing text := p_filter ->> 'standing';
  v_sort text := p_filter ->> 'sort';
  v_is_descending boolean := p_filter @> '{"order": "desc"}';
begin
  perform private.require_permission('read-books');
  return (
    with found as materialized (select * from private.search_subscriptions(v_query) where v_query is not null),
    matching as materialized (
      select
        l.*, found.distance, lower(coalesce(nullif(last_name, '') || ' ', '') || first_name) as by_name,
        case v_sort
          when 'name' then lower(coalesce(nullif(last_name, '') || ' ', '') || first_name)
          -- Neighbours come together: by the street or estate, and then by the parcel's number.
          when 'address' then lower(regexp_replace(address, '^\S*\d\S*\s+', ''))
          when 'area' then area_name
          when 'plan' then first_plan
          when 'days' then nullif(array_to_string(weekdays, ''), '')
          when 'status' then status::text
        end as by_text,
        case v_sort
          when 'address' then substring(address from '\d{1,9}')::int
          when 'account' then account_number
          when 'price' then monthly_cents
          when 'balance' then balance_cents
        end as by_number
      from private.subscription_lines l left join found using (id)
      where (v_query is null or found.id is not null)
        and (v_status is null or status = v_status)
        and (v_area_id is null or area_id = v_area_id)
        and (v_plan_id is null or v_plan_id = any (plan_ids))
        and (v_weekday is null or v_weekday = any (weekdays))
        and (p_filter -> 'subscriptionIds' is null or l.id in (select jsonb_array_elements_text(p_filter -> 'subscriptionIds')::uuid))
        and case v_standing
          when 'owing' then balance_cents > 0
          when 'overdue' then is_past_grace
          when 'ahead' then balance_cents < 0
          when 'suspended' then is_suspended
          when 'on-hold' then is_on_hold
          when 'leaving' then end_date is not null and status <> 'cancelled'
          when 'card' then billing_method = 'card'
          when 'invoice' then billing_method = 'invoice'
          when 'paper' then account_id in (table private.paper_accounts)
          else true
        end
    ),
    page as (
      select *, row_number() over () as place from (
        select * from matching
        order by
          case when not v_is_descending then by_text end, case when not v_is_descending then by_number end,
          by_text desc nulls last, by_number desc nulls last, distance, by_name, address, id
        limit p_limit offset p_offset
      ) as sorted
    )
    select json_build_object(
      'total', count(*),
      'monthlyCents', coalesce(sum(monthly_cents) filter (where status = 'active'), 0),
      'owedCents', coalesce(sum(greatest(balance_cents, 0)), 0),
      'onAccountCents', coalesce(sum(greatest(-balance_cents, 0)), 0),
      'rows', (
        select coalesce(json_agg(case when p_ids_only then to_json(id) else json_build_object(
          'id', id, 'accountId', account_id, 'accountNumber', account_number,
          'name', btrim(first_name || ' ' || last_name), 'phone', phone,
          'email', (select email from public.customers c where c.id = customer_id),
          'address', address, 'villaName', (select villa_name from public.service_addresses where subscription_id = page.id),
          'areaName', area_name, 'weekdays', weekdays, 'everyWeeks', every_weeks, 'isOnCall', is_on_call,
          'plans', array(select plan_name from private.current_items where subscription_id = page.id order by price_cents, plan_name),
          'monthlyCents', monthly_cents, 'balanceCents', balance_cents, 'billingMethod', billing_method,
          'status', status, 'endDate', end_date, 'isPastGrace', is_past_grace, 'isSuspended', is_suspended, 'isOnHold', is_on_hold
        ) end order by place), '[]')
        from page
      )
    )
    from matching
  );
end
$$;

comment on function private.get_subscription_table is
  'Past row security, so that a bookkeeper sees villa names and pickup days, and nothing else of their tables.';

create function public.get_subscription_table(
  p_filter jsonb, p_limit int default null, p_offset int default 0, p_ids_only boolean default false
) returns json
language sql stable set search_path = ''
as $$ select private.get_subscription_table(p_filter, p_limit, p_offset, p_ids_only) $$;

revoke all on function private.get_subscription_table, public.get_subscription_table from public, anon, authenticated;
grant execute on function private.get_subscription_table, public.get_subscription_table to authenticated;
