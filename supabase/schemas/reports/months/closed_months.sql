create table public.closed_months (
  month date primary key check (extract(day from month) = 1),
  packet jsonb not null,
  closed_by text not null,
  created_at timestamptz not null default private.now()
);

alter table public.closed_months enable row level security;

create policy "The office reads closed months" on public.closed_months
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.closed_months from public, anon, authenticated;
grant select on public.closed_months to authenticated, service_role;

comment on table public.closed_months is
  'Nothing more is booked in these months, or before them. Each keeps its packet as it was on the day it closed.';

create trigger never_rewritten before update or delete or truncate on public.closed_months
  for each statement execute function private.refuse_rewriting();

create trigger record_history after insert on public.closed_months
  for each row execute function private.record_history('packet', 'closed_by');

create function private.first_open_day() returns date
language plpgsql stable set search_path = ''
as $$ begin return (select max(month) + interval '1 month' from public.closed_months)::date; end $$;

comment on function private.first_open_day is 'Null while no month is closed.';

create function public.get_first_open_day() returns jsonb
language sql stable set search_path = ''
as $$ select to_jsonb(private.first_open_day()) $$;

create function private.book_in_open_month() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  new.booked_on := greatest(new.booked_on, private.first_open_day());
  return new;
end
$$;

create trigger book_in_open_month before insert on public.entries
  for each row execute function private.book_in_open_month();

create function private.open_months() returns setof date
language sql stable set search_path = '' rows 12
as $$
  select month::date from generate_series(
    date_trunc('month', coalesce(private.first_open_day(), (select min(booked_on) from public.entries), private.today())::timestamp),
    private.today()::timestamp, interval '1 month'
  ) as month
$$;

comment on function private.open_months is 'From the first that has entries and is not closed, to this one.';

create function private.close_books(p_month date, p_shown text) returns void
language plpgsql security definer set search_path = ''
as $$
declare
  v_month date;
begin
  if p_month + interval '1 month' > private.today() then
    perform private.refuse(409, 'not_over', format('%s is not over yet.', to_char(p_month, 'FMMonth YYYY')));
  end if;

  -- Waits for whatever is being booked. What comes next waits in turn, and then finds the month closed.
  lock public.entries, public.stripe_movements, public.closed_months in share row exclusive mode;
  if p_month < private.first_open_day() then
    return;
  elsif p_month not in (select private.open_months()) then
    perform private.refuse(409, 'nothing_to_close', format('The books begin after %s.', to_char(p_month, 'FMMonth YYYY')));
  elsif p_shown <> md5(private.draw_up_packet(p_month)::text) then
    perform private.refuse(409, 'figures_changed', 'The figures have changed, so nothing was closed. Please look at them again.');
  end if;

  for v_month in select month from private.open_months() as month where month <= p_month order by month loop
    insert into public.closed_months (month, packet, closed_by)
    values (v_month, private.draw_up_packet(v_month), (private.actor()).name);
  end loop;
end
$$;

create function public.close_month(p_month date, p_shown text default null) returns void
language sql set search_path = ''
as $$ select private.close_books(p_month, p_shown) $$;

comment on function public.close_month is 'Closes it and every open month before it. Closing it again changes nothing.';

create function public.list_months() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_agg(jsonb_build_object(
    'month', month, 'closedAt', created_at, 'closedBy', closed_by, 'status', private.month_status(month)
  ) order by month desc)
  from (
    select month, created_at, closed_by from public.closed_months
    union all
    select month, null, null from private.open_months() as month
  ) as months;
$$;

create function private.month_status(p_month date) returns text
language sql stable set search_path = ''
return case
  when p_month < private.first_open_day() then 'closed'
  when p_month + interval '1 month' > private.today() then 'running'
  else 'ended'
end;

revoke all on function
  private.first_open_day, private.book_in_open_month, private.open_months, private.close_books, private.month_status,
  public.get_first_open_day, public.close_month, public.list_months
  from public, anon, authenticated;
grant execute on function private.first_open_day, private.open_months, private.month_status, public.list_months
  to authenticated;
grant execute on function private.first_open_day, private.close_books, public.get_first_open_day, public.close_month
  to service_role;
