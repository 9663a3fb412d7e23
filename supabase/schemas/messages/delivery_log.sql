create function public.list_mail(
  p_subscription_id uuid default null,
  p_status public.mail_status default null,
  p_limit int default 50,
  p_offset int default 0,
  p_account_id uuid default null
) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_custom_plan
as $$
begin
  perform private.require_permission('messages');
  return (
    with matching as not materialized (
      select position, jsonb_build_object(
        'id', id, 'kind', kind, 'to', recipient, 'subject', subject,
        'subscriptionId', subscription_id, 'status', status, 'attempts', attempts,
        'lastError', last_error, 'canRetry', can_retry, 'createdAt', created_at, 'sentAt', sent_at,
        'way', way, 'fate', fate, 'isPassedOn', is_passed_on, 'calledBy', called_by
      ) as json
      from public.mail_outbox
      where (
          p_subscription_id is null or subscription_id = p_subscription_id
          -- What they were told of several properties at once is filed under one of them.
          or customer_id = (select s.customer_id from public.subscriptions s where s.id = p_subscription_id)
          or (subscription_id is null and recipient = (
            select c.email from public.subscriptions s join public.customers c on c.id = s.customer_id where s.id = p_subscription_id
          ))
        )
        and (p_account_id is null or subscription_id in (select s.id from public.subscriptions s where s.account_id = p_account_id))
        and (p_status is null or status = p_status)
    )
    select jsonb_build_object(
      'total', (select count(*) from matching),
      'rows', coalesce(jsonb_agg(json order by position desc), '[]')
    )
    from (select * from matching order by position desc limit p_limit offset p_offset) as page
  );
end
$$;

revoke all on function public.list_mail from public, anon, authenticated;
grant execute on function public.list_mail to authenticated;
