select plan(1);
select tests.list_rights('promotions', $$
  private.standing_uses authenticated: select
  private.standing_uses service_role: select
  public.code_uses authenticated: select
  public.code_uses service_role: select, insert, update (entry_id given_at reward_entry_id), delete
  public.promotions authenticated: select, insert (amount_cents code ends_on most_uses percent starts_on), update (ended_at)
  public.promotions service_role: select
  public.referral_terms authenticated: select, insert, update (friend_cents most_a_year reward_cents)
  public.referral_terms service_role: select

  private.can_refer: service_role
  private.code_offer: service_role
  private.code_problem: service_role
  private.credit_name: service_role
  private.find_code: service_role
  private.give_code_credit: service_role
  private.hold_code: service_role
  private.lock_code: service_role
  private.most_uses: service_role
  private.own_referrals: authenticated
  private.promotion_json: authenticated
  private.referral_code: service_role
  private.rival_uses: service_role
  private.user_problem: service_role
  private.visitor_problem: service_role
  public.create_promotion: authenticated
  public.end_promotion: authenticated
  public.get_own_referrals: authenticated
  public.get_referral_terms: authenticated
  public.list_code_uses: authenticated
  public.list_promotions: authenticated
  public.post_referral_rewards: service_role
  public.set_referral_terms: authenticated
$$);
select * from finish();
