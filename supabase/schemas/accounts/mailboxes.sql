create function private.mailboxes(p_ids uuid[])
returns table (subscription_id uuid, customer_id uuid, email text, first_name text, is_billing boolean)
language sql stable set search_path = ''
as $$
  select distinct on (s.id, c.id)
    s.id, c.id, case when not exists (select from private.uninvited u where u.id = s.id and u.email = c.email) then c.email end,
    person.first_name, person.is_billing
  from public.subscriptions s
  cross join lateral (
    select k.customer_id, k.first_name, k.subscription_id is null as is_billing from public.contacts k
    where k.account_id = s.account_id and s.id = coalesce(k.subscription_id, s.id)
    union all
    select s.customer_id, s.first_name, false
  ) as person
  join public.customers c on c.id = person.customer_id
  where s.id = any (p_ids) and s.archived_at is null
  order by s.id, c.id, person.is_billing desc
$$;

comment on function private.mailboxes is
  'Who is told about the pickups at each of these properties: everyone who sees it. The address is empty for one who gets no mail.';

create function private.per_mailbox(p_properties jsonb)
returns table (customer_id uuid, email text, first_name text, subscription_id uuid, properties jsonb)
language sql stable set search_path = ''
as $$
  with listed as (
    select (property ->> 'subscriptionId')::uuid as id, property, place
    from jsonb_array_elements(p_properties) with ordinality as given (property, place)
  )
  select
    m.customer_id, max(m.email), (array_agg(m.first_name order by place))[1], (array_agg(id order by m.email is null, place))[1],
    jsonb_agg(case when m.is_billing then property else jsonb_set(property, '{creditCents}', '0', false) end order by place)
  from private.mailboxes(array(select id from listed)) m join listed on id = m.subscription_id
  group by m.customer_id
$$;

comment on function private.per_mailbox is
  'Shares out news of properties, so that a manager gets one mail and not thirty. A site contact is told of no credit.';

revoke all on function private.mailboxes, private.per_mailbox from public, anon, authenticated;
grant execute on function private.mailboxes, private.per_mailbox to service_role;
