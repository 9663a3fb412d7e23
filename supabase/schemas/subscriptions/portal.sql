create function private.portal_subscription_ids() returns uuid[]
language plpgsql stable security definer set search_path = ''
as $$
begin
  perform private.require_customer();
  return (
    select coalesce(
      array_agg(
        id order by status = 'cancelled', status = 'pending',
          -- The rows of one import came together, though their microseconds keep the file's order.
          case when source = 'import' then date_trunc('second', created_at) else created_at end, start_date, id
      )
        filter (where not is_unpaid_checkout),
      (array_agg(id order by created_at desc, id))[1:1],
      '{}'
    )
    from public.subscriptions where id in (select private.own_subscription_ids())
  );
end
$$;

comment on function private.portal_subscription_ids is
  'The oldest live one first. An unpaid checkout shows only where there is nothing else.';

create function private.own_subscription_id(p_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
declare
  v_ids uuid[] := private.portal_subscription_ids();
  v_id uuid := coalesce(p_id, v_ids[1]);
begin
  if (v_id = any (v_ids)) is not true then
    perform private.refuse(404, 'not_found', 'That subscription was not found.');
  end if;
  return v_id;
end
$$;

comment on function private.own_subscription_id is
  'The subscription that a customer''s call is about: the one named, if it is theirs, or else their default one.';

create function private.own_subscriptions_json(p_ids uuid[]) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
begin
  return (
    select coalesce(jsonb_agg(
      (select for_customer from private.subscription_json j where j.id = own.id) || case
        when own.id in (select private.own_billed_subscription_ids()) then '{"isBillingContact": true}'
        else '{
          "isBillingContact": false, "monthlyPriceCents": 0, "paymentStatus": "pending", "isPastGrace": false, "billingMethod": "invoice"
        }'
      end::jsonb
      order by place
    ), '[]')
    from unnest(p_ids) with ordinality as own (id, place)
    where own.id in (select private.own_subscription_ids())
  );
end
$$;

comment on function private.own_subscriptions_json is 'To a site contact the fields about money are always the same, and so say nothing.';

create function public.get_own_subscription(p_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.own_subscriptions_json(array[private.own_subscription_id(p_id)]) -> 0 $$;

create function public.list_own_subscriptions() returns jsonb
language sql stable set search_path = ''
as $$ select private.own_subscriptions_json(private.portal_subscription_ids()) $$;

revoke all on function
  private.portal_subscription_ids, private.own_subscription_id, private.own_subscriptions_json,
  public.get_own_subscription, public.list_own_subscriptions
  from public, anon, authenticated;
grant execute on function
  private.portal_subscription_ids, private.own_subscription_id, private.own_subscriptions_json,
  public.get_own_subscription, public.list_own_subscriptions
  to authenticated;
