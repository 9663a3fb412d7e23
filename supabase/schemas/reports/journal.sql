create table public.journal_names (
  id text primary key check (char_length(id) <= 40),
  name text not null check (char_length(name) between 1 and 100)
);

alter table public.journal_names enable row level security;

create policy "The office reads the journal's names" on public.journal_names
  for select to authenticated using ((select private.may('read-books')));

create policy "Admins name the journal's accounts" on public.journal_names
  for insert to authenticated with check ((select private.may('settings')));

create policy "Admins rename the journal's accounts" on public.journal_names
  for update to authenticated using ((select private.may('settings')));

revoke all on public.journal_names from public, anon, authenticated;
grant select, insert, update (name) on public.journal_names to authenticated;

comment on table public.journal_names is
  'What the business calls each account in QuickBooks. One with no row has its default from the contract.';

create trigger record_history after insert or update on public.journal_names
  for each row execute function private.record_history();

create function public.get_journal_names() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select coalesce(jsonb_object_agg(id, name), '{}') from public.journal_names;
$$;

create function public.set_journal_names(p_names jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
begin
  perform private.require_permission('settings');
  insert into public.journal_names select * from jsonb_each_text(p_names)
  on conflict (id) do update set name = excluded.name;
  return public.get_journal_names();
end
$$;

create function public.get_journal_facts(p_from date default null, p_to date default null) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan set jit = off
as $$
declare
  v_from date := coalesce(p_from, '-infinity');
  v_to date := coalesce(p_to, 'infinity');
begin
  perform private.require_permission('export');
  return jsonb_build_object(
    'names', public.get_journal_names(),
    'entries', array(
      select jsonb_build_object(
        'date', booked_on, 'heading', heading, 'method', method,
        'reversedFor', case when kind = 'reversal' then reason end, 'amountCents', sum(amount_cents)
      )
      from private.book_entries where booked_on between v_from and v_to
      group by booked_on, heading, method, case when kind = 'reversal' then reason end
      order by booked_on, heading, method, case when kind = 'reversal' then reason end nulls first
    ),
    'sales', array(
      select jsonb_build_object('date', booked_on, 'kind', kind, 'amountCents', sum(amount_cents))
      from private.sold_lines where booked_on between v_from and v_to
      group by booked_on, kind order by booked_on, kind
    ),
    'deposits', array(
      select jsonb_build_object('date', booked_on, 'number', number, 'amountCents', sum(amount_cents))
      from private.banked where booked_on between v_from and v_to group by booked_on, number
    ),
    'fees', array(
      select jsonb_build_object('date', booked_on, 'amountCents', sum(fee_cents))
      from public.stripe_movements where booked_on between v_from and v_to group by booked_on
    ),
    'payouts', array(
      select jsonb_build_object('date', booked_on, 'id', source_id, 'position', position, 'amountCents', -amount_cents)
      from public.stripe_movements where kind = 'payout' and booked_on between v_from and v_to
    )
  );
end
$$;

comment on function public.get_journal_facts is
  'Totals by day, so that journals of adjoining ranges neither overlap nor leave a gap.';

revoke all on function public.get_journal_names, public.set_journal_names, public.get_journal_facts
  from public, anon, authenticated;
grant execute on function public.get_journal_names, public.set_journal_names, public.get_journal_facts to authenticated;
