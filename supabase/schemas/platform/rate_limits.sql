create table private.rate_limits (
  key bytea primary key,
  used int not null,
  resets_at timestamptz not null
);

alter table private.rate_limits enable row level security;

create policy "Only the secret key counts" on private.rate_limits to service_role using (true);

revoke all on private.rate_limits from public, anon, authenticated;
grant select, insert, update, delete on private.rate_limits to service_role;

comment on table private.rate_limits is
  'Counted here because a function keeps no memory between requests.';
comment on column private.rate_limits.key is 'Hashed: it is made of e-mail and network addresses.';

create function public.take_allowance(p_key text, p_limit int, p_seconds int) returns jsonb
language sql set search_path = ''
as $$
  insert into private.rate_limits as r (key, used, resets_at)
  values (private.hash_of(p_key), 1, now() + make_interval(secs => p_seconds))
  on conflict (key) do update set
    used = case when r.resets_at <= now() then 1 else r.used + 1 end,
    resets_at = case when r.resets_at <= now() then excluded.resets_at else r.resets_at end
  returning to_jsonb(
    case when used <= p_limit then 0 else ceil(extract(epoch from resets_at - now()))::int end
  )
$$;

comment on function public.take_allowance is
  'Counts one use. Gives 0 when it is allowed, or else the seconds to wait.';

create function public.reset_allowance(p_key text) returns void
language sql set search_path = ''
as $$ delete from private.rate_limits where key = private.hash_of(p_key) $$;

create function public.forget_old_allowances() returns jsonb
language sql set search_path = ''
as $$
  with forgotten as (delete from private.rate_limits where resets_at <= now() returning 1)
  select to_jsonb(count(*)) from forgotten
$$;

revoke all on function public.take_allowance, public.reset_allowance, public.forget_old_allowances
  from public, anon, authenticated;
grant execute on function public.take_allowance, public.reset_allowance, public.forget_old_allowances
  to service_role;
