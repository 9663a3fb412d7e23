create function public.count_ways_of_telling(p_ids uuid[]) returns jsonb
language sql stable set search_path = '' set statement_timeout = '30s'
as $$
  select jsonb_build_object(
    'mail', count(*) filter (where found.way = 'mail'),
    'text', count(*) filter (where found.way = 'text'),
    'call', count(*) filter (where found.way = 'call'),
    'mailsLeft', private.mails_left()
  )
  from (
    select distinct on (customer_id) customer_id, subscription_id from private.mailboxes(p_ids) order by customer_id, email is null
  ) as person,
    private.way_for(jsonb_populate_record(null::public.mail_outbox, to_jsonb(person) || '{"kind": "closure", "ruled_out": []}')) as found
$$;

comment on function public.count_ways_of_telling is 'How the people of those properties would get a notice.';

revoke all on function public.count_ways_of_telling from public, anon, authenticated;
grant execute on function public.count_ways_of_telling to service_role;
