create index on public.applications (applied_on);

-- It starts from what is open now and takes back what was applied since, so today's report reads no history.
create function private.open_on(p_day date) returns table (account_id uuid, days_late int, open_cents bigint)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return query
    with applied_since as (
      select a.source_id, a.target_id, a.amount_cents
      from public.applications a
      join public.entries source on source.id = a.source_id
      join public.entries target on target.id = a.target_id
      where a.applied_on > p_day
        -- A check that was recorded late paid its invoices on the day that it came.
        and not (
          a.amount_cents > 0 and source.created_at >= private.island_instant(a.applied_on)
          and source.booked_on <= p_day and target.booked_on <= p_day
        )
    ),
    open as (
      select part.id, sum(part.cents) as cents
      from (
        select b.entry_id, b.open_cents from public.entry_balances b where b.open_cents <> 0
        union all select target_id, amount_cents from applied_since
        union all select source_id, -amount_cents from applied_since
      ) as part (id, cents)
      group by part.id having sum(part.cents) <> 0
    )
    select b.account_id, p_day - coalesce(i.due_on, e.booked_on), open.cents
    from open
    join public.entries e on e.id = open.id
    join public.entry_balances b on b.entry_id = open.id
    left join public.invoices i on i.id = open.id
    where e.booked_on <= p_day;
end
$$;

comment on function private.open_on is 'What was unpaid of each invoice, and unused of each payment or credit, as that day ended.';

create function public.get_aging(p_on date default null, p_limit int default 50, p_offset int default 0) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_on date := coalesce(p_on, private.today());
begin
  perform private.require_permission('read-books');
  if v_on > private.today() then
    perform private.refuse(400, 'invalid_input', 'That day has not come yet.', 'on');
  end if;
  return (
    with aged as (
      select
        account_id,
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late < 30), 0) as "currentCents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late between 30 and 59), 0) as "days30Cents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late between 60 and 89), 0) as "days60Cents",
        coalesce(sum(open_cents) filter (where open_cents > 0 and days_late >= 90), 0) as "days90Cents",
        coalesce(sum(open_cents) filter (where open_cents < 0), 0) as "onAccountCents",
        coalesce(sum(open_cents), 0) as "balanceCents"
      from private.open_on(v_on) group by rollup (account_id)
    ),
    page as (
      select row_number() over (
        order by "days90Cents" desc, "days60Cents" desc, "days30Cents" desc, "balanceCents" desc, account_id
      ) as place, aged.*
      from aged where account_id is not null order by place limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'on', v_on,
      'today', private.today(),
      'totals', (select to_jsonb(aged) - 'account_id' from aged where account_id is null),
      'total', (select count(account_id) from aged),
      'rows', array(
        select to_jsonb(page) - '{account_id, place}'::text[] || jsonb_build_object(
          'accountId', a.id, 'number', a.number, 'name', a.name,
          'phone', (select phone from private.billing_contacts where account_id = a.id order by position limit 1),
          'chase', private.chase_json(a.id)
        )
        from page join public.accounts a on a.id = page.account_id order by place
      )
    )
  );
end
$$;

revoke all on function private.open_on, public.get_aging from public, anon, authenticated;
grant execute on function private.open_on, public.get_aging to authenticated;
