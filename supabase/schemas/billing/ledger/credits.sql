create function public.add_credit(
  p_account_id uuid, p_amount_cents int, p_description text, p_is_write_off boolean, p_once_key uuid default null
) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_owed_cents bigint := greatest(private.balance(v_account_id), 0);
  v_key text := 'office:' || p_once_key;
  v_id uuid := private.already_posted(
    v_key, v_account_id, jsonb_build_object('amount_cents', -p_amount_cents, 'description', p_description)
  );
begin
  if v_id is not null then
    return private.entry_json((select l from private.ledger l where id = v_id));
  elsif p_is_write_off and p_amount_cents > v_owed_cents then
    perform private.refuse(400, 'invalid_input', format('Only %s is owed.', private.dollars(v_owed_cents)), 'amountCents');
  end if;

  return private.finish_posting(private.post_credit(
    v_account_id, p_amount_cents, case when p_is_write_off then 'write-off' else 'goodwill' end::public.entry_reason,
    p_description, p_once_key => v_key
  ));
end
$$;

create function public.reverse_credit(p_id uuid) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_credit private.ledger := private.lock_entry(p_id, 'credit');
begin
  if not private.can_reverse(v_credit) then
    perform private.refuse(409, 'cannot_reverse', 'Only a credit or write-off that stands can be taken back. Add a charge instead.');
  end if;
  perform private.try_card_again(v_credit.account_id);
  return private.finish_posting(private.post_reversal(v_credit, v_credit.reversible_cents, 'slip'));
end
$$;

create function public.void_invoice(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_entry private.ledger := private.lock_entry(p_id, 'invoice');
  v_invoice private.invoice_states := (select i from private.invoice_states i where id = p_id);
begin
  if v_invoice.status = 'void' then
    return;
  elsif v_invoice.status = 'paid' or exists (
    select from private.applied a join public.entries e on e.id = a.source_id
    where a.target_id = p_id and e.kind = 'payment'
  ) then
    perform private.refuse(409, 'has_payments', 'That invoice is paid, wholly or in part. Add a credit instead.');
  end if;

  -- Credit that the customer would have had anyway goes back on account. A write-off or a refund's credit is not such.
  insert into public.applications (source_id, target_id, amount_cents)
  select a.source_id, p_id, -a.amount_cents
  from private.applied a join public.entries e on e.id = a.source_id
  where a.target_id = p_id and e.corrects_id is distinct from p_id and e.reason not in ('write-off', 'refund');

  -- A month of it that was credited while it stood paid must not be credited twice.
  perform private.unapply(id, -amount_cents) from public.entries where corrects_id = p_id;
  perform private.apply(id, p_id) from public.entries where corrects_id = p_id;
  if (select open_cents = 0 from public.entry_balances where entry_id = p_id) then
    perform private.refuse(409, 'has_payments', 'That invoice is already credited in full.');
  end if;

  perform private.finish_posting(private.post_credit(
    v_entry.account_id, (select open_cents from public.entry_balances where entry_id = p_id), 'void',
    format('Invoice %s voided', v_invoice.number), p_id
  ));
end
$$;

create function private.free_month(p_period_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_period public.billed_periods;
begin
  delete from public.billed_periods where id = p_period_id returning * into v_period;
  perform private.finish_posting(private.post_credit(
    i.account_id, v_period.amount_cents, 'free-month',
    format('No service in %s, %s', to_char(v_period.starts_on, 'FMMonth YYYY'), i.address), i.id
  ))
  from private.invoice_states i where i.id = v_period.invoice_id and v_period.amount_cents > 0;
end
$$;

comment on function private.free_month is
  'Credits a month that was billed ahead. It is unbilled again, so it is billed anew if service returns.';

revoke all on function public.add_credit, public.reverse_credit, public.void_invoice, private.free_month
  from public, anon, authenticated;
grant execute on function public.add_credit, public.reverse_credit, public.void_invoice, private.free_month
  to service_role;
