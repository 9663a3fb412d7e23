-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

drop index public.entries_booked_on_position_amount_cents_method_idx;

create index entries_booked_on_position_amount_cents_method_account_id_idx on public.entries using btree (booked_on, position) include (amount_cents, method, account_id)
  where (method is not null);

create or replace function public.list_accounts(p_query text default null, p_limit int default null, p_offset int default 0)
returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  perform private.require_permission('read-books');
  return (
    with found as materialized (
      select account_id as id from public.subscriptions
      where p_query is not null and id in (select private.search_subscriptions(p_query))
      union
      select id from public.accounts
      where number::text = ltrim(p_query, '#') or strpos(private.fold(name), private.fold(p_query)) > 0
    ),
    matching as not materialized (
      select id, name, number from public.accounts a
      where merged_into is null and (p_query is null or id in (table found)) and (
        -- The usual case of is_in_use, spelled out so that counting does not call it for each account.
        exists (select from public.subscriptions where account_id = a.id and archived_at is null and not is_unpaid_checkout)
        or private.is_in_use(id)
      )
    ),
    page as (
      select *, number::text = ltrim(p_query, '#') as is_exact
      from matching order by is_exact desc, name, number limit p_limit offset p_offset
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(
        (select summary from private.account_json j where j.id = page.id) order by is_exact desc, name, number
      ), '[]')
    )
    from page
  );
end
$$;

create function private.take_in_moves(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  for v_id in select subscription_id from public.moves where account_id = p_account_id and starts_on <= private.today() loop
    perform private.lock_account(account_id) from public.subscriptions where id = v_id;
    perform private.carry_out_move(m) from public.moves m join public.subscriptions s on s.id = m.subscription_id
    where s.id = v_id and m.account_id = p_account_id and m.starts_on <= least(private.today(), s.end_date) and (
      s.billed_through >= m.starts_on - 1
      or exists (select from public.billed_periods where subscription_id = v_id and ends_on >= m.starts_on - 1)
    );
  end loop;
end
$$;

comment on function private.take_in_moves is
  'So that a property that comes on a 1st is on that day''s statement, whichever account is billed first. One whose former owner has days left to be billed moves with that bill.';
revoke all on function private.take_in_moves from public, anon, authenticated;
grant execute on function private.take_in_moves to service_role;

create or replace function public.open_books(p_account_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  perform private.take_in_moves(v_id);
  perform private.charge_late_fees(v_id);
  return private.books_to_bill(v_id);
end
$$;
