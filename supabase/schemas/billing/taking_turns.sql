create function private.turn_json(p_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
begin
  return (
    select a.json || jsonb_build_object(
      'email', c.email,
      'createdAt', s.created_at,
      'paymentStatus', s.payment_status,
      'quote', s.quote,
      'stripeSessionId', s.stripe_session_id,
      'cardSessionId', t.card_session_id,
      'attempt', t.attempt,
      'invoices', (
        select coalesce(jsonb_agg(jsonb_build_object(
          'id', i.id, 'date', issued_on, 'dueDate', due_on, 'status', i.status, 'totalCents', total_cents,
          'byCard', by_card, 'cardDeclined', card_declined, 'payUrl', pay_url,
          'lateFrom', late_from, 'latenessJudged', lateness_judged, 'stripeInvoiceId', stripe_invoice_id,
          'unsentLines', case when by_card and stripe_invoice_id is null and i.status = 'open' then
            (select j.json -> 'lines' from private.invoice_json j where j.id = i.id)
          end
        ) order by number), '[]')
        from public.invoices i where subscription_id = p_id
      )
    )
    from private.accounts a
    join public.subscriptions s using (id)
    join public.customers c on c.id = s.customer_id
    join private.billing_turns t on t.subscription_id = s.id
    where a.id = p_id
  );
end
$$;

create function public.take_turn(p_id uuid, p_lease uuid) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  -- Should the writer die, the turn is due again once the lease has run out.
  update private.billing_turns
  set lease = p_lease, leased_until = now() + interval '3 minutes', due_at = private.now()
  where subscription_id = p_id and leased_until < now();
  if found then
    return private.turn_json(p_id);
  end if;
  perform private.or_not_found((select to_jsonb(id) from public.subscriptions where id = p_id), 'subscription');
  return null;
end
$$;

comment on function public.take_turn is 'Gives the account, or nothing while someone else has the turn.';

create function public.write_billing(p_id uuid, p_lease uuid, p_writes jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.keep_turn(p_id, p_lease);

  if p_writes ? 'subscription' then
    perform private.change_subscription(p_id, p_writes -> 'subscription');
  end if;
  if p_writes ? 'cardSessionId' then
    update private.billing_turns set card_session_id = p_writes ->> 'cardSessionId' where subscription_id = p_id;
  end if;
  if p_writes ? 'plans' then
    perform private.change_plans(
      p_id, array(select jsonb_array_elements_text(p_writes #> '{plans,ids}')::uuid),
      (p_writes #>> '{plans,startsOn}')::date, p_writes #> '{plans,prices}'
    );
  end if;
  perform private.store_stripe_invoice(p_id, invoice)
  from jsonb_array_elements(p_writes -> 'stripeInvoices') as invoice;
  if p_writes ? 'paperInvoices' then
    perform private.move_invoices_to_paper(p_id);
  end if;
  if p_writes ? 'lateFees' then
    perform private.charge_late_fees(p_id);
  end if;
  if p_writes ? 'invoice' then
    perform private.issue_invoice(p_id, p_writes -> 'invoice');
  end if;

  update public.subscriptions set passed_through = (p_writes ->> 'passedThrough')::date
  where id = p_id and passed_through < (p_writes ->> 'passedThrough')::date;

  insert into public.disagreements (subscription_id, once_key, message)
  select p_id, key, value from jsonb_each_text(p_writes -> 'disagreements')
  on conflict do nothing;

  perform private.refresh_payment_status(p_id);
  return private.turn_json(p_id);
end
$$;

comment on function public.write_billing is
  'Stores what a turn has learned or decided, with its mail, in one transaction. Gives the account as it then is.';

create function public.end_turn(p_id uuid, p_lease uuid, p_due_at timestamptz) returns void
language sql set search_path = ''
as $$
  select private.keep_turn(p_id, p_lease);
  select private.refresh_payment_status(p_id);
  delete from public.disagreements where subscription_id = p_id and once_key = 'failing';
  update private.billing_turns
  set
    lease = null, leased_until = '-infinity', attempt = attempt + 1,
    due_at = case when due_at = '-infinity' then due_at else p_due_at end
  where subscription_id = p_id;
$$;

create function public.fail_turn(p_id uuid, p_lease uuid, p_message text, p_stripe_answered boolean)
returns void
language sql set search_path = ''
as $$
  select private.keep_turn(p_id, p_lease);
  update private.billing_turns
  set
    lease = null, leased_until = '-infinity', attempt = attempt + p_stripe_answered::int,
    due_at = private.now() + coalesce((
      select least(private.now() - created_at, interval '1 hour') from public.disagreements
      where subscription_id = p_id and once_key = 'failing'
    ), interval '0')
  where subscription_id = p_id;
  insert into public.disagreements (subscription_id, once_key, message) values (p_id, 'failing', p_message)
  on conflict (subscription_id, once_key) do update set message = excluded.message;
$$;

comment on function public.fail_turn is
  'The next try waits as long as the failure has lasted, and an hour at most.';

create function public.list_due_turns(p_job text, p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(array(
    select s.id
    from private.billing_turns t join public.subscriptions s on s.id = t.subscription_id
    where t.due_at <= (select private.now()) and t.leased_until < now() and p_job = case
      when s.is_unpaid_checkout then 'checkouts'
      when s.billing_method = 'invoice' then 'invoices'
      else 'reconciliation'
    end
    order by t.due_at
    limit p_limit
  ))
$$;

create function public.find_stripe_owner(p_object_id text, p_customer_id text, p_claimed_id uuid)
returns jsonb
language sql stable set search_path = ''
as $$
  select to_jsonb(id) from public.subscriptions
  where id = p_claimed_id or stripe_session_id = p_object_id
    or stripe_customer_id in (p_object_id, p_customer_id)
  limit 1
$$;

comment on function public.find_stripe_owner is 'The subscription that an object of Stripe''s belongs to, if any.';

create function public.find_owner(p_what text, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.or_not_found(to_jsonb(case p_what
    when 'payment' then (select subscription_id from public.payments where id = p_id)
    when 'charge' then (select subscription_id from public.charges where id = p_id)
    when 'invoice' then (select subscription_id from public.invoices where id = p_id)
  end), p_what)
$$;

comment on function public.find_owner is 'The subscription whose turn a change to this row needs.';

revoke all on function
  private.turn_json, public.take_turn, public.write_billing, public.end_turn, public.fail_turn,
  public.list_due_turns, public.find_stripe_owner, public.find_owner
  from public, anon, authenticated;
grant execute on function
  private.turn_json, public.take_turn, public.write_billing, public.end_turn, public.fail_turn,
  public.list_due_turns, public.find_stripe_owner, public.find_owner
  to service_role;
