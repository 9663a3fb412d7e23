create function private.books_to_bill(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return private.books(p_account_id) || (
    select jsonb_build_object(
      'revision', revision,
      'awaitsHandOver', private.awaits_hand_over(p_account_id)
    )
    from private.billing_schedules where account_id = p_account_id
  );
end
$$;

create function public.open_books(p_account_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_with_moves(p_account_id)).id;
begin
  perform private.take_in_moves(v_id);
  perform private.charge_late_fees(v_id);
  return private.books_to_bill(v_id);
end
$$;

comment on function public.open_books is 'The first half of a billing run. Late fees fall first, so that they ride on its statement.';

create function public.bill_account(
  p_account_id uuid, p_revision bigint, p_freed_period_ids uuid[], p_invoices jsonb, p_billed_through jsonb,
  p_next_bill_on date
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_with_moves(p_account_id);
  v_today date := private.today();
  v_is_waiting boolean := private.awaits_hand_over(p_account_id);
begin
  if v_account.id <> p_account_id
    or p_revision <> (select revision from private.billing_schedules where account_id = p_account_id)
  then
    return null;
  end if;

  perform private.free_month(id) from unnest(p_freed_period_ids) as id;
  if v_is_waiting then
    perform private.withhold_invoices(p_invoices);
  elsif p_invoices <> '[]' then
    perform private.send_statement(v_account, p_invoices);
  end if;

  update public.subscriptions s set billed_through = day::date
  from jsonb_each_text(p_billed_through) as passed (id, day)
  where s.id = passed.id::uuid and s.account_id = p_account_id and s.billed_through < day::date;

  if v_is_waiting then
    update private.billing_schedules set bill_at = private.island_instant(p_next_bill_on), charge_at = null
    where account_id = p_account_id;
    return jsonb_build_object('isCardDue', false);
  end if;

  perform private.change_status(s, 'cancelled') from public.subscriptions s
  where account_id = p_account_id and status <> 'cancelled' and end_date < v_today;
  perform private.carry_out_move(m) from public.moves m join public.subscriptions s on s.id = m.subscription_id
  where s.account_id = p_account_id and m.starts_on <= v_today;

  return jsonb_build_object('isCardDue', private.schedule_account(p_account_id, p_next_bill_on));
end
$$;

comment on function public.bill_account is
  'The second half: stores what the pricing rules made of the books. Null, and nothing done, if they have changed since.';

create function private.schedule_account(p_account_id uuid, p_next_bill_on date) returns boolean
language plpgsql set search_path = ''
as $$
declare
  v_charge_at timestamptz := (select private.next_card_charge_at(a) from public.accounts a where id = p_account_id);
begin
  update private.billing_schedules
  set
    revision = revision + 1,
    charge_at = v_charge_at,
    bill_at = private.island_instant(least(
      p_next_bill_on,
      (select min(late_from) from public.statements where account_id = any (private.with_merged(p_account_id)) and lateness = 'waiting'),
      (
        select min(least(case when status <> 'cancelled' then end_date + 1 end, m.starts_on))
        from public.subscriptions s left join public.moves m on m.subscription_id = s.id where s.account_id = p_account_id
      )
    ))
  where account_id = p_account_id;

  perform private.note_success(p_account_id, 'billing');
  perform private.note_success(p_account_id, 'card') where v_charge_at is null;
  return coalesce(v_charge_at <= private.now(), false);
end
$$;

create function public.fail_billing(p_account_id uuid, p_message text) returns void
language sql set search_path = ''
as $$
  select private.lock_account(p_account_id);
  update private.billing_schedules set bill_at = private.note_failure(p_account_id, 'billing', p_message)
  where account_id = p_account_id
$$;

create function public.open_due_books(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_id uuid;
  v_books jsonb[] := '{}';
begin
  for v_id in
    select a.id from private.billing_schedules s join public.accounts a on a.id = s.account_id
    where s.bill_at <= (select private.now()) order by s.bill_at limit p_limit
    for no key update of a skip locked
  loop
    begin
      if private.present_account_id(v_id) = v_id then
        v_books := v_books || public.open_books(v_id);
      else
        update private.billing_schedules set bill_at = null, charge_at = null where account_id = v_id;
      end if;
    exception when others then
      perform public.fail_billing(v_id, format('Billing stopped with an error (%s). We keep trying.', sqlstate));
    end;
  end loop;
  return to_jsonb(v_books);
end
$$;

create function public.bill_accounts(p_runs jsonb) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_run record;
  v_billed int := 0;
begin
  for v_run in
    select run.* from jsonb_to_recordset(p_runs) as run (
      p_account_id uuid, p_revision bigint, p_freed_period_ids uuid[], p_invoices jsonb, p_billed_through jsonb,
      p_next_bill_on date
    )
    join public.accounts a on a.id = run.p_account_id
    for no key update of a skip locked
  loop
    begin
      v_billed := v_billed + num_nonnulls(public.bill_account(
        v_run.p_account_id, v_run.p_revision, v_run.p_freed_period_ids, v_run.p_invoices, v_run.p_billed_through,
        v_run.p_next_bill_on
      ));
    exception when others then
      perform public.fail_billing(v_run.p_account_id, format('Billing stopped with an error (%s). We keep trying.', sqlstate));
    end;
  end loop;
  return to_jsonb(v_billed);
end
$$;

comment on function public.bill_accounts is
  'Takes the arguments of bill_account for many. One that fails or is being changed is passed over, and stays due.';

create function public.invoice_charges(p_account_id uuid, p_revision bigint, p_draft jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if p_revision <> (select revision from private.billing_schedules where account_id = v_account.id) then
    perform private.refuse(409, 'edited_meanwhile', 'The account has just changed. Please look at it again.');
  end if;
  perform private.send_statement(v_account, jsonb_build_array(p_draft));
end
$$;

revoke all on function
  private.books_to_bill, private.schedule_account, public.open_books, public.bill_account, public.fail_billing,
  public.open_due_books, public.bill_accounts, public.invoice_charges
  from public, anon, authenticated;
grant execute on function
  private.books_to_bill, private.schedule_account, public.open_books, public.bill_account, public.fail_billing,
  public.open_due_books, public.bill_accounts, public.invoice_charges
  to service_role;
