create view private.debtors with (security_invoker) as
select
  false as is_past_grace, o.account_id, o.subscription_id, sum(o.open_cents) as cents, min(o.due_on) as due_since
from private.open_invoices o
where o.is_overdue and o.subscription_id in (select id from public.subscriptions where archived_at is null)
group by o.account_id, o.subscription_id
union all
select true, o.account_id, (array_agg(o.subscription_id order by o.number))[1], sum(o.open_cents), min(o.due_on)
from private.open_invoices o
where o.is_past_grace
group by o.account_id;

revoke all on private.debtors from public, anon, authenticated;
grant select on private.debtors to authenticated;

comment on view private.debtors is
  'Two lists: subscriptions with an invoice past its due date or declined, and accounts with one past the days of grace.';

create function public.list_debtors(p_is_past_grace boolean, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with debtors as (select * from private.debtors where is_past_grace = p_is_past_grace),
    page as (select * from debtors order by due_since, subscription_id limit p_limit offset p_offset)
    select jsonb_build_object(
      'total', (select count(*) from debtors),
      'rows', coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', private.or_no_subscription(s.id),
        'accountId', a.id,
        'name', a.name,
        'address', coalesce(s.address, (select min(address) from private.open_invoices where account_id = a.id)),
        'email', contact.email,
        'phone', contact.phone,
        'billingMethod', a.billing_method,
        'overdueCents', cents,
        'dueSince', due_since
      ) order by due_since, s.id), '[]')
    )
    from page
    left join public.subscriptions s on s.id = page.subscription_id
    join public.accounts a on a.id = page.account_id
    left join lateral (
      select email, phone from private.billing_contacts where account_id = a.id order by position limit 1
    ) as contact on true
  );
end
$$;

revoke all on function public.list_debtors from public, anon, authenticated;
grant execute on function public.list_debtors to authenticated;
