create function private.rise_by_account(p_id uuid, p_subscription_ids uuid[]) returns table (account_id uuid, topic text, prices jsonb)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
begin
  return query
    select s.account_id, 'rise ' || p_id || md5(string_agg(s.id::text, ' ' order by s.id)), jsonb_agg(
      jsonb_build_object('address', s.address, 'startsOn', r.starts_on, 'fromCents', from_cents, 'toCents', to_cents)
      order by s.address
    )
    from (
      select subscription_id, starts_on, sum(from_cents) as from_cents, sum(to_cents) as to_cents
      from public.raised_prices where rise_id = p_id and subscription_id = any (p_subscription_ids) group by 1, 2
    ) as r
    join public.subscriptions s on s.id = r.subscription_id and s.archived_at is null and s.status <> 'cancelled'
    group by s.account_id;
end
$$;

create function private.tell_of_rise(p_kind text, p_id uuid, p_subscription_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := gen_random_uuid();
begin
  -- A bill or a preview that was worked out at the other price is now refused.
  update private.billing_schedules set revision = revision + 1
  where account_id in (select account_id from public.subscriptions where id = any (p_subscription_ids));

  perform private.tell_account(
    p_kind, v_key || account_id, account_id, jsonb_build_object('prices', prices),
    p_topic => topic, p_takes_back => p_kind = 'price-rise-undone'
  )
  from private.rise_by_account(p_id, p_subscription_ids);
end
$$;

create function private.coming_rise_id(p_subscription_id uuid) returns uuid
language sql stable set search_path = ''
return (select rise_id from public.raised_prices where subscription_id = p_subscription_id and starts_on > private.today() limit 1);

create function private.unsent_rise_notices(p_id uuid, p_account_id uuid) returns uuid[]
language sql stable set search_path = ''
return array(
  select id from public.mail_outbox
  where status = 'queued' and attempts = 0 and kind = 'price-rise' and starts_with(topic, 'rise ' || p_id)
    and payload ->> 'accountId' in (select unnest(private.with_merged(p_account_id))::text)
);

create function private.restate_rise(p_id uuid, p_subscription_id uuid) returns void
language sql set search_path = ''
as $$
  insert into public.raised_prices as r (rise_id, subscription_id, plan_id, starts_on, from_cents, to_cents, is_mailed)
  select distinct p_id, p_subscription_id, i.plan_id, told.starts_on, i.price_cents, i.price_cents, told.is_mailed
  from public.raised_prices told join public.subscription_items i using (subscription_id)
  where told.rise_id = p_id and subscription_id = p_subscription_id
    and told.starts_on <@ daterange(i.starts_on, i.ends_on, '[]')
  on conflict (rise_id, subscription_id, plan_id) do update set from_cents = excluded.from_cents, to_cents = excluded.to_cents
  where r.from_cents <> excluded.from_cents;

  delete from public.raised_prices r where rise_id = p_id and subscription_id = p_subscription_id and not exists (
    select from public.subscription_items i
    where (i.subscription_id, i.plan_id) = (r.subscription_id, r.plan_id) and (i.ends_on is null or i.ends_on >= r.starts_on)
  );

  delete from public.raised_prices where rise_id = p_id and subscription_id = p_subscription_id and not exists (
    select from public.raised_prices where rise_id = p_id and subscription_id = p_subscription_id and to_cents > from_cents
  );
$$;

comment on function private.restate_rise is
  'Makes a property''s part of a rise say what its plans will now cost. A new plan or price does not rise, and if nothing does the property leaves the rise.';

create function private.mend_rise_notices(p_id uuid, p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_notices uuid[] := private.unsent_rise_notices(p_id, p_account_id);
  v_prices jsonb := (
    select prices from private.rise_by_account(p_id, array(select id from public.subscriptions where account_id = p_account_id))
  );
begin
  if v_prices is null then
    perform private.drop_notices(v_notices);
  else
    update public.mail_outbox set payload = jsonb_set(payload, '{prices}', v_prices) where id = any (v_notices) and attempts = 0;
  end if;
end
$$;

comment on function private.mend_rise_notices is 'A notice that has yet to leave names the account''s prices as they now stand, or is dropped if none rises.';

create function private.correct_rise(p_subscription public.subscriptions) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.coming_rise_id(p_subscription.id);
begin
  if v_id is not null and private.unsent_rise_notices(v_id, p_subscription.account_id) <> '{}' then
    perform private.restate_rise(v_id, p_subscription.id);
    perform private.mend_rise_notices(v_id, p_subscription.account_id);
  end if;
end
$$;

comment on function private.correct_rise is
  'After a correction of plans or prices. The rise changes with its notice, or going back to the old price would bring back a rise that nobody was told of.';

create function private.pass_rise_on(p_subscription_id uuid, p_former_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_rise public.price_rises := (select p from public.price_rises p where id = private.coming_rise_id(p_subscription_id));
begin
  if v_rise.id is null then
    return;
  end if;

  update public.raised_prices r set (starts_on, is_mailed) = (afresh.starts_on, afresh.is_mailed)
  from private.draft_rise(jsonb_strip_nulls(jsonb_build_object(
    'subscriptionIds', array[p_subscription_id], 'startsOn', greatest(v_rise.starts_on, private.earliest_rise()),
    'amountCents', v_rise.amount_cents, 'basisPoints', v_rise.basis_points
  ))) as afresh
  where r.rise_id = v_rise.id and r.subscription_id = afresh.subscription_id;

  perform private.restate_rise(v_rise.id, p_subscription_id);
  perform private.mend_rise_notices(v_rise.id, p_former_account_id);
  perform private.tell_of_rise('price-rise', v_rise.id, array[p_subscription_id]);
end
$$;

comment on function private.pass_rise_on is
  'After a move. The new owner is told of a rise that is still ahead, and it starts when it would have if announced to them today.';

revoke all on function
  private.rise_by_account, private.tell_of_rise, private.coming_rise_id, private.unsent_rise_notices, private.restate_rise,
  private.mend_rise_notices, private.correct_rise, private.pass_rise_on
  from public, anon, authenticated;
grant execute on function
  private.rise_by_account, private.tell_of_rise, private.coming_rise_id, private.unsent_rise_notices, private.restate_rise,
  private.mend_rise_notices, private.correct_rise, private.pass_rise_on
  to service_role;
