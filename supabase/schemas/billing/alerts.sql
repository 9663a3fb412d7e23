create function public.get_billing_alerts() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_admin();
  with named as not materialized (
    select *, jsonb_build_object('subscriptionId', id, 'name', btrim(first_name || ' ' || last_name)) as whose
    from public.subscriptions
  )
  select jsonb_build_object(
    'overdue', (
      select jsonb_build_object('count', count(*), 'totalCents', coalesce(sum(overdue_cents), 0))
      from private.overdue_accounts
    ),
    'disagreements', (
      select coalesce(jsonb_agg(s.whose || jsonb_build_object(
        'id', case when d.once_key <> 'failing' then d.id end,
        'message', d.message,
        'date', private.island_date(d.created_at)
      ) order by d.created_at), '[]')
      from public.disagreements d join named s on s.id = d.subscription_id
      where d.dismissed_at is null and not s.is_unpaid_checkout
    ),
    'strandedCharges', (
      select coalesce(jsonb_agg(b.json || s.whose || owing.json order by b.created_at), '[]')
      from named s join private.charge_balances b on b.subscription_id = s.id
      cross join lateral (
        select jsonb_build_object(
          'balanceCents', coalesce(sum(total_cents - paid_cents), 0),
          'canDeduct', b.waiting_cents < 0 and coalesce(bool_or(not by_card), false)
        ) as json
        from public.invoices where subscription_id = s.id and status = 'open'
      ) as owing
      where b.waiting_cents <> 0 and (
        s.status = 'cancelled'
        or (s.end_date is not null and exists (
          select from public.invoices where subscription_id = s.id and period_end >= s.end_date
        ))
      )
    )
  );
$$;

revoke all on function public.get_billing_alerts from public, anon, authenticated;
grant execute on function public.get_billing_alerts to authenticated;
