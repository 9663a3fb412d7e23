create table public.code_uses (
  subscription_id uuid primary key references public.subscriptions (id),
  promotion_id uuid references public.promotions (id),
  referrer_id uuid references public.accounts (id),
  code text not null,
  amount_cents int not null check (amount_cents >= 0),
  given_at timestamptz,
  entry_id uuid unique references public.entries (id),
  reward_cents int check (reward_cents > 0),
  reward_entry_id uuid unique references public.entries (id),
  created_at timestamptz not null default private.now(),
  check (num_nonnulls(promotion_id, referrer_id) = 1)
);

create index on public.code_uses (promotion_id);
create index on public.code_uses (referrer_id);
create index code_uses_to_reward on public.code_uses (given_at) where reward_cents is not null and reward_entry_id is null;

alter table public.code_uses enable row level security;

create policy "The office sees who used a code" on public.code_uses
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.code_uses from public, anon, authenticated;
grant select on public.code_uses to authenticated;
grant select, insert, update (given_at, entry_id, reward_entry_id), delete on public.code_uses to service_role;

comment on table public.code_uses is 'A promotion or referral code on a signup, with the amounts as they stood then.';
comment on column public.code_uses.given_at is 'When the signup became active. Until then the use is only held.';
comment on column public.code_uses.entry_id is 'The credit to the account that signed up. Empty if the amount is none.';
comment on column public.code_uses.reward_cents is 'For the referrer. Empty where the friend was already a customer.';

create view private.standing_uses with (security_invoker) as
select
  u.*, s.customer_id, s.address, s.phone, coalesce(l.account_id, s.account_id) as account_id,
  coalesce(l.reversible_cents, 0) as given_cents
from public.code_uses u
join public.subscriptions s on s.id = u.subscription_id
left join private.ledger l on l.id = u.entry_id
where u.given_at is not null or (
  s.status = 'pending' and s.archived_at is null and not s.is_checkout_expired
  and (s.is_unpaid_checkout or s.created_at > private.now() - interval '7 days')
);

revoke all on private.standing_uses from public, anon, authenticated;
grant select on private.standing_uses to authenticated, service_role;

comment on view private.standing_uses is
  'The uses that count against a limit: those given, and those held by a signup that has not lapsed. So one that is abandoned lets go by itself.';

create function public.list_code_uses(p_promotion_id uuid default null, p_limit int default 20, p_offset int default 0)
returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  with matching as (select * from private.standing_uses where p_promotion_id is null or promotion_id = p_promotion_id)
  select jsonb_build_object('total', (select count(*) from matching), 'rows', array(
    select jsonb_build_object(
      'subscriptionId', u.subscription_id,
      'accountId', a.id,
      'name', a.name,
      'code', u.code,
      'date', private.island_date(coalesce(u.given_at, u.created_at)),
      'amountCents', case when u.given_at is null then u.amount_cents else u.given_cents end,
      'isHeld', u.given_at is null,
      'referral', (
        select jsonb_build_object(
          'accountId', r.id, 'name', r.name, 'rewardCents', u.reward_cents, 'isRewarded', u.reward_entry_id is not null
        )
        from public.accounts r where r.id = private.present_account_id(u.referrer_id)
      )
    )
    from (select * from matching order by created_at desc, subscription_id limit p_limit offset p_offset) as u
    join public.accounts a on a.id = u.account_id
    order by u.created_at desc, u.subscription_id
  ));
$$;

revoke all on function public.list_code_uses from public, anon, authenticated;
grant execute on function public.list_code_uses to authenticated;
