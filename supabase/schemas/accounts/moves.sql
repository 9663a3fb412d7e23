create table public.moves (
  subscription_id uuid primary key references public.subscriptions (id),
  account_id uuid not null references public.accounts (id),
  starts_on date not null
);

create index on public.moves (account_id);

alter table public.moves enable row level security;

create policy "A move is seen by both accounts" on public.moves
  for select to authenticated
  using (
    (select private.may('read-books'))
    or subscription_id in (select private.own_billed_subscription_ids())
    or account_id in (select private.own_account_ids())
  );

revoke all on public.moves from public, anon, authenticated;
grant select on public.moves to authenticated;
grant select, insert, update, delete on public.moves to service_role;

comment on table public.moves is 'A property that goes to another account on a day. The row goes when it has.';

create trigger note_change after insert or update or delete on public.moves
  for each row execute function private.note_change_of_row('subscription_id');

create trigger record_history after insert or update on public.moves
  for each row execute function private.record_history('subscription_id');

create function public.move_property(p_id uuid, p_from date, p_account_id uuid, p_owner jsonb) returns void
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_id);
  v_owner public.contacts := jsonb_populate_record(null::public.contacts, private.as_columns(p_owner));
  v_account_id uuid := private.present_account_id(p_account_id);
begin
  perform private.require_service(v_subscription);
  if abs(p_from - private.today()) > 365 then
    perform private.refuse(400, 'invalid_input', 'Must be within a year of today.', 'from');
  elsif p_from > v_subscription.end_date then
    perform private.refuse(400, 'invalid_input', private.ends_before(v_subscription), 'from');
  elsif p_account_id is not null and not private.is_in_use(v_account_id) then
    perform private.refuse(400, 'invalid_input', 'Choose an account from the list.', 'accountId');
  elsif v_account_id = v_subscription.account_id then
    perform private.refuse(409, 'already_there', 'The property is already on that account.', 'accountId');
  end if;

  if p_account_id is null then
    insert into public.accounts (name) values (btrim(v_owner.first_name || ' ' || v_owner.last_name))
    returning id into v_account_id;
    insert into public.contacts (account_id, customer_id, first_name, last_name, phone)
    values (
      v_account_id, private.customer_for(p_owner ->> 'email'), v_owner.first_name, v_owner.last_name, v_owner.phone
    );
  end if;

  insert into public.moves values (p_id, v_account_id, p_from)
  on conflict (subscription_id) do update set account_id = excluded.account_id, starts_on = excluded.starts_on;
end
$$;

create function public.withdraw_move(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_subscription(p_id);
  delete from public.moves where subscription_id = p_id;
  if not found then
    perform private.refuse(409, 'no_move', 'No move is waiting. If its day has come, move the property back.');
  end if;
end
$$;

create function private.carry_out_move(p_move public.moves) returns void
language plpgsql set search_path = ''
as $$
declare
  v_old public.subscriptions := (select s from public.subscriptions s where id = p_move.subscription_id);
  v_cause text := gen_random_uuid();
begin
  perform private.mail_customer('property-moved', v_cause || ' from', v_old.id, '{"isNewOwner": false}');
  delete from public.moves where subscription_id = v_old.id;
  delete from public.contacts where subscription_id = v_old.id;
  insert into private.former_owners (subscription_id, account_id, signup)
  values (v_old.id, v_old.account_id, jsonb_build_object(
    'quote', v_old.quote, 'acceptedTerms', v_old.accepted_terms, 'stripeSessionId', v_old.stripe_session_id
  ));

  update public.subscriptions
  set
    account_id = p_move.account_id,
    (quote, accepted_terms, stripe_session_id) = (null, null, null),
    (customer_id, first_name, last_name, phone) = (
      select customer_id, first_name, last_name, phone from private.billing_contacts
      where account_id = p_move.account_id order by position limit 1
    )
  where id = v_old.id;
  perform private.mail_customer('property-moved', v_cause || ' to', v_old.id, '{"isNewOwner": true}');
  perform private.pass_rise_on(v_old.id, v_old.account_id);
end
$$;

comment on function private.carry_out_move is
  'The former owner and their site contacts lose the property, with its gate code. They keep their invoices.';

create function private.lock_with_moves(p_account_id uuid) returns public.accounts
language plpgsql set search_path = ''
as $$
begin
  perform private.lock_accounts(array(
    select unnest(array[m.account_id, s.account_id])
    from public.moves m join public.subscriptions s on s.id = m.subscription_id
    where m.starts_on <= private.today() and p_account_id in (m.account_id, s.account_id)
  ));
  return private.lock_account(p_account_id);
end
$$;

comment on function private.lock_with_moves is 'For a billing run, which also writes to the other account of a move that is due.';

create function private.take_in_moves(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
begin
  for v_id in select subscription_id from public.moves where account_id = p_account_id and starts_on <= private.today() loop
    perform private.lock_account(account_id) from public.subscriptions where id = v_id;
    perform private.carry_out_move(m) from public.moves m join public.subscriptions s on s.id = m.subscription_id
    where s.id = v_id and m.account_id = p_account_id and m.starts_on <= least(private.today(), s.end_date) and (
      s.billed_through >= m.starts_on - 1
      or exists (select from public.billed_periods where subscription_id = v_id and ends_on >= m.starts_on - 1)
    );
  end loop;
end
$$;

comment on function private.take_in_moves is
  'So that a property that comes on a 1st is on that day''s statement, whichever account is billed first. One whose former owner has days left to be billed moves with that bill.';

revoke all on function public.move_property, public.withdraw_move, private.carry_out_move, private.lock_with_moves, private.take_in_moves
  from public, anon, authenticated;
grant execute on function public.move_property, public.withdraw_move, private.carry_out_move, private.lock_with_moves, private.take_in_moves
  to service_role;
