create table public.promotions (
  id uuid primary key default gen_random_uuid(),
  code text not null check (code ~ '^[A-Z0-9]{3,20}$'),
  amount_cents int not null check (amount_cents between 1 and 100000),
  percent int check (percent between 1 and 100),
  starts_on date not null default private.today(),
  ends_on date check (ends_on >= starts_on),
  most_uses int check (most_uses > 0),
  ended_at timestamptz,
  created_at timestamptz not null default private.now()
);

create unique index promotions_code_key on public.promotions (code) where ended_at is null;

alter table public.promotions enable row level security;

create policy "The office reads the codes" on public.promotions
  for select to authenticated using ((select private.may('read-books')));

create policy "Admins make codes" on public.promotions
  for insert to authenticated with check ((select private.may('prices')));

create policy "Admins end a code, for good" on public.promotions
  for update to authenticated using ((select private.may('prices')) and ended_at is null) with check (ended_at is not null);

revoke all on public.promotions from public, anon, authenticated;
grant select, insert (code, amount_cents, percent, starts_on, ends_on, most_uses), update (ended_at)
  on public.promotions to authenticated;
grant select on public.promotions to service_role;

comment on table public.promotions is 'Codes that give a signup a credit. One is never edited, only ended, and its code is then free again.';
comment on column public.promotions.percent is 'Of one month of the chosen plans. The amount is then the most that it gives.';

create trigger record_history after insert or update on public.promotions
  for each row execute function private.record_history();

create function private.promotion_json(p_promotion public.promotions) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', p_promotion.id,
    'code', p_promotion.code,
    'amountCents', p_promotion.amount_cents,
    'percent', p_promotion.percent,
    'startsOn', p_promotion.starts_on,
    'endsOn', p_promotion.ends_on,
    'mostUses', p_promotion.most_uses,
    'uses', count(*) filter (where given_at is not null),
    'held', count(*) filter (where given_at is null),
    'givenCents', coalesce(sum(given_cents), 0),
    'status', case
      when p_promotion.ended_at is not null then 'ended'
      when p_promotion.ends_on < private.today() then 'expired'
      when count(*) filter (where given_at is not null) >= p_promotion.most_uses then 'used-up'
      when p_promotion.starts_on > private.today() then 'coming'
      else 'running'
    end
  )
  from private.standing_uses where promotion_id = p_promotion.id
);

create function public.list_promotions() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_agg(private.promotion_json(p) order by ended_at is not null, created_at desc, code), '[]')
  from public.promotions p;
$$;

create function public.create_promotion(p_fields jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_new public.promotions := jsonb_populate_record(null::public.promotions, private.as_columns(p_fields));
begin
  perform private.require_permission('prices');
  if v_new.ends_on < private.today() then
    perform private.refuse(400, 'invalid_input', 'That day is already over.', 'endsOn');
  elsif v_new.ends_on < v_new.starts_on then
    perform private.refuse(400, 'invalid_input', 'That is before the first day.', 'endsOn');
  end if;

  insert into public.promotions (code, amount_cents, percent, starts_on, ends_on, most_uses)
  values (v_new.code, v_new.amount_cents, v_new.percent, coalesce(v_new.starts_on, private.today()), v_new.ends_on, v_new.most_uses)
  returning * into v_new;
  return private.promotion_json(v_new);
end
$$;

create function public.end_promotion(p_id uuid) returns jsonb
language sql set search_path = ''
as $$
  select private.require_permission('prices');
  update public.promotions set ended_at = private.now() where id = p_id;
  select private.or_not_found((select private.promotion_json(p) from public.promotions p where id = p_id), 'code');
$$;

comment on function public.end_promotion is 'A signup that already holds the code keeps what it was quoted.';

revoke all on function private.promotion_json, public.list_promotions, public.create_promotion, public.end_promotion
  from public, anon, authenticated;
grant execute on function private.promotion_json, public.list_promotions, public.create_promotion, public.end_promotion
  to authenticated;
