create function private.coming_books(p_after int, p_limit int) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off
as $$
declare
  v_last_run date := date_trunc('month', private.today()::timestamp);
  v_run date := v_last_run + interval '1 month';
begin
  perform private.require_permission('read-books');
  return (
    select jsonb_build_object('date', v_run, 'accounts', coalesce(jsonb_agg(jsonb_build_object(
      'books', private.books_to_bill(a.id),
      'getsPaper', exists (select from private.paper_accounts p where p.id = a.id),
      -- A property that moves here by then is still in the books of the account that it leaves.
      'arriving', (
        select coalesce(jsonb_agg(private.subscription_terms(s) || jsonb_build_object(
          'movesOn', null, 'billedThrough', greatest(s.billed_through, m.starts_on - 1)
        )), '[]')
        from public.moves m join public.subscriptions s on s.id = m.subscription_id
        where m.account_id = a.id and m.starts_on <= v_run and s.archived_at is null
      ),
      'lastInvoices', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'subscriptionId', private.or_no_subscription(i.subscription_id), 'address', i.address,
          'lines', private.lines_json(i.id)
        ) order by i.number), '[]')
        from public.statements s join public.invoices i on i.statement_id = s.id
        where s.account_id = any (a.with_merged) and s.issued_on = v_last_run
      )
    ) order by a.number), '[]'))
    from (
      select id, number, private.with_merged(id) as with_merged from public.accounts
      where number > p_after and merged_into is null order by number limit p_limit
    ) as a
  );
end
$$;

create function public.list_coming_books(p_after int, p_limit int) returns jsonb
language sql stable set search_path = ''
as $$ select private.coming_books(p_after, p_limit) $$;

revoke all on function private.coming_books, public.list_coming_books from public, anon, authenticated;
grant execute on function private.coming_books, public.list_coming_books to authenticated;

comment on function private.coming_books is
  'What the pricing rules need to foresee the next 1st for a batch of accounts, and what the last 1st billed them.';
