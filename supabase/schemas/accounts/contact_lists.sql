create function private.people_of(p_account_id uuid) returns table (id uuid, details jsonb, place bigint)
language sql stable set search_path = ''
as $$
  with properties as (select * from public.subscriptions where account_id = p_account_id and archived_at is null),
  parts as (
    select customer_id, first_name, last_name, phone, subscription_id, position from public.contacts
    where account_id = p_account_id and (subscription_id is null or subscription_id in (select id from properties))
    union all
    select customer_id, first_name, last_name, phone, id, null from properties
  ),
  people as (
    select distinct on (customer_id) *, subscription_id is null as is_billing from parts
    order by customer_id, subscription_id is not null, position, subscription_id
  )
  select
    c.id,
    jsonb_build_object(
      'id', c.id,
      'role', case when is_billing then 'billing' else 'site' end,
      'firstName', first_name,
      'lastName', last_name,
      'email', c.email,
      'phone', phone,
      'subscriptionIds', array(select distinct subscription_id from parts where customer_id = c.id and not is_billing order by 1),
      'namedOn', array(select address from properties where customer_id = c.id order by address),
      'hasSignedIn', c.user_id is not null
    ),
    row_number() over (order by not is_billing, case when is_billing then position end, first_name, last_name, c.id)
  from people join public.customers c on c.id = people.customer_id
$$;

comment on function private.people_of is
  'An account''s contacts as the API gives them: each person once, with those who are only named on a property.';

create function public.list_contacts(p_account_id uuid) returns jsonb
language plpgsql stable set search_path = ''
as $$
declare
  v_id uuid := private.office_account_id(p_account_id);
begin
  return (select coalesce(jsonb_agg(details order by place), '[]') from private.people_of(v_id));
end
$$;

create function private.contact_json(p_account_id uuid, p_id uuid) returns jsonb
language sql stable set search_path = ''
as $$ select private.or_not_found((select details from private.people_of(p_account_id) where id = p_id), 'contact') $$;

revoke all on function private.people_of, public.list_contacts, private.contact_json from public, anon, authenticated;
grant execute on function private.people_of to authenticated, service_role;
grant execute on function public.list_contacts to authenticated;
grant execute on function private.contact_json to service_role;
