create type public.lateness as enum ('waiting', 'in-time', 'late', 'spared');

create table public.statements (
  id uuid primary key default gen_random_uuid(),
  position bigint not null generated always as identity,
  account_id uuid not null references public.accounts (id),
  issued_on date not null,
  due_on date not null,
  previous_balance_cents bigint not null,
  new_charges_cents bigint not null,
  last_entry_position bigint not null,
  name text not null,
  address text not null,
  by_card boolean not null,
  late_from date not null,
  lateness public.lateness not null default 'waiting',
  late_fee_id uuid references public.charges (id),
  card_tried_on date,
  card_declined_on date,
  po_number text,
  printed_at timestamptz
);

create index on public.statements (account_id, position);
create index on public.statements (issued_on, position);
create index on public.statements (account_id) where lateness in ('waiting', 'late');
create index on public.statements (late_fee_id) where late_fee_id is not null;

alter table public.statements enable row level security;

create policy "Statements are seen with their account" on public.statements
  for select to authenticated
  using ((select private.may('read-books')) or account_id in (select private.own_account_ids()));

revoke all on public.statements from public, anon, authenticated;
grant select on public.statements to authenticated;
grant select, insert, update (late_from, lateness, late_fee_id, card_tried_on, card_declined_on, printed_at)
  on public.statements to service_role;

comment on table public.statements is
  'What an account is sent on a billing day: one mail, one card charge, one late fee at most.';
comment on column public.statements.last_entry_position is 'The last entry that the previous balance includes.';
comment on column public.statements.late_from is
  'When lateness is judged. It is later than the invoices say after a storm, or if the card was first tried late.';
comment on column public.statements.lateness is 'Spared is late without a fee, for good.';

create function private.first_late_day(p_due_on date) returns date
language sql immutable set search_path = ''
return p_due_on + 6;

comment on function private.first_late_day is 'The day after the five days of grace.';

create function private.post_invoice(p_statement public.statements, p_draft jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := gen_random_uuid();
  v_number int;
  v_subscription public.subscriptions;
  v_address text;
  v_total_cents int := (select sum((line ->> 'amountCents')::int) from jsonb_array_elements(p_draft -> 'lines') as line);
begin
  select * into v_subscription from public.subscriptions where id = (p_draft ->> 'subscriptionId')::uuid;
  v_address := coalesce(v_subscription.address, p_draft ->> 'address', (
    select address from public.invoices
    where account_id = any (private.with_merged(p_statement.account_id)) and subscription_id is null
    order by number desc limit 1
  ), p_statement.address);

  insert into private.invoice_numbers as n (last) values (1001)
  on conflict (id) do update set last = n.last + 1
  returning last into v_number;

  insert into public.entries (id, account_id, kind, booked_on, amount_cents, description, once_key)
  values (
    v_id, p_statement.account_id, 'invoice', p_statement.issued_on, v_total_cents,
    format('Invoice %s, %s', v_number, v_address), p_draft ->> 'onceKey'
  );

  insert into public.invoices (
    id, number, account_id, subscription_id, statement_id, issued_on, due_on, late_from, late_fee_cents,
    total_cents, by_card, name, address, email
  )
  select
    v_id, v_number, p_statement.account_id, v_subscription.id, p_statement.id, p_statement.issued_on,
    p_statement.due_on, p_statement.late_from, late_fee_cents, v_total_cents, p_statement.by_card,
    p_statement.name, v_address,
    (select email from private.billing_contacts k where k.account_id = f.account_id order by position limit 1)
  from private.account_fees f where account_id = p_statement.account_id;

  insert into public.invoice_lines (invoice_id, position, kind, description, amount_cents, charge_id)
  select v_id, place, kind, description, "amountCents", "chargeId"
  from rows from (
    jsonb_to_recordset(p_draft -> 'lines') as (kind public.line_kind, description text, "amountCents" int, "chargeId" uuid)
  ) with ordinality as line (kind, description, "amountCents", "chargeId", place);

  insert into public.billed_periods (subscription_id, invoice_id, starts_on, ends_on, amount_cents)
  select v_subscription.id, v_id, "from", through, "amountCents"
  from jsonb_to_recordset(p_draft -> 'periods') as period ("from" date, through date, "amountCents" int);
  return v_id;
end
$$;

comment on function private.post_invoice is
  'Takes a draft {subscriptionId, lines, periods} from the pricing rules, and the statement whose dates and name it gets. A one-off job has {address, onceKey, lines}, and a fee on it takes the last job''s address.';

create function private.new_statement(p_account public.accounts, p_drafts jsonb) returns public.statements
language plpgsql stable set search_path = ''
as $$
declare
  v_statement public.statements;
begin
  v_statement.account_id := p_account.id;
  v_statement.issued_on := private.today();
  v_statement.due_on := v_statement.issued_on + p_account.due_days;
  v_statement.name := p_account.name;
  v_statement.po_number := p_account.po_number;
  v_statement.by_card := p_account.billing_method = 'card';

  -- The days of grace do not run before service has begun.
  select
    private.first_late_day(greatest(v_statement.due_on, min(s.start_date))),
    coalesce(
      p_account.mailing_address,
      (array_agg(s.address order by s.created_at))[1],
      (select address from public.statements where account_id = p_account.id order by position desc limit 1),
      p_drafts #>> '{0,address}',
      ''
    )
  into v_statement.late_from, v_statement.address
  from jsonb_to_recordset(p_drafts) as draft ("subscriptionId" uuid)
  join public.subscriptions s on s.id = draft."subscriptionId";
  return v_statement;
end
$$;

comment on function private.new_statement is 'The dates and the addressee of a statement issued today. Stores nothing.';

create function private.issue_statement(p_statement public.statements, p_drafts jsonb) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_statement public.statements;
  v_draft jsonb;
begin
  insert into public.statements (
    account_id, issued_on, due_on, late_from, name, address, po_number, by_card,
    previous_balance_cents, new_charges_cents, last_entry_position
  )
  values (
    p_statement.account_id, p_statement.issued_on, p_statement.due_on, p_statement.late_from,
    p_statement.name, p_statement.address, p_statement.po_number, p_statement.by_card,
    private.balance(p_statement.account_id),
    (select sum(cents::int) from jsonb_path_query(p_drafts, '$[*].lines[*].amountCents') as cents),
    (select coalesce(max(position), 0) from public.entries where account_id = p_statement.account_id)
  )
  returning * into v_statement;

  for v_draft in select jsonb_array_elements(p_drafts) loop
    perform private.post_invoice(v_statement, v_draft);
  end loop;
  return v_statement.id;
end
$$;

create function private.send_statement(p_account public.accounts, p_drafts jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := private.issue_statement(private.new_statement(p_account, p_drafts), p_drafts);
begin
  perform private.apply_money(p_account.id);
  perform private.mail_statement(v_id);
end
$$;

revoke all on function
  private.first_late_day, private.post_invoice, private.new_statement, private.issue_statement, private.send_statement
  from public, anon, authenticated;
grant execute on function
  private.first_late_day, private.post_invoice, private.new_statement, private.issue_statement, private.send_statement
  to service_role;
