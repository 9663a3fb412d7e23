create view private.payment_statuses with (security_invoker) as
select
  s.id,
  case
    when s.is_unpaid_checkout then case when s.is_checkout_expired then 'expired' else 'pending' end
    when open.is_overdue then 'overdue'
    when (select billing_method = 'card' from public.accounts where id = s.account_id) then 'paid'
    when open.count = 0 and exists (select from public.invoices where subscription_id = s.id) then 'paid'
    when open.count = 0 and (select sum(price_cents) = 0 from private.current_items where subscription_id = s.id) then 'paid'
    else 'pending'
  end as payment_status,
  coalesce(open.is_past_grace, false) as is_past_grace
from public.subscriptions s
cross join lateral (
  select count(*), bool_or(is_overdue) as is_overdue, bool_or(is_past_grace) as is_past_grace
  from private.open_invoices where account_id = s.account_id and subscription_id = s.id
) as open;

revoke all on private.payment_statuses from public, anon, authenticated;
grant select on private.payment_statuses to authenticated, service_role;

comment on view private.payment_statuses is 'One word for how a subscription stands. Expired is an abandoned checkout.';
