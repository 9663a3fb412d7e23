create table public.invitations (
  subscription_id uuid primary key references public.subscriptions (id),
  invited_at timestamptz not null default private.now()
);

alter table public.invitations enable row level security;

create policy "The office sees who was invited" on public.invitations
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.invitations from public, anon, authenticated;
grant select on public.invitations to authenticated;
grant select, insert on public.invitations to service_role;

comment on table public.invitations is
  'An imported subscription gets no mail until it has a row here.';

create trigger record_history after insert or delete on public.invitations
  for each row execute function private.record_history();

create view private.uninvited with (security_invoker) as
select s.id, c.email, s.status <> 'cancelled' and s.archived_at is null as is_live
from public.subscriptions s join public.customers c on c.id = s.customer_id
where s.source = 'import' and c.email is not null
  and not exists (select from public.invitations where subscription_id = s.id)
union all
-- Its other contacts wait too, unless they already hear of another property of the account.
select s.id, c.email, s.status <> 'cancelled' and s.archived_at is null
from public.subscriptions s
join public.contacts k on k.account_id = s.account_id and k.customer_id <> s.customer_id and coalesce(k.subscription_id, s.id) = s.id
join public.customers c on c.id = k.customer_id
where s.source = 'import' and c.email is not null
  and not exists (select from public.invitations where subscription_id = s.id)
  and not exists (
    select from public.subscriptions other
    where other.account_id = s.account_id and k.subscription_id is null
      and (other.source <> 'import' or exists (select from public.invitations where subscription_id = other.id))
  );

revoke all on private.uninvited from public, anon, authenticated;
grant select on private.uninvited to authenticated, service_role;

create function private.hold_back_mail() returns trigger
language plpgsql security definer set search_path = ''
as $$
begin
  if exists (select from private.uninvited where id = new.subscription_id and email = new.recipient) then
    return null;
  end if;
  return new;
end
$$;

revoke all on function private.hold_back_mail from public, anon, authenticated;

create function public.count_uninvited(p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object('uninvited', count(distinct email)) from private.uninvited
  where coalesce(id = p_subscription_id, is_live);
$$;

revoke all on function public.count_uninvited from public, anon, authenticated;
grant execute on function public.count_uninvited to authenticated;

create function private.start_mailing(p_emails text[]) returns void
language sql set search_path = ''
as $$
  insert into public.invitations (subscription_id)
  select id from private.uninvited where email in (select unnest(p_emails))
  on conflict do nothing;

  update public.accounts set knows_our_bills = true
  where not knows_our_bills and id in (select account_id from private.billing_contacts where email in (select unnest(p_emails)));
$$;

create function public.invite_customers(p_subscription_id uuid default null) returns jsonb
language plpgsql set search_path = ''
as $$
declare
  v_emails text[];
begin
  if p_subscription_id is null then
    v_emails := array(select distinct email from private.uninvited where is_live);
  else
    v_emails := array[private.or_not_found(
      (select for_office from private.subscription_json where id = p_subscription_id), 'subscription'
    ) ->> 'email'];
    if v_emails[1] is null then
      perform private.refuse(409, 'no_email', 'This customer has no email address.', 'subscriptionId');
    end if;
    v_emails := array(select v_emails[1] union select email from private.uninvited where id = p_subscription_id);
  end if;

  perform private.start_mailing(v_emails);

  -- One mail a person, however many addresses they have, and at most one a day.
  perform private.queue_mail(
    'portal-invitation', email || ' ' || private.today(), email, id,
    jsonb_build_object('firstName', first_name)
  )
  from (
    select distinct on (c.email) c.email, s.id, person.first_name
    from (
      select id, customer_id, first_name from public.subscriptions
      union all
      select s.id, k.customer_id, k.first_name
      from public.contacts k join public.subscriptions s on s.account_id = k.account_id and coalesce(k.subscription_id, s.id) = s.id
      where k.customer_id <> s.customer_id
    ) as person
    join public.subscriptions s using (id)
    join public.customers c on c.id = person.customer_id
    where c.email in (select unnest(v_emails)) and s.archived_at is null and not s.is_unpaid_checkout
    order by c.email, s.id is distinct from p_subscription_id, s.created_at
  ) as invited;

  return jsonb_build_object('invited', cardinality(v_emails));
end
$$;

revoke all on function private.start_mailing, public.invite_customers from public, anon, authenticated;
grant execute on function private.start_mailing, public.invite_customers to service_role;
