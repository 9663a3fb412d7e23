create table public.holds (
  id uuid primary key default gen_random_uuid(),
  subscription_id uuid not null references public.subscriptions (id),
  starts_on date not null,
  ends_on date not null check (ends_on >= starts_on),
  created_at timestamptz not null default private.now()
);

create index on public.holds (subscription_id, ends_on);

alter table public.holds enable row level security;

create policy "Holds are seen with their subscription" on public.holds
  for select to authenticated
  using ((select private.may('read-books')) or subscription_id in (select private.own_subscription_ids()));

-- A hold can make a month free, so no caller's token writes here.
revoke all on public.holds from public, anon, authenticated;
grant select on public.holds to authenticated;
grant select, insert, update, delete on public.holds to service_role;

comment on table public.holds is
  'Days without pickups, both ends included. A month wholly inside holds is not billed.';

create trigger note_change after insert or update or delete on public.holds
  for each row execute function private.note_change_of_row('subscription_id');

create trigger record_history after insert or update or delete on public.holds
  for each row execute function private.record_history('subscription_id');

create function private.hold_json(p_hold public.holds) returns jsonb
language sql stable set search_path = ''
return jsonb_build_object(
  'id', p_hold.id,
  'subscriptionId', p_hold.subscription_id,
  'from', p_hold.starts_on,
  'to', p_hold.ends_on
);

create function private.coming_holds(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.hold_json(h) order by starts_on), '[]')
  from public.holds h where subscription_id = p_subscription_id and ends_on >= private.today()
$$;

create function public.list_own_holds(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.coming_holds(private.own_subscription_id(p_subscription_id)) $$;

create function public.list_holds(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-service');
  select public.get_subscription(p_subscription_id);
  select private.coming_holds(p_subscription_id);
$$;

create function public.get_hold(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require(coalesce(private.permitted_id('read-books'), private.customer_id()));
  select private.or_not_found((select private.hold_json(h) from public.holds h where id = p_id), 'hold');
$$;

create function public.place_hold(p_subscription_id uuid, p_from date, p_to date) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_subscription public.subscriptions := private.lock_subscription(p_subscription_id);
  v_hold public.holds;
begin
  select * into v_hold from public.holds
  where subscription_id = p_subscription_id and starts_on <= p_to and ends_on >= p_from;

  if (v_hold.starts_on, v_hold.ends_on) = (p_from, p_to) then
    return private.hold_json(v_hold);
  elsif p_from - private.today() not between 0 and 365 then
    perform private.refuse(400, 'invalid_input', 'A hold starts between today and a year from now.', 'from');
  elsif v_subscription.status not in ('active', 'paused') then
    perform private.refuse(409, 'not_in_service', 'This address has no pickups to put on hold.');
  elsif p_from > v_subscription.end_date then
    perform private.refuse(409, 'not_in_service', private.ends_before(v_subscription), 'from');
  elsif v_hold.id is not null then
    perform private.refuse(409, 'overlapping_hold', format(
      'Pickups are already on hold from %s to %s.',
      to_char(v_hold.starts_on, 'FMMonth FMDD'), to_char(v_hold.ends_on, 'FMMonth FMDD')
    ), 'from');
  end if;

  insert into public.holds (subscription_id, starts_on, ends_on)
  values (p_subscription_id, p_from, p_to)
  returning * into v_hold;
  return private.hold_json(v_hold);
end
$$;

comment on function public.place_hold is 'The same hold sent twice is placed once.';

create function public.end_hold(p_id uuid) returns void
language sql set search_path = ''
as $$
  select private.lock_subscription(subscription_id) from public.holds where id = p_id;
  delete from public.holds where id = p_id and starts_on >= private.today();
  update public.holds set ends_on = private.today() - 1 where id = p_id and ends_on >= private.today();
$$;

comment on function public.end_hold is 'Days that have passed stay held.';

revoke all on function
  private.hold_json, private.coming_holds, public.list_own_holds, public.list_holds, public.get_hold,
  public.place_hold, public.end_hold
  from public, anon, authenticated;
grant execute on function private.hold_json to authenticated, service_role;
grant execute on function
  private.coming_holds, public.list_own_holds, public.list_holds, public.get_hold
  to authenticated;
grant execute on function public.place_hold, public.end_hold to service_role;
