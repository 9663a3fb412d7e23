create function public.merge_accounts(p_id uuid, p_account_ids uuid[]) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid;
  v_joining uuid[];
begin
  perform private.lock_account(id) from unnest(p_id || p_account_ids) as id;
  v_id := private.present_account_id(p_id);
  v_joining := array(select private.present_account_id(unnest(p_account_ids)) except select v_id);

  if p_id = any (p_account_ids) then
    perform private.refuse(400, 'invalid_input', 'An account cannot join itself.', 'accountIds');
  elsif exists (select from unnest(v_id || v_joining) as id where not private.is_in_use(id)) then
    perform private.refuse(409, 'not_in_use', 'A signup that has not been paid has no account to merge yet.', 'accountIds');
  elsif v_joining = '{}' then
    return;
  end if;

  update public.accounts set merged_into = v_id where id = any (v_joining) or merged_into = any (v_joining);
  update public.accounts
  set are_charges_stopped = true
  where id = v_id and exists (select from public.accounts where id = any (v_joining) and are_charges_stopped);

  update public.subscriptions set account_id = v_id where account_id = any (v_joining);
  update public.moves set account_id = v_id where account_id = any (v_joining);
  delete from public.moves m using public.subscriptions s
  where s.id = m.subscription_id and s.account_id = v_id and m.account_id = v_id;
  update public.charges set account_id = v_id where account_id = any (v_joining);
  update public.entry_balances set account_id = v_id where account_id = any (v_joining);
  -- Nothing could end these any more. Work that still fails raises them again, under the account that goes on.
  delete from public.billing_alerts where account_id = any (v_joining) and once_key like 'failing %';

  delete from public.contacts joining
  where account_id = any (v_joining) and exists (
    select from public.contacts kept
    where kept.customer_id = joining.customer_id and kept.subscription_id is not distinct from joining.subscription_id
      and (kept.account_id = v_id or (kept.account_id = any (v_joining) and kept.position < joining.position))
  );
  update public.contacts set account_id = v_id where account_id = any (v_joining);

  perform private.apply_money(v_id);
  perform private.tell_account('accounts-merged', gen_random_uuid()::text, v_id, jsonb_build_object(
    'addresses', array(
      select address from public.subscriptions
      where account_id = v_id and archived_at is null and status in ('active', 'paused') order by address
    )
  ));
end
$$;

revoke all on function public.merge_accounts from public, anon, authenticated;
grant execute on function public.merge_accounts to service_role;

comment on function public.merge_accounts is
  'The entries stay as they were posted, and count for the account that is joined. Its card, terms and fees apply.';
