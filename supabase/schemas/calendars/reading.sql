create function public.claim_due_calendars(p_limit int) returns jsonb
language sql set search_path = ''
as $$
  with claimed as (
    update public.rental_calendars set next_read_at = private.now() + interval '1 hour'
    where id in (
      select c.id from public.rental_calendars c join public.subscriptions s on s.id = c.subscription_id
      where c.next_read_at <= (select private.now()) and s.status <> 'cancelled' and s.archived_at is null
      order by c.next_read_at limit p_limit for no key update of c skip locked
    )
    returning id, secret_url
  )
  select coalesce(jsonb_agg(jsonb_build_object('id', id, 'url', secret_url)), '[]') from claimed
$$;

comment on function public.claim_due_calendars is 'Each is put off by an hour at once, so one that ends the function holds up no other.';

create function public.get_calendar_url(p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select to_jsonb(secret_url) from public.rental_calendars where id = p_id), 'calendar') $$;

create function private.clear_calendar_alert(p_id uuid) returns void
language sql set search_path = ''
as $$ delete from public.billing_alerts where once_key = 'calendar ' || p_id $$;

create function private.warn_of_calendar(p_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_calendar jsonb := private.rental_calendar(p_id);
  v_subscription public.subscriptions := (select s from public.subscriptions s where id = (v_calendar ->> 'subscriptionId')::uuid);
begin
  insert into public.billing_alerts (account_id, subscription_id, once_key, message)
  select v_subscription.account_id, v_subscription.id, 'calendar ' || p_id, format(
    'The %s calendar of %s has not been read for hours, so new stays book no pickup. %s',
    v_calendar ->> 'source', v_subscription.address, v_calendar ->> 'problem'
  )
  where (v_calendar -> 'isFailing')::boolean
  on conflict do nothing;
  if found then
    perform private.mail_customer('calendar-failing', gen_random_uuid()::text, v_subscription.id, v_calendar - 'id');
  end if;
end
$$;

comment on function private.warn_of_calendar is 'Tells the office and the billing contacts of a problem that has lasted, once.';

create function public.store_calendar_read(p_id uuid, p_stays jsonb, p_problem text) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_today date := private.today();
  v_calendar public.rental_calendars;
  v_stays jsonb := nullif(p_stays, 'null');
  v_problem text;
begin
  select * into v_calendar from public.rental_calendars where id = p_id for no key update;
  if not found then
    return null;
  end if;
  -- Out of season a calendar is empty with good reason.
  v_problem := coalesce(p_problem, case when v_stays is null and v_today < any (v_calendar.checkout_days) then 'empty' end);

  if v_problem is null then
    update public.rental_calendars
    set read_at = private.now(), problem = null, problem_since = null, checkout_days = array(
      select "to" from jsonb_to_recordset(v_stays) as ("to" date) where "to" >= v_today
      union
      -- Sites drop a stay once it is over. Only one that now runs past today says that nobody has left.
      select v_today where v_today = any (v_calendar.checkout_days) and not exists (
        select from jsonb_to_recordset(v_stays) as ("from" date, "to" date) where "from" < v_today and v_today < "to"
      )
      order by 1
    )
    where id = p_id;
    perform private.clear_calendar_alert(p_id) where v_calendar.problem is not null;
  else
    update public.rental_calendars set problem = v_problem, problem_since = coalesce(problem_since, private.now()) where id = p_id;
    perform private.warn_of_calendar(p_id);
  end if;

  perform private.book_checkouts(v_calendar.subscription_id);
  return private.rental_calendar(p_id);
end
$$;

comment on function public.store_calendar_read is
  'Takes the stays {from, to}, or a problem, or neither for a calendar with no events at all. Only stays can cancel a pickup.';

revoke all on function
  public.claim_due_calendars, public.get_calendar_url, private.clear_calendar_alert, private.warn_of_calendar,
  public.store_calendar_read
  from public, anon, authenticated;
grant execute on function
  public.claim_due_calendars, public.get_calendar_url, private.clear_calendar_alert, private.warn_of_calendar,
  public.store_calendar_read
  to service_role;
