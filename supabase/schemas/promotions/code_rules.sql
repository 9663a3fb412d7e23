create function private.find_code(p_code text) returns public.code_uses
language plpgsql stable set search_path = ''
as $$
declare
  v_use public.code_uses;
begin
  v_use.code := p_code;
  select id into v_use.promotion_id from public.promotions where code = p_code order by ended_at desc nulls first limit 1;
  if not found then
    select private.present_account_id(a.id) into v_use.referrer_id from public.accounts a
    where a.number = substring(p_code from '^R(\d{1,9})[0-9A-F]{6}$')::int and private.referral_code(a) = p_code;
  end if;
  return v_use;
end
$$;

comment on function private.find_code is 'A use, not yet stored, that names the code''s promotion or referrer. It names neither for an unknown code.';

create function private.rival_uses(p_use public.code_uses) returns setof private.standing_uses
language sql stable set search_path = ''
as $$
  select * from private.standing_uses
  where subscription_id is distinct from p_use.subscription_id and (
    promotion_id = p_use.promotion_id
    or (
      referrer_id = any (private.with_merged(private.present_account_id(p_use.referrer_id)))
      and created_at > private.now() - interval '1 year'
    )
  )
$$;

comment on function private.rival_uses is 'The other uses under the same limit: a promotion''s, or a referrer''s of the past year.';

create function private.most_uses(p_use public.code_uses) returns int
language sql stable set search_path = ''
return case
  when p_use.promotion_id is null then (select most_a_year from public.referral_terms)
  else (select most_uses from public.promotions where id = p_use.promotion_id)
end;

create function private.code_problem(p_use public.code_uses) returns text
language plpgsql stable set search_path = ''
as $$
declare
  v_promotion public.promotions := (select p from public.promotions p where id = p_use.promotion_id);
begin
  return case
    when num_nonnulls(p_use.promotion_id, p_use.referrer_id) = 0 then 'We don''t know that code. Please check its spelling.'
    when p_use.referrer_id is not null and not private.can_refer(p_use.referrer_id) then 'That referral code is no longer good.'
    when v_promotion.ended_at is not null then 'That offer has ended.'
    when v_promotion.ends_on < private.today() then format('That offer ended on %s.', private.day_name(v_promotion.ends_on))
    when v_promotion.starts_on > private.today() then format('That offer begins on %s.', private.day_name(v_promotion.starts_on))
    when (select count(given_at) from private.rival_uses(p_use)) >= private.most_uses(p_use) then 'That code has been used up.'
  end;
end
$$;

comment on function private.code_problem is
  'Why nobody can use it today. Held uses do not count here, since one may be the visitor''s own earlier try.';

create function private.user_problem(p_use public.code_uses, p_signup public.subscriptions) returns text
language plpgsql stable set search_path = ''
as $$
begin
  if p_use.referrer_id is not null and (
    p_signup.account_id = private.present_account_id(p_use.referrer_id)
    or exists (select from private.billing_contacts where account_id = p_use.referrer_id and customer_id = p_signup.customer_id)
    or exists (
      select from public.subscriptions s
      where s.account_id = p_use.referrer_id and s.phone = p_signup.phone and private.words(s.address) = private.words(p_signup.address)
    )
  ) then
    return 'That is your own referral code. It is for your friends.';
  end if;

  return (
    select case when p_use.promotion_id is null then 'A referral code is good once a customer.' else 'That code is good once a customer.' end
    from private.standing_uses u
    where u.subscription_id is distinct from p_signup.id and u.promotion_id is not distinct from p_use.promotion_id
      -- A quote has no signup yet, and what its account holds is an earlier try that will be replaced.
      and (u.given_at is not null or p_signup.id is not null)
      and (
        u.account_id = p_signup.account_id or u.customer_id = p_signup.customer_id
        or (u.phone = p_signup.phone and private.words(u.address) = private.words(p_signup.address))
      )
    limit 1
  );
end
$$;

comment on function private.user_problem is
  'Why this person cannot use it. They are known by their account, their e-mail address, or phone and address together.';

create function private.visitor_problem(p_use public.code_uses, p_signup public.subscriptions) returns text
language plpgsql stable set search_path = ''
as $$
begin
  p_signup.customer_id := null;
  return case when private.user_problem(p_use, p_signup) is not null then 'That code cannot be used for this signup. Please go on without it.' end;
end
$$;

comment on function private.visitor_problem is
  'Anyone can type any e-mail address, and a refusal in whatever words would show that it is a customer''s. So it plays no part, and no reason is given.';

create function private.code_offer(p_code text, p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_use public.code_uses := private.find_code(p_code);
  v_signup public.subscriptions;
  v_problem text;
begin
  v_signup.account_id := p_account_id;
  v_problem := coalesce(
    private.code_problem(v_use),
    private.user_problem(v_use, v_signup),
    case when v_use.referrer_id is not null and p_account_id is not null then 'A referral code is for new customers.' end
  );
  if v_problem is not null then
    return jsonb_build_object('problem', v_problem);
  end if;
  return jsonb_build_object('code', p_code, 'name', private.credit_name(v_use)) || coalesce(
    (select jsonb_build_object('amountCents', amount_cents, 'percent', percent) from public.promotions where id = v_use.promotion_id),
    (select jsonb_build_object('amountCents', friend_cents, 'percent', null) from public.referral_terms)
  );
end
$$;

comment on function private.code_offer is 'For a quote: what the code gives a visitor, or that account, or why it gives nothing.';

revoke all on function
  private.find_code, private.rival_uses, private.most_uses, private.code_problem, private.user_problem,
  private.visitor_problem, private.code_offer
  from public, anon, authenticated;
grant execute on function
  private.find_code, private.rival_uses, private.most_uses, private.code_problem, private.user_problem,
  private.visitor_problem, private.code_offer
  to service_role;
