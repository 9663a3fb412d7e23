-- Drafted from supabase/schemas. A new draft keeps what is above this line, and replaces the rest.

create view private.banked with (security_invoker) as
select e.booked_on, d.number, d.received_on, e.kind, -e.amount_cents as amount_cents
from public.entries e
join public.deposit_payments p on p.entry_id = coalesce(e.corrects_id, e.id)
join public.deposits d on d.id = p.deposit_id
where e.method is not null and (e.kind = 'payment' or e.reason = 'slip');

comment on view private.banked is
  'What went into each deposit. A mistake comes out on the day it is corrected, so that a closed month stays as it was.';
revoke all on private.banked from public, anon, authenticated;
grant select on private.banked to authenticated;

create or replace function public.get_journal_facts(p_from date default null, p_to date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := coalesce(p_from, '-infinity');
  v_to date := coalesce(p_to, 'infinity');
begin
  perform private.require_permission('export');
  return jsonb_build_object(
    'names', public.get_journal_names(),
    'entries', array(
      select jsonb_build_object(
        'date', booked_on, 'heading', heading, 'method', method,
        'reversedFor', case when kind = 'reversal' then reason end, 'amountCents', sum(amount_cents)
      )
      from private.book_entries where booked_on between v_from and v_to
      group by booked_on, heading, method, case when kind = 'reversal' then reason end
      order by booked_on, heading, method, case when kind = 'reversal' then reason end nulls first
    ),
    'sales', array(
      select jsonb_build_object('date', booked_on, 'kind', kind, 'amountCents', sum(amount_cents))
      from private.sold_lines where booked_on between v_from and v_to
      group by booked_on, kind order by booked_on, kind
    ),
    'deposits', array(
      select jsonb_build_object('date', booked_on, 'number', number, 'amountCents', sum(amount_cents))
      from private.banked where booked_on between v_from and v_to group by booked_on, number
    ),
    'fees', array(
      select jsonb_build_object('date', booked_on, 'amountCents', sum(fee_cents))
      from public.stripe_movements where booked_on between v_from and v_to group by booked_on
    ),
    'payouts', array(
      select jsonb_build_object('date', booked_on, 'id', source_id, 'position', position, 'amountCents', -amount_cents)
      from public.stripe_movements where kind = 'payout' and booked_on between v_from and v_to
    )
  );
end
$$;

create or replace function private.draw_up_packet(p_month date) returns jsonb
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
