create table private.checkout_stops (
  subscription_id uuid not null references public.subscriptions (id) on delete cascade,
  date date not null,
  marks int not null default 1,
  is_settled boolean not null default false,
  charge_id uuid references public.charges (id),
  primary key (subscription_id, date)
);

create index on private.checkout_stops (date) where not is_settled;
create index on private.checkout_stops (charge_id);

alter table private.checkout_stops enable row level security;

create policy "Only the secret key charges" on private.checkout_stops to service_role using (true);

revoke all on private.checkout_stops from public, anon, authenticated;
grant select, update on private.checkout_stops to service_role;

comment on table private.checkout_stops is
  'Marked stops that may have been for a checkout. Only the schedule knows, so a job asks it, and charges or takes the charge back.';
comment on column private.checkout_stops.marks is 'Rises with each mark, so that a price worked out before it is refused.';

create function private.note_checkout_stop() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  insert into private.checkout_stops as s (subscription_id, date)
  select new.subscription_id, new.date
  where exists (
    select from public.checkouts
    where subscription_id = new.subscription_id and date between new.date - private.schedule_reach() and new.date
  ) or exists (select from private.checkout_stops where (subscription_id, date) = (new.subscription_id, new.date))
  on conflict (subscription_id, date) do update set marks = s.marks + 1, is_settled = false;
  return null;
end
$$;

create trigger note_checkout_stop after insert on public.taps
  for each row when (new.type in ('done', 'not_collected', 'undo')) execute function private.note_checkout_stop();

create function private.checkouts_seen(p_subscription_id uuid, p_date date) returns date[]
language sql stable security definer set search_path = ''
as $$
  select coalesce(array_agg(distinct b.date), '{}')
  from public.bookings b, private.standing_marks(p_subscription_id, p_date) t
  where b.subscription_id = p_subscription_id and b.kind = 'checkout' and t.type = 'done'
    -- One of an earlier day may have been put off to this one.
    and (b.id = any (t.booking_ids) or (not t.has_list and b.date < p_date and b.booked_at <= t.made_at))
$$;

comment on function private.checkouts_seen is 'The days of the checkouts that were on the list of whoever marked that stop done. No other is charged.';

create function public.get_unsettled_checkouts(p_limit int) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(private.schedule_facts(array[subscription_id], date, date) || jsonb_build_object(
    'subscriptionId', subscription_id, 'date', date, 'marks', marks, 'seen', private.checkouts_seen(subscription_id, date),
    'checkouts', private.checkouts_between(subscription_id, date - private.schedule_reach(), date)
  )), '[]')
  from (select * from private.checkout_stops where not is_settled order by date limit p_limit) as due
$$;

create function public.settle_checkout(p_subscription_id uuid, p_date date, p_marks int, p_price_cents int) returns void
language plpgsql set search_path = ''
as $$
declare
  v_charge_id uuid;
begin
  select charge_id into v_charge_id from private.checkout_stops
  where (subscription_id, date, marks) = (p_subscription_id, p_date, p_marks) and not is_settled for no key update;
  if not found then
    return;
  end if;

  if p_price_cents = 0 then
    perform private.waive_charge(v_charge_id);
    v_charge_id := null;
  elsif v_charge_id is null and private.former_owner_at(p_subscription_id, private.island_instant(p_date + 1)) is null then
    v_charge_id := private.add_charge(
      p_subscription_id, p_price_cents, 'Checkout pickup, ' || to_char(p_date, 'FMMonth FMDD'), format('checkout %s %s', p_date, p_marks)
    );
  end if;
  update private.checkout_stops set is_settled = true, charge_id = v_charge_id where (subscription_id, date) = (p_subscription_id, p_date);
end
$$;

comment on function public.settle_checkout is 'A stop has one charge at most. A tap that arrives after the property was sold charges nobody.';

revoke all on function private.note_checkout_stop, private.checkouts_seen, public.get_unsettled_checkouts, public.settle_checkout
  from public, anon, authenticated;
grant execute on function private.checkouts_seen, public.get_unsettled_checkouts, public.settle_checkout to service_role;
