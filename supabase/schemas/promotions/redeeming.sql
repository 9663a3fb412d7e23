create function private.lock_code(p_use public.code_uses) returns void
language sql set search_path = ''
as $$
  select pg_advisory_xact_lock(hashtextextended('code ' || coalesce(p_use.promotion_id::text, 'referral'), 0))
$$;

comment on function private.lock_code is
  'Taken before uses are counted, so that racing signups cannot pass a limit. Referrals share one lock, since a person may use only one of them all.';

create function private.credit_name(p_use public.code_uses) returns text
language sql immutable set search_path = ''
return case when p_use.promotion_id is null then 'Referred by a friend' else 'Promotion code ' || p_use.code end;

create function private.hold_code(p_signup public.subscriptions, p_is_visitor boolean) returns void
language plpgsql set search_path = ''
as $$
declare
  v_credit jsonb := p_signup.quote -> 'credit';
  v_use public.code_uses := private.find_code(v_credit ->> 'code');
  v_problem text;
begin
  perform private.lock_code(v_use);
  v_problem := coalesce(
    private.code_problem(v_use),
    case when p_is_visitor then private.visitor_problem(v_use, p_signup) else private.user_problem(v_use, p_signup) end
  );
  if v_problem is null and (select count(*) from private.rival_uses(v_use)) >= private.most_uses(v_use) then
    v_problem := 'Another signup is holding that code''s last use. Please try again later, or go on without the code.';
  end if;
  perform private.refuse(409, 'code_refused', v_problem, 'promoCode') where v_problem is not null;

  insert into public.code_uses (subscription_id, promotion_id, referrer_id, code, amount_cents, reward_cents)
  values (
    p_signup.id, v_use.promotion_id, v_use.referrer_id, v_use.code,
    (v_credit ->> 'todayCents')::int + (v_credit ->> 'laterCents')::int,
    -- Refusing the code to a customer would show any visitor who is one. Their friend just earns nothing.
    (select reward_cents from public.referral_terms where v_use.referrer_id is not null and not private.is_established(p_signup.customer_id))
  );
end
$$;

comment on function private.hold_code is 'Keeps one use of the quote''s code for a new signup, or refuses the signup.';

create function private.give_code_credit(p_subscription public.subscriptions) returns uuid
language plpgsql set search_path = ''
as $$
declare
  v_use public.code_uses := (select u from public.code_uses u where subscription_id = p_subscription.id and given_at is null);
begin
  if v_use.subscription_id is null then
    return null;
  end if;

  perform private.lock_code(v_use);
  -- The office can accept a signup that has lapsed. It then gets the credit only if no limit is passed.
  if not exists (select from private.standing_uses where subscription_id = p_subscription.id) and (
    (select count(*) from private.rival_uses(v_use)) >= private.most_uses(v_use)
    or private.user_problem(v_use, p_subscription) is not null
  ) then
    delete from public.code_uses where subscription_id = p_subscription.id;
    return null;
  end if;

  if v_use.amount_cents > 0 then
    v_use.entry_id := private.post_credit(
      p_subscription.account_id, v_use.amount_cents,
      case when v_use.promotion_id is null then 'referral' else 'promotion' end::public.entry_reason,
      private.credit_name(v_use), p_once_key => 'code:' || p_subscription.id
    );
  end if;
  update public.code_uses set given_at = private.now(), entry_id = v_use.entry_id where subscription_id = p_subscription.id;
  return v_use.entry_id;
end
$$;

comment on function private.give_code_credit is
  'Posts the credit as a signup becomes active, before its first statement. The caller holds the account''s lock, and applies the money.';

revoke all on function private.lock_code, private.credit_name, private.hold_code, private.give_code_credit
  from public, anon, authenticated;
grant execute on function private.lock_code, private.credit_name, private.hold_code, private.give_code_credit
  to service_role;
