create function public.get_accepted_terms(p_subscription_id uuid) returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select private.or_not_found((
    select jsonb_build_object('accepted', case when accepted_terms is not null then jsonb_build_object(
      'acceptedAt', created_at,
      'filledIn', accepted_terms -> 'filledIn',
      'version', case when accepted_terms ? 'version' then private.site_part('terms', (accepted_terms ->> 'version')::int) end
    ) end)
    from public.subscriptions where id = p_subscription_id
  ), 'subscription');
$$;

revoke all on function public.get_accepted_terms from public, anon, authenticated;
grant execute on function public.get_accepted_terms to authenticated;
