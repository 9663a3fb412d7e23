create table private.withheld_invoices (
  subscription_id uuid not null references public.subscriptions (id),
  starts_on date not null,
  ends_on date not null,
  draft jsonb not null,
  primary key (subscription_id, starts_on)
);

alter table private.withheld_invoices enable row level security;

create policy "Only the secret key bills" on private.withheld_invoices to service_role using (true);

revoke all on private.withheld_invoices from public, anon, authenticated;
grant select, insert, delete on private.withheld_invoices to service_role;

comment on table private.withheld_invoices is
  'What fell due while an account awaited its hand-over. It is priced on its day, so a later change cannot alter it.';

create function private.withhold_invoices(p_drafts jsonb) returns void
language sql set search_path = ''
as $$
  with withheld as (
    -- Charges and credits go on waiting, and are carried when the invoice is issued.
    insert into private.withheld_invoices (subscription_id, starts_on, ends_on, draft)
    select
      (draft ->> 'subscriptionId')::uuid, (draft #>> '{periods,0,from}')::date, (draft #>> '{periods,-1,through}')::date,
      draft || jsonb_build_object('lines', jsonb_path_query_array(draft, '$.lines[*] ? (!exists(@.chargeId))'))
    from jsonb_array_elements(p_drafts) as draft where draft -> 'periods' <> '[]'
    returning subscription_id, ends_on
  )
  update public.subscriptions s
  set billed_through = (select max(ends_on) from withheld where subscription_id = s.id)
  where id in (select subscription_id from withheld)
$$;

create function public.list_withheld_invoices(p_account_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select coalesce(jsonb_agg(w.draft order by w.starts_on, s.created_at), '[]')
  from private.withheld_invoices w join public.subscriptions s on s.id = w.subscription_id
  where s.account_id = p_account_id
$$;

create function public.issue_withheld_invoices(p_account_id uuid, p_revision bigint, p_drafts jsonb) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_account public.accounts := private.lock_account(p_account_id);
begin
  if v_account.id <> p_account_id
    or p_revision <> (select revision from private.billing_schedules where account_id = p_account_id)
  then
    return 'false';
  end if;

  with issued as (
    delete from private.withheld_invoices w using public.subscriptions s
    where s.id = w.subscription_id and s.account_id = p_account_id
    returning w.subscription_id, w.ends_on
  )
  update public.subscriptions set billed_through = least(billed_through, private.today() - 1)
  where (id, billed_through) in (table issued);

  perform private.send_statement(v_account, p_drafts);
  return 'true';
end
$$;

comment on function public.issue_withheld_invoices is
  'Takes the drafts with the waiting charges put on them. False, and nothing done, if the account has changed since.';

revoke all on function private.withhold_invoices, public.list_withheld_invoices, public.issue_withheld_invoices
  from public, anon, authenticated;
grant execute on function private.withhold_invoices, public.list_withheld_invoices, public.issue_withheld_invoices
  to service_role;
