create function public.update_account(p_id uuid, p_version int, p_changes jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.accounts := private.lock_account(p_id);
  v_new public.accounts := jsonb_populate_record(v_old, private.as_columns(p_changes));
begin
  -- A repeat of an edit that went through is no clash.
  if v_new is not distinct from v_old then
    return;
  elsif v_old.version <> p_version then
    perform private.refuse(409, 'edited_meanwhile', 'Someone else changed this account while you were editing.');
  end if;

  update public.accounts
  set
    name = v_new.name,
    mailing_address = v_new.mailing_address,
    delivery = v_new.delivery,
    po_number = v_new.po_number,
    due_days = v_new.due_days,
    charges_late_fees = v_new.charges_late_fees,
    cycle_months = v_new.cycle_months,
    -- A new cycle begins with the first month that some property has not been billed for.
    cycle_starts_on = case when v_new.cycle_months = v_old.cycle_months then cycle_starts_on else (
      select date_trunc('month', greatest(private.today(), min(billed.through))::timestamp) + interval '1 month'
      from public.subscriptions s
      cross join lateral (
        select greatest(s.billed_through, s.start_date - 1, max(ends_on)) as through
        from public.billed_periods where subscription_id = s.id
      ) as billed
      where s.account_id = v_old.id and s.status = 'active'
    ) end
  where id = v_old.id;
end
$$;

create function private.follow_contact_edit(p_old public.subscriptions, p_new public.subscriptions) returns void
language plpgsql set search_path = ''
as $$
begin
  -- Someone who is named on other properties of the account, or on none, remains its billing contact.
  if exists (
    select from public.subscriptions
    where account_id = p_old.account_id and customer_id = p_old.customer_id and id <> p_old.id
      and archived_at is null and not is_unpaid_checkout
  ) then
    return;
  end if;

  if p_new.customer_id <> p_old.customer_id then
    delete from public.contacts
    where account_id = p_old.account_id and customer_id = p_old.customer_id and subscription_id is null
      and exists (
        select from private.billing_contacts where account_id = p_old.account_id and customer_id = p_new.customer_id
      );
  end if;
  update public.contacts
  set (customer_id, first_name, last_name, phone) = (p_new.customer_id, p_new.first_name, p_new.last_name, p_new.phone)
  where account_id = p_old.account_id and customer_id = p_old.customer_id and subscription_id is null;

  update public.accounts set name = btrim(p_new.first_name || ' ' || p_new.last_name)
  where id = p_old.account_id and name = btrim(p_old.first_name || ' ' || p_old.last_name);
end
$$;

comment on function private.follow_contact_edit is
  'Where one person has one property, editing the subscription''s contact edits the account''s too.';

create function public.note_printed(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (private.lock_account(p_account_id)).id;
begin
  update public.accounts set knows_our_bills = true where id = v_id;
end
$$;

revoke all on function public.update_account, private.follow_contact_edit, public.note_printed
  from public, anon, authenticated;
grant execute on function public.update_account, private.follow_contact_edit, public.note_printed to service_role;
