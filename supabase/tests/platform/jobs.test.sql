begin;
select no_plan();
select tests.arrange();

select tests.only('admin', $$ select where get_operations() -> 'jobsStopped' = 'true' $$, 'jobs that never ran count as stopped');
select record_job_runs('[{"name": "mail", "failed": false, "more": true}, {"name": "invoices", "failed": true, "more": false}]');
select tests.only('admin', $$ select where get_operations() @> '{"jobsStopped": false, "failingJobs": ["invoices"]}' $$, 'a failing job is named');
select results_eq('select name from job_runs where more', array['mail'], 'a job with a backlog is marked for the schedule');
update job_runs set ran_at = ran_at - interval '16 minutes';
select tests.only('admin', $$ select where get_operations() -> 'jobsStopped' = 'true' $$, 'a quarter of an hour''s silence counts as stopped');

select tests.only('admin', $$ select from job_runs $$, 'only an admin reads the runs');
select tests.only('nobody', $$ update job_runs set failed = false $$, 'no caller edits them');
select tests.only('nobody', $$ select record_job_runs('[]') $$, 'or records one');

select * from finish();
rollback;
