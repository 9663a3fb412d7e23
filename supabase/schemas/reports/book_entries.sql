create index entries_by_day on public.entries (booked_on)
  include (account_id, kind, reason, method, amount_cents, corrects_id);

create view private.book_entries with (security_invoker) as
select e.id, e.booked_on, e.kind, e.reason, e.method, e.amount_cents, case
  when e.method is not null then 'money'
  when e.kind = 'invoice' and e.reason is null then 'sale'
  when e.reason::text in ('opening', 'write-off') then e.reason::text
  else coalesce(
    (select c.reason::text from public.entries c where c.id = e.corrects_id and c.reason::text in ('opening', 'write-off')),
    'credit'
  )
end as heading
from public.entries e;

comment on view private.book_entries is
  'What each entry is to a bookkeeper: a sale, a credit, a write-off, money, or an opening balance, which is neither sale nor receipt. One that undoes another has the other''s heading.';

create view private.sold_lines with (security_invoker) as
select e.booked_on, l.invoice_id, l.kind, l.description, l.amount_cents
from public.entries e join public.invoice_lines l on l.invoice_id = e.id
where e.kind = 'invoice' and e.reason is null;

comment on view private.sold_lines is 'The lines of the invoices that are sales, by the day on which they were booked.';

create view private.banked with (security_invoker) as
select e.booked_on, d.number, d.received_on, e.kind, -e.amount_cents as amount_cents
from public.entries e
join public.deposit_payments p on p.entry_id = coalesce(e.corrects_id, e.id)
join public.deposits d on d.id = p.deposit_id
where e.method is not null and (e.kind = 'payment' or e.reason = 'slip');

comment on view private.banked is
  'What went into each deposit. A mistake comes out on the day it is corrected, so that a closed month stays as it was.';

revoke all on private.book_entries, private.sold_lines, private.banked from public, anon, authenticated;
grant select on private.book_entries, private.sold_lines, private.banked to authenticated;
