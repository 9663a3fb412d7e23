create view private.paper_accounts with (security_invoker) as
select a.id from public.accounts a
where a.delivery <> 'mail'
  -- With `not exists`, Postgres would first read every contact, even for one page of statements.
  or (
    select count(k.email) = 0 from private.billing_contacts k
    where k.account_id = a.id and k.email not in (select address from public.dead_ends)
  );

comment on view private.paper_accounts is 'Those who asked for paper, and those whom no mail can reach.';

create view private.paper_statements with (security_invoker) as
select s.id, s.issued_on, s.position, s.printed_at, present.account_id
from public.statements s
join public.accounts a on a.id = s.account_id
cross join lateral (select case when a.merged_into is null then a.id else a.merged_into end as account_id) as present
where (select true from private.paper_accounts where id = present.account_id);

comment on view private.paper_statements is
  'Goes by the account as it is now, so a wish for paper on the 2nd brings the statement of the 1st.';

revoke all on private.paper_accounts, private.paper_statements from public, anon, authenticated;
grant select on private.paper_accounts to authenticated, service_role;
grant select on private.paper_statements to authenticated;

create function public.count_paper_statements(p_month date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_first date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_first + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    with paper as (select * from private.paper_statements where issued_on >= v_first and issued_on < v_next),
    unaddressed as (
      select id, name from public.accounts where mailing_address is null and id in (select account_id from paper)
    )
    select jsonb_build_object(
      'month', v_first,
      'today', private.today(),
      'count', count(*),
      'unprintedCount', count(*) filter (where printed_at is null),
      'unaddressedCount', (select count(*) from unaddressed),
      'unaddressed', (
        select coalesce(jsonb_agg(first order by name), '[]') from (table unaddressed order by name limit 10) as first
      )
    )
    from paper
  );
end
$$;

create function public.list_paper_statements(
  p_limit int, p_month date default null, p_with_printed boolean default false, p_after uuid default null
) returns jsonb
language plpgsql stable set search_path = '' set jit = off
as $$
declare
  v_first date := date_trunc('month', coalesce(p_month, private.today())::timestamp);
  v_next date := v_first + interval '1 month';
  v_after public.statements := (select s from public.statements s where id = p_after);
begin
  perform private.require_permission('read-books');
  return (
    select coalesce(jsonb_agg(private.statement_json(id) order by issued_on, position), '[]')
    from (
      select * from private.paper_statements
      where (issued_on, position) > (coalesce(v_after.issued_on, v_first), coalesce(v_after.position, 0))
        and issued_on < v_next and (p_with_printed or printed_at is null)
      order by issued_on, position limit p_limit
    ) as page
  );
end
$$;

revoke all on function public.count_paper_statements, public.list_paper_statements from public, anon, authenticated;
grant execute on function public.count_paper_statements, public.list_paper_statements to authenticated;

create function public.note_statements_printed(p_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
begin
  -- The accounts' locks come first, and in one order, as everywhere.
  perform public.note_printed(account_id)
  from (select distinct account_id from public.statements where id = any (p_ids) order by 1) as printed;
  update public.statements set printed_at = private.now() where id = any (p_ids);
end
$$;

revoke all on function public.note_statements_printed from public, anon, authenticated;
grant execute on function public.note_statements_printed to service_role;
