create function private.balances_before(p_day date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
begin
  return (
    with balances as (
      select account_id, sum(cents) as cents
      from (
        select account_id, open_cents from public.entry_balances where open_cents <> 0
        union all
        select coalesce(a.merged_into, a.id), -later.cents
        from (select account_id, sum(amount_cents) as cents from public.entries where booked_on >= p_day group by 1) as later
        join public.accounts a on a.id = later.account_id
      ) as parts (account_id, cents)
      group by account_id
    )
    select jsonb_build_object(
      'closingCents', coalesce(sum(cents), 0),
      'owedCents', coalesce(sum(cents) filter (where cents > 0), 0),
      'onAccountCents', coalesce(-sum(cents) filter (where cents < 0), 0),
      'onAccount', array(
        select jsonb_build_object('number', a.number, 'name', a.name, 'amountCents', -b.cents)
        from balances b join public.accounts a on a.id = b.account_id where b.cents < 0 order by a.number
      )
    )
    from balances
  );
end
$$;

comment on function private.balances_before is
  'Worked back from what is open today. The packet works forward from the month before, so each checks the other.';

create function private.tax_worksheet(p_receipts_cents bigint, p_earlier_cents bigint) returns jsonb
language sql immutable set search_path = ''
as $$
  select jsonb_build_object(
    'receiptsCents', p_receipts_cents,
    'yearCents', p_earlier_cents + p_receipts_cents,
    'basisPoints', basis_points,
    'taxCents', round(greatest(p_receipts_cents, 0) * basis_points / 10000.0),
    'exemptionCents', exemption_cents,
    'exemptBelowCents', exempt_below_cents,
    'taxAfterExemptionCents', round(greatest(p_receipts_cents - exemption_cents, 0) * basis_points / 10000.0)
  )
  from (values (500, 900000, 22500000)) as law (basis_points, exemption_cents, exempt_below_cents)
$$;

comment on function private.tax_worksheet is
  'The Virgin Islands'' gross receipts tax. Whether the exemption applies depends on a whole year, so both amounts are given.';

create function private.brought_forward(p_month date, out receivable bigint, out cash bigint, out accrual bigint)
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_new_year date := date_trunc('year', p_month::timestamp);
  v_last jsonb := (select packet from public.closed_months where month = p_month - interval '1 month');
begin
  if v_last is not null then
    receivable := v_last #>> '{receivables,closingCents}';
    cash := case when p_month > v_new_year then v_last #>> '{tax,cash,yearCents}' else '0' end;
    accrual := case when p_month > v_new_year then v_last #>> '{tax,accrual,yearCents}' else '0' end;
    return;
  end if;

  select
    coalesce(sum(amount_cents), 0),
    coalesce(-sum(amount_cents) filter (where booked_on >= v_new_year and heading = 'money'), 0),
    coalesce(sum(amount_cents) filter (where booked_on >= v_new_year and heading in ('sale', 'credit')), 0)
  into receivable, cash, accrual
  from private.book_entries where booked_on < p_month;
end
$$;

comment on function private.brought_forward is 'Receivables as the month begins, and the year''s gross receipts until then.';

create function private.draw_up_packet(p_month date) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_next date := p_month + interval '1 month';
begin
  return (
    with booked as (
      select booked_on, heading, kind, reason, method, sum(amount_cents) as cents, count(*) as count
      from private.book_entries where booked_on >= p_month and booked_on < v_next
      group by 1, 2, 3, 4, 5
    ),
    totals as (
      select
        coalesce(sum(cents) filter (where heading = 'opening'), 0) as brought_in,
        coalesce(sum(cents) filter (where heading = 'sale'), 0) as billed,
        coalesce(-sum(cents) filter (where heading <> 'opening' and kind = 'credit'), 0) as credits,
        coalesce(-sum(cents) filter (where kind = 'payment'), 0) as payments,
        coalesce(sum(cents) filter (where heading <> 'opening' and kind = 'reversal'), 0) as reversals,
        coalesce(-sum(cents) filter (where heading = 'money'), 0)::bigint as cash,
        coalesce(sum(cents) filter (where heading in ('sale', 'credit')), 0)::bigint as accrual
      from booked
    )
    select jsonb_build_object(
      'month', p_month,
      'receivables', private.balances_before(v_next) || jsonb_build_object(
        'openingCents', earlier.receivable, 'broughtInCents', brought_in, 'billedCents', billed,
        'creditsCents', credits, 'paymentsCents', payments, 'reversalsCents', reversals
      ),
      'billed', array(
        select jsonb_build_object('kind', kind, 'amountCents', sum(amount_cents)) from private.sold_lines
        where booked_on >= p_month and booked_on < v_next group by kind order by kind
      ),
      'entries', array(
        select jsonb_build_object('kind', kind, 'reason', reason, 'method', method, 'count', sum(count), 'amountCents', abs(sum(cents)))
        from booked where heading not in ('opening', 'sale') group by kind, reason, method order by kind, method, reason
      ),
      'takings', array(
        select jsonb_build_object(
          'date', booked_on,
          'cashCents', coalesce(-sum(cents) filter (where method = 'cash'), 0),
          'checkCents', coalesce(-sum(cents) filter (where method = 'check'), 0)
        )
        from booked where method in ('cash', 'check') and (kind = 'payment' or reason = 'slip')
        group by booked_on order by booked_on
      ),
      'deposits', array(
        select jsonb_build_object('number', number, 'date', received_on, 'amountCents', sum(amount_cents))
        from private.banked where booked_on >= p_month and booked_on < v_next
        group by number, received_on having sum(amount_cents) <> 0 order by received_on, number
      ),
      'stripe', private.stripe_in_month(p_month, v_next),
      'tax', jsonb_build_object(
        'cash', private.tax_worksheet(totals.cash, earlier.cash),
        'accrual', private.tax_worksheet(totals.accrual, earlier.accrual)
      )
    )
    from totals, private.brought_forward(p_month) as earlier
  );
end
$$;

comment on function private.draw_up_packet is
  'Closing stores what this gives, for good. So a field that is added here must be optional in the contract.';

-- It looks past row security for Stripe's ids, which only the secret key reads.
create function private.read_packet(p_month date) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_closed public.closed_months := (select c from public.closed_months c where month = p_month);
  v_packet jsonb;
begin
  perform private.require_permission('read-books');
  if p_month > private.today() then
    perform private.refuse(404, 'not_found', format('%s has not begun.', to_char(p_month, 'FMMonth YYYY')));
  end if;

  v_packet := coalesce(v_closed.packet, private.draw_up_packet(p_month));
  return v_packet || jsonb_build_object(
    'shown', md5(v_packet::text),
    'status', private.month_status(p_month),
    'closedAt', v_closed.created_at,
    'closedBy', v_closed.closed_by,
    'earlierOpenMonths', array(select month from private.open_months() as month where month < p_month)
  );
end
$$;

create function public.get_packet(p_month date) returns jsonb
language sql stable set search_path = ''
as $$ select private.read_packet(p_month) $$;

revoke all on function
  private.balances_before, private.tax_worksheet, private.brought_forward, private.draw_up_packet,
  private.read_packet, public.get_packet
  from public, anon, authenticated;
grant execute on function private.read_packet, public.get_packet to authenticated;
