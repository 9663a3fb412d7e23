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
