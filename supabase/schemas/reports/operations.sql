create function public.get_operations() returns jsonb
language sql stable set search_path = ''
as $$
  select private.require_permission('read-books');
  select jsonb_build_object(
    'jobsLastRanAt', min(ran_at),
    'jobsStopped', coalesce(min(ran_at) < private.now() - interval '15 minutes', true),
    'failingJobs', coalesce(jsonb_agg(name order by name) filter (where failed), '[]'),
    'stuckMail', (
      select count(*) from public.mail_outbox
      where (status = 'queued' and way = 'mail' and created_at < (select private.now() - interval '15 minutes'))
        or (
          status = 'failed' and created_at > (select private.now() - interval '7 days')
          and not is_passed_on and way <> 'call' and fate is distinct from 'overtaken'
        )
    ),
    'waitingCalls', (
      select count(*) from public.mail_outbox
      where status = 'queued' and way = 'call' and coalesce(expires_at > (select private.now()), true)
    )
  )
  from public.job_runs;
$$;

revoke all on function public.get_operations from public, anon, authenticated;
grant execute on function public.get_operations to authenticated;
