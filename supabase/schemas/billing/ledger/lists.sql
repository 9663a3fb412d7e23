create function private.can_reverse(p_entry private.ledger) returns boolean
language sql immutable set search_path = ''
return p_entry.reversible_cents > 0
  and (p_entry.kind = 'payment' or (p_entry.reason in ('goodwill', 'write-off', 'storm', 'promotion', 'referral') and p_entry.charge_id is null));

create function private.entry_json(p_entry private.ledger) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_entry.id,
  'accountId', p_entry.account_id,
  'kind', p_entry.kind,
  'reason', p_entry.reason,
  'date', p_entry.booked_on,
  'receivedOn', p_entry.received_on,
  'description', p_entry.description,
  'amountCents', p_entry.amount_cents,
  'openCents', p_entry.open_cents,
  'reversibleCents', case when private.can_reverse(p_entry) then p_entry.reversible_cents else 0 end,
  'method', p_entry.method,
  'reference', p_entry.reference
);

create function private.entry_page(p_account_id uuid, p_limit int, p_offset int) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    with running as (
      select id, booked_on, position, sum(amount_cents) over (order by booked_on, position) as balance_cents
      from private.ledger where account_id = p_account_id
    )
    select jsonb_build_object(
      'total', (select count(*) from running),
      'rows', coalesce(jsonb_agg(
        (select private.entry_json(l) from private.ledger l where l.id = page.id)
          || jsonb_build_object('balanceCents', balance_cents)
        order by booked_on desc, position desc
      ), '[]')
    )
    from (select * from running order by booked_on desc, position desc limit p_limit offset p_offset) as page
  );
end
$$;

create function private.office_account_id(p_id uuid) returns uuid
language plpgsql stable set search_path = ''
as $$
begin
  perform private.require_permission('read-books');
  return private.or_not_found(to_jsonb(private.present_account_id(p_id)), 'account') #>> '{}';
end
$$;

comment on function private.office_account_id is 'Opens a read of one account by the office.';

create function public.list_entries(p_account_id uuid, p_limit int default null, p_offset int default 0) returns jsonb
language sql stable set search_path = ''
as $$ select private.entry_page(private.office_account_id(p_account_id), p_limit, p_offset) $$;

create function public.list_own_entries(
  p_account_id uuid default null, p_subscription_id uuid default null, p_limit int default null, p_offset int default 0
) returns jsonb
language sql stable set search_path = ''
as $$ select private.entry_page(private.own_account_id(p_account_id, p_subscription_id), p_limit, p_offset) $$;

create function public.get_balance(p_account_id uuid, p_on date default null) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.office_account_id(p_account_id);
  v_on date := coalesce(p_on, private.today());
begin
  return (
    select jsonb_build_object('date', v_on, 'balanceCents', coalesce(sum(amount_cents), 0))
    from private.ledger where account_id = v_id and booked_on <= v_on
  );
end
$$;

revoke all on function
  private.can_reverse, private.entry_json, private.entry_page, private.office_account_id,
  public.list_entries, public.list_own_entries, public.get_balance
  from public, anon, authenticated;
grant execute on function private.can_reverse, private.entry_json to authenticated, service_role;
grant execute on function
  private.entry_page, private.office_account_id, public.list_entries, public.list_own_entries, public.get_balance
  to authenticated;
