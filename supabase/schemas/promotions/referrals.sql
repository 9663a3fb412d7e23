create table public.referral_terms (
  id boolean primary key default true check (id),
  reward_cents int check (reward_cents between 1 and 100000),
  friend_cents int not null check (friend_cents between 0 and 100000),
  most_a_year int not null check (most_a_year between 1 and 1000)
);

alter table public.referral_terms enable row level security;

create policy "The office reads the terms of referrals" on public.referral_terms
  for select to authenticated using ((select private.may('read-books')));

create policy "Admins begin referrals" on public.referral_terms
  for insert to authenticated with check ((select private.may('prices')));

create policy "Admins change the terms of referrals" on public.referral_terms
  for update to authenticated using ((select private.may('prices')));

revoke all on public.referral_terms from public, anon, authenticated;
grant select, insert, update (reward_cents, friend_cents, most_a_year) on public.referral_terms to authenticated;
grant select on public.referral_terms to service_role;

comment on table public.referral_terms is 'One row at most. Referrals are off until it names a reward.';
comment on column public.referral_terms.most_a_year is 'How many friends can use one account''s code in any twelve months.';

create trigger record_history after insert or update on public.referral_terms
  for each row execute function private.record_history();

create function private.referral_code(p_account public.accounts) returns text
language sql immutable set search_path = ''
return 'R' || p_account.number::text || upper(left(md5(p_account.id::text), 6));

comment on function private.referral_code is 'Worked out and not stored, so every account has one, and keeps it through a merge.';

create function private.can_refer(p_account_id uuid) returns boolean
language sql stable set search_path = ''
return exists (select from public.referral_terms where reward_cents is not null) and exists (
  select from public.subscriptions where account_id = p_account_id and status in ('active', 'paused') and archived_at is null
);

revoke all on function private.referral_code, private.can_refer from public, anon, authenticated;
grant execute on function private.referral_code, private.can_refer to service_role;

create function public.get_referral_terms() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('rewardCents', reward_cents, 'friendCents', coalesce(friend_cents, 0), 'mostAYear', coalesce(most_a_year, 10))
  from (select) as always left join public.referral_terms on true;
$$;

create function public.set_referral_terms(p_reward_cents int, p_friend_cents int, p_most_a_year int) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  insert into public.referral_terms (reward_cents, friend_cents, most_a_year) values (p_reward_cents, p_friend_cents, p_most_a_year)
  on conflict (id) do update
  set reward_cents = excluded.reward_cents, friend_cents = excluded.friend_cents, most_a_year = excluded.most_a_year;
  select public.get_referral_terms();
$$;

-- It looks past row security to count the friends, of whom the referrer learns nothing else.
create function private.own_referrals(p_account_id uuid) returns jsonb
language plpgsql stable security definer set search_path = ''
as $$
declare
  v_id uuid := private.own_account_id(p_account_id, null);
begin
  return (
    select jsonb_build_object(
      'offer', (
        select jsonb_build_object(
          'code', private.referral_code(a), 'rewardCents', reward_cents, 'friendCents', friend_cents, 'mostAYear', most_a_year
        )
        from public.accounts a, public.referral_terms where a.id = v_id and private.can_refer(v_id)
      ),
      'waiting', count(*) filter (where u.reward_entry_id is null and s.status in ('active', 'paused')),
      'earnedCents', coalesce(sum(l.reversible_cents), 0)
    )
    from public.code_uses u
    join public.subscriptions s on s.id = u.subscription_id
    left join private.ledger l on l.id = u.reward_entry_id
    where u.referrer_id = any (private.with_merged(v_id)) and u.given_at is not null and u.reward_cents is not null
  );
end
$$;

-- The account is found under row security, where someone else's does not exist.
create function public.get_own_referrals(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$ select private.own_referrals(private.own_account_id(p_account_id, p_subscription_id)) $$;

revoke all on function public.get_referral_terms, public.set_referral_terms, private.own_referrals, public.get_own_referrals
  from public, anon, authenticated;
grant execute on function public.get_referral_terms, public.set_referral_terms, private.own_referrals, public.get_own_referrals
  to authenticated;

create function public.post_referral_rewards(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_due record;
  v_entry_id uuid;
  v_posted int := 0;
begin
  for v_due in
    select u.subscription_id, u.reward_cents, a.id as account_id
    from public.code_uses u
    join public.subscriptions s on s.id = u.subscription_id
    join public.accounts a on a.id = private.present_account_id(u.referrer_id)
    where u.reward_cents is not null and u.reward_entry_id is null and u.given_at is not null
      -- A merge can show that the friend was the referrer all along.
      and s.account_id <> a.id and s.status in ('active', 'paused')
      -- A driver can undo a mark on its own day.
      and exists (select from public.pickups p where p.subscription_id = s.id and p.status = 'collected' and p.date < private.today())
      and exists (select from private.ledger l where l.account_id = s.account_id and l.kind = 'payment' and l.reversible_cents > 0)
    order by u.given_at limit p_limit
    for no key update of u, a skip locked
  loop
    v_entry_id := private.post_credit(
      v_due.account_id, v_due.reward_cents, 'referral', 'Thank you for referring a friend',
      p_once_key => 'referral:' || v_due.subscription_id
    );
    update public.code_uses set reward_entry_id = v_entry_id where subscription_id = v_due.subscription_id;
    perform private.finish_posting(v_entry_id);
    v_posted := v_posted + 1;
  end loop;
  return to_jsonb(v_posted);
end
$$;

comment on function public.post_referral_rewards is
  'A referrer is credited once the friend has had a pickup and has paid something, so a signup alone earns nothing.';

revoke all on function public.post_referral_rewards from public, anon, authenticated;
grant execute on function public.post_referral_rewards to service_role;
