create function private.require_service(p_subscription public.subscriptions) returns void
language plpgsql stable set search_path = ''
as $$
begin
  if p_subscription.status in ('pending', 'cancelled') then
    perform private.refuse(409, 'not_in_service', case p_subscription.status
      when 'pending' then 'This subscription has not started yet.' else 'This subscription has ended.'
    end);
  end if;
end
$$;

create function private.ends_before(p_subscription public.subscriptions) returns text
language sql stable set search_path = ''
return format('Service ends before then, on %s. Withdraw the notice first.', private.day_name(p_subscription.end_date));

create function private.restart_billing(p_subscription public.subscriptions) returns void
language sql set search_path = ''
as $$
  update public.subscriptions set billed_through = greatest(billed_through, private.today() - 1)
  where id = p_subscription.id;

  delete from public.billed_periods p using private.invoice_states i
  where i.id = p.invoice_id and i.status = 'void' and p.subscription_id = p_subscription.id
    and p.starts_on >= private.today();
  update public.billed_periods p set ends_on = private.today() - 1 from private.invoice_states i
  where i.id = p.invoice_id and i.status = 'void' and p.subscription_id = p_subscription.id
    and p.ends_on >= private.today();

  update public.accounts set billing_method = 'invoice'
  where id = p_subscription.account_id and card is null and not private.awaits_hand_over(id);
  select private.try_card_again(p_subscription.account_id) where p_subscription.status <> 'pending';
$$;

comment on function private.restart_billing is
  'The days without service are free. The days from now on are not, even if their invoice was voided meanwhile.';

create function private.change_status(p_old public.subscriptions, p_status public.subscription_status) returns void
language plpgsql set search_path = ''
as $$
declare
  v_had_service boolean := p_old.had_service or (p_old.status = 'active' and p_old.start_date < private.today());
  v_cause text := gen_random_uuid();
begin
  if p_status = 'active' and private.give_code_credit(p_old) is not null then
    perform private.apply_money(p_old.account_id);
  end if;

  update public.subscriptions
  set
    status = p_status,
    had_service = v_had_service,
    is_unpaid_checkout = is_unpaid_checkout and p_status <> 'active',
    end_date = case
      when p_status = 'cancelled' and end_date >= private.today() then null
      when p_old.status <> 'cancelled' then end_date
    end
  where id = p_old.id;

  if p_status = 'active' then
    perform private.restart_billing(p_old);
    perform private.mail_customer('welcome', p_old.id::text, p_old.id, jsonb_build_object(
      'plans', for_customer -> 'plans', 'schedule', private.first_pickup_facts(p_old.id),
      'monthlyPriceCents', (select sum(price_cents) from public.subscription_items where subscription_id = p_old.id and ends_on is null),
      'creditCents', (select nullif(amount_cents, 0) from public.code_uses where subscription_id = p_old.id),
      'chargedCents', (
        select total_cents - coalesce((p_old.quote #>> '{credit,todayCents}')::int, 0)
        from public.invoices where subscription_id = p_old.id and by_card and p_old.is_unpaid_checkout limit 1
      )
    ))
    from private.subscription_json where id = p_old.id and not v_had_service;
    perform private.mail_customer('service-resumed', v_cause, p_old.id, p_topic => 'service', p_takes_back => true)
    where v_had_service and p_old.status = 'cancelled';
  elsif p_status = 'cancelled' then
    delete from public.moves where subscription_id = p_old.id;
    perform private.mail_customer('service-ended', v_cause, p_old.id, p_topic => 'service')
    where v_had_service or p_old.status = 'active';
  end if;
end
$$;

create function public.set_status(
  p_id uuid, p_status public.subscription_status, p_is_deleted boolean default false,
  p_reason public.leaving_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  update public.subscriptions set leaving_reason = p_reason
  where id = p_id and p_reason is not null and p_status = 'cancelled' and status <> 'cancelled';
  perform private.change_status(v_subscription, p_status) where v_subscription.status <> p_status;
  update public.subscriptions set archived_at = private.now() where id = p_id and p_is_deleted;
end
$$;

create function public.set_notice(
  p_id uuid, p_end_date date default null, p_last_charge jsonb default null, p_reason public.leaving_reason default null
) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
begin
  perform private.require_service(v_subscription);
  if (v_subscription.end_date is null) = (p_end_date is null) then
    return;
  end if;
  update public.subscriptions set end_date = p_end_date, leaving_reason = p_reason where id = p_id;
  perform private.mail_customer(
    case when p_end_date is null then 'notice-withdrawn' else 'notice' end, gen_random_uuid()::text, p_id,
    jsonb_build_object('endDate', p_end_date, 'lastCharge', p_last_charge), 'notice', p_end_date is null
  );
end
$$;

comment on function public.set_notice is 'Gives notice or, with no end date, withdraws it. A notice that stands is not moved.';

revoke all on function
  private.require_service, private.ends_before, private.restart_billing, private.change_status,
  public.set_status, public.set_notice
  from public, anon, authenticated;
grant execute on function
  private.require_service, private.ends_before, private.restart_billing, private.change_status,
  public.set_status, public.set_notice
  to service_role;
