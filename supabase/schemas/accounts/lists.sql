create view private.account_json with (security_invoker) as
select
  a.id,
  jsonb_build_object(
    'id', a.id,
    'number', a.number,
    'name', a.name,
    'billingMethod', a.billing_method,
    'balanceCents', private.balance(a.id),
    'pastGraceCents', (
      select coalesce(sum(open_cents), 0) from private.open_invoices where account_id = a.id and is_past_grace
    ),
    'properties', (
      select coalesce(jsonb_agg(jsonb_build_object(
        'subscriptionId', s.id,
        'address', s.address,
        'status', s.status,
        'plans', items.names,
        'monthlyPriceCents', items.cents,
        'endDate', s.end_date,
        'movesOn', (select starts_on from public.moves where subscription_id = s.id)
      ) order by s.status = 'cancelled', s.address, s.id), '[]')
      from public.subscriptions s
      cross join lateral (
        select
          coalesce(array_agg(plan_name order by price_cents, plan_name), '{}') as names,
          coalesce(sum(price_cents), 0) as cents
        from private.current_items where subscription_id = s.id
      ) as items
      where s.account_id = a.id and s.archived_at is null
    )
  ) as summary,
  jsonb_build_object(
    'mailingAddress', a.mailing_address,
    'delivery', a.delivery,
    'getsPaper', exists (select from private.paper_accounts p where p.id = a.id),
    'poNumber', a.po_number,
    'dueDays', a.due_days,
    'chargesLateFees', a.charges_late_fees,
    'lateFeeCents', (select late_fee_cents from private.account_fees where account_id = a.id),
    'version', a.version,
    'consent', (
      select jsonb_build_object('givenAt', created_at, 'text', consent) from public.card_attempts
      where account_id = a.id and status = 'succeeded' and consent is not null
      order by created_at desc limit 1
    )
  ) as details
from public.accounts a;

revoke all on private.account_json from public, anon, authenticated;
grant select on private.account_json to authenticated;

create function private.account_page(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.or_not_found(
    (select summary || details || jsonb_build_object('books', private.books(id)) from private.account_json where id = p_id),
    'account'
  );
end
$$;

create function public.get_account(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.account_page(private.present_account_id(p_id));
$$;

create function public.get_own_account(p_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.account_page(private.own_account_id(p_id, p_subscription_id)) $$;

create function public.list_own_accounts() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_customer();
  select coalesce(jsonb_agg((select summary from private.account_json j where j.id = a.id) order by number), '[]')
  from public.accounts a
  where id in (select private.own_account_ids()) and merged_into is null and private.is_in_use(id);
$$;

create function private.is_in_use(p_id uuid) returns boolean
language sql stable set search_path = ''
return exists (
  select from public.subscriptions where account_id = p_id and archived_at is null and not is_unpaid_checkout
) or exists (select from public.invoices where account_id = p_id and not (select is_discarded from public.accounts where id = p_id))
  or exists (select from public.moves where account_id = p_id);

comment on function private.is_in_use is 'False for the account of a checkout that was never paid, or of an import that was undone.';

create function public.list_accounts(p_query text default null, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with found as materialized (select * from private.search_payers(p_query) where p_query is not null),
    matching as not materialized (
      select id, name, number from public.accounts a
      where merged_into is null and (p_query is null or id in (select id from found)) and (
        -- The usual case of is_in_use, spelled out so that counting does not call it for each account.
        exists (select from public.subscriptions where account_id = a.id and archived_at is null and not is_unpaid_checkout)
        or private.is_in_use(id)
      )
    ),
    page as (
      select matching.*, case when p_query is not null then distance end as place
      from matching left join found using (id) order by place, name, number limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select summary from private.account_json j where j.id = page.id) order by place, name, number
      ), '[]')
    )
    from page
  );
end
$$;

revoke all on function
  private.account_page, private.is_in_use, public.get_account, public.get_own_account,
  public.list_own_accounts, public.list_accounts
  from public, anon, authenticated;
grant execute on function
  private.account_page, public.get_account, public.get_own_account, public.list_own_accounts, public.list_accounts
  to authenticated;
grant execute on function private.is_in_use to authenticated, service_role;
