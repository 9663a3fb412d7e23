create table public.storm_credits (
  subscription_id uuid not null references public.subscriptions (id),
  date date not null,
  storm_id uuid not null references public.storms (id),
  account_id uuid not null references public.accounts (id),
  invoice_id uuid references public.invoices (id),
  amount_cents int not null check (amount_cents > 0),
  entry_id uuid references public.entries (id),
  primary key (subscription_id, date)
);

create index on public.storm_credits (storm_id);
create index on public.storm_credits (account_id) where entry_id is null;

alter table public.storm_credits enable row level security;

create policy "The office reads the storm credits" on public.storm_credits
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.storm_credits from public, anon, authenticated;
grant select on public.storm_credits to authenticated;
grant select, insert, update (entry_id) on public.storm_credits to service_role;

comment on table public.storm_credits is 'A row for each lost pickup that the office has credited, so that none is credited twice.';
comment on column public.storm_credits.account_id is 'Whoever was billed for that day, though the property may have been sold since.';
comment on column public.storm_credits.entry_id is 'Empty for the moments until the job has posted it to the ledger.';

create function public.post_storm_credits(p_limit int) returns jsonb
language plpgsql set search_path = '' set statement_timeout = '20s'
as $$
declare
  v_ids uuid[] := array(select distinct account_id from public.storm_credits where entry_id is null order by 1 limit p_limit);
begin
  perform private.post_storm_credits_of(id) from unnest(v_ids) as id;
  return to_jsonb(cardinality(v_ids));
end
$$;

create function private.post_storm_credits_of(p_account_id uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_account_id uuid := (private.lock_account(p_account_id)).id;
  v_credit record;
  v_entry_id uuid;
  v_lines jsonb[] := '{}';
begin
  for v_credit in
    select
      c.subscription_id, c.invoice_id, sum(c.amount_cents)::int as cents, array_agg(c.date) as dates,
      format(
        'Storm credit, %s: no pickup on %s %s', left(s.address, 200), to_char(min(c.date), 'FMMonth'),
        string_agg(to_char(c.date, 'FMDD'), ', ' order by c.date)
      ) as description
    from public.storm_credits c join public.subscriptions s on s.id = c.subscription_id
    where c.account_id = p_account_id and c.entry_id is null
    group by s.address, c.subscription_id, c.invoice_id, date_trunc('month', c.date) order by s.address, min(c.date)
  loop
    v_entry_id := private.post_credit(v_account_id, v_credit.cents, 'storm', v_credit.description, v_credit.invoice_id);
    update public.storm_credits set entry_id = v_entry_id
    where subscription_id = v_credit.subscription_id and date = any (v_credit.dates);
    v_lines := v_lines || jsonb_build_object('description', v_credit.description, 'amountCents', v_credit.cents);
  end loop;

  if v_entry_id is not null then
    perform private.apply_money(v_account_id);
    perform private.drop_late_fees(v_account_id);
    perform private.tell_account('storm-credit', v_entry_id::text, v_account_id, jsonb_build_object('credits', v_lines));
  end if;
end
$$;

comment on function private.post_storm_credits_of is
  'An entry for each property and month, against the invoice that billed it, and one notice for them all.';

create function private.settle_storm_credit(p_subscription_id uuid, p_date date, p_is_collected boolean) returns void
language plpgsql set search_path = ''
as $$
declare
  v_key text := format('storm credit taken back %s', p_date);
  v_credit public.storm_credits;
  v_account_id uuid := (select account_id from public.storm_credits where (subscription_id, date) = (p_subscription_id, p_date));
begin
  if v_account_id is null then
    return;
  end if;
  v_account_id := (private.lock_account(v_account_id)).id;
  select * into v_credit from public.storm_credits where (subscription_id, date) = (p_subscription_id, p_date);

  if not p_is_collected then
    perform private.waive_charge(id) from public.charges where subscription_id = p_subscription_id and once_key = v_key;
  elsif v_credit.entry_id is null then
    delete from public.storm_credits where (subscription_id, date) = (p_subscription_id, p_date);
  elsif (select reversible_cents > 0 from private.ledger where id = v_credit.entry_id) then
    insert into public.charges (account_id, subscription_id, kind, description, amount_cents, once_key)
    values (
      v_account_id, p_subscription_id, 'extra', 'Storm credit taken back: we did collect on ' || to_char(p_date, 'FMMonth FMDD'),
      v_credit.amount_cents, v_key
    )
    on conflict (subscription_id, once_key) do update set is_waived = false, written_off_cents = 0;
  end if;
end
$$;

revoke all on function public.post_storm_credits, private.post_storm_credits_of, private.settle_storm_credit
  from public, anon, authenticated;
grant execute on function public.post_storm_credits, private.post_storm_credits_of to service_role;
