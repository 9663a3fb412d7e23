create function private.consent_words() returns text
language sql stable set search_path = ''
return format(
  'I agree to texts from %s about my pickups and bills. How many varies, and my carrier may charge for them. I can stop them by replying STOP, in my account, or by calling.',
  (select business_name from public.settings)
);

create function private.ways_json(p_id uuid) returns jsonb
language sql stable set search_path = ''
return (
  select jsonb_build_object(
    'id', c.id, 'email', c.email, 'name', coalesce(person.name, ''), 'phone', person.phone,
    'firstWay', coalesce(w.first_way, 'mail'), 'textPhone', w.text_phone, 'agreedAt', w.agreed_at, 'agreedBy', w.agreed_by,
    'wantsNews', coalesce(w.wants_news, true), 'consentWords', private.consent_words(),
    'mailProblem', (select jsonb_build_object('reason', reason, 'detail', detail, 'since', since) from public.dead_ends where address = c.email),
    'textProblem', (select jsonb_build_object('reason', reason, 'detail', detail, 'since', since) from public.dead_ends where address = w.text_phone)
  )
  from public.customers c left join public.contact_ways w using (id) cross join private.person(c.id, null) as person
  where c.id = p_id
);

create function private.own_ways() returns jsonb
language sql stable security definer set search_path = ''
return private.ways_json(private.require_customer());

create function public.get_own_ways() returns jsonb
language sql stable set search_path = ''
return private.own_ways();

create function public.list_ways(p_account_id uuid default null, p_subscription_id uuid default null) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select to_jsonb(array(
    select private.ways_json(id)
    from private.people_of(coalesce(p_account_id, (select account_id from public.subscriptions where id = p_subscription_id)))
    where p_subscription_id is null or details ->> 'role' = 'billing' or details -> 'subscriptionIds' ? p_subscription_id::text
    order by place
  ));
$$;

create function private.change_ways(p_id uuid, p_changes jsonb) returns jsonb
language plpgsql security definer set search_path = ''
as $$
declare
  v_id uuid := coalesce(p_id, private.customer_id());
  v_old public.contact_ways;
  v_new public.contact_ways;
begin
  perform case when p_id is null then private.require_customer() else private.require_permission('customers') end;
  perform private.or_not_found(private.ways_json(v_id), 'contact');
  insert into public.contact_ways (id) values (v_id) on conflict do nothing;
  select * into v_old from public.contact_ways where id = v_id for update;
  v_new := jsonb_populate_record(v_old, private.as_columns(p_changes));

  if v_new.text_phone is null and p_changes ->> 'firstWay' = 'text' then
    perform private.refuse(400, 'invalid_input', 'Texts need a mobile number, and consent.', 'textPhone');
  end if;
  update public.contact_ways
  set first_way = case when v_new.first_way = 'text' and v_new.text_phone is null then 'mail' else v_new.first_way end, wants_news = v_new.wants_news
  where id = v_id;

  if v_new.text_phone is distinct from v_old.text_phone then
    update public.contact_ways
    set (text_phone, agreed_at, agreed_by, agreed_to) = (
      select v_new.text_phone, private.now(), (private.actor()).name, private.consent_words() where v_new.text_phone is not null
    )
    where id = v_id;
    -- Few a day, or the form would send texts to any number of strangers.
    perform private.tell(
      'texts-agreed', gen_random_uuid()::text, v_id, (select min(id::text)::uuid from unnest(private.subscription_ids_of(v_id)) as id), '{}',
      p_topic => 'texts', p_ruled_out => '{mail,call}'
    )
    where (
      select count(*) from public.mail_outbox
      where customer_id = v_id and topic = 'texts' and created_at > private.now() - interval '1 day'
    ) < 3;
  end if;

  perform private.drop_notices(array(select id from public.mail_outbox where customer_id = v_id and kind = 'news' and not v_new.wants_news));
  perform private.address_again(array(select id from public.mail_outbox where customer_id = v_id and status = 'queued'));
  return private.ways_json(v_id);
end
$$;

comment on function private.change_ways is 'The office changes a contact''s. With no id, a customer changes their own.';

create function public.set_ways(p_changes jsonb, p_id uuid default null) returns jsonb
language sql set search_path = ''
return private.change_ways(p_id, p_changes);

create function public.stop_news(p_token uuid) returns void
language plpgsql set search_path = ''
as $$
declare
  v_id uuid := (select customer_id from public.reminder_settings where unsubscribe_token = p_token);
begin
  perform private.or_not_found(to_jsonb(v_id), 'link');
  insert into public.contact_ways (id, wants_news) values (v_id, false) on conflict (id) do update set wants_news = false;
  perform private.drop_notices(array(select id from public.mail_outbox where customer_id = v_id and kind = 'news'));
end
$$;

revoke all on function
  private.consent_words, private.ways_json, private.own_ways, public.get_own_ways, public.list_ways, private.change_ways,
  public.set_ways, public.stop_news
  from public, anon, authenticated;
grant execute on function
  private.consent_words, private.ways_json, private.own_ways, public.get_own_ways, public.list_ways, private.change_ways,
  public.set_ways
  to authenticated;
grant execute on function public.stop_news to service_role;
