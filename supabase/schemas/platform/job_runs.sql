create table public.job_runs (
  name text primary key,
  ran_at timestamptz not null,
  failed boolean not null,
  more boolean not null default false
);

alter table public.job_runs enable row level security;

create policy "The office sees whether jobs run" on public.job_runs
  for select to authenticated using ((select private.may('read-books')));

revoke all on public.job_runs from public, anon, authenticated;
grant select on public.job_runs to authenticated;
grant select, insert, update on public.job_runs to service_role;

comment on table public.job_runs is
  'The last run of each job. The cause of a failure is in the log of the jobs function.';
comment on column public.job_runs.more is
  'A backlog is left. The schedule then calls that job every ten seconds, and not only each minute.';

create function public.record_job_runs(p_runs jsonb) returns void
language sql set search_path = ''
as $$
  insert into public.job_runs (name, ran_at, failed, more)
  select name, private.now(), failed, more
  from jsonb_to_recordset(p_runs) as r (name text, failed boolean, more boolean)
  order by name
  on conflict (name) do update
    set ran_at = excluded.ran_at, failed = excluded.failed, more = excluded.more
$$;

revoke all on function public.record_job_runs from public, anon, authenticated;
grant execute on function public.record_job_runs to service_role;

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
