import { timingSafeEqual } from 'hono/utils/buffer';
import { ApiError } from '../api-error.ts';
import type { Config } from '../config.ts';
import { createContext, type Context } from '../context.ts';
import { nothing } from '../database.ts';
import { createApp, type App } from './create-app.ts';
import type { Job, JobResult } from '../job.ts';

type JobRun = JobResult & { name: string; failed: boolean };

// No site's host stands before this function, and the schedule waits 55 s for it.
const RUN_LIMIT_MS = 50_000;
const START_JOBS_FOR_MS = 20_000;

/** A job that fails is logged and shown on the dashboard, and does not stop the others. */
async function runJob(job: Job, context: Context): Promise<JobRun> {
  try {
    const result = await job.run(context);
    if (result.done > 0) context.log.info('job', { job: job.name, ...result });
    return { name: job.name, ...result, failed: false };
  } catch (error) {
    context.log.error('job_failed', error, { job: job.name });
    return { name: job.name, done: 0, more: false, failed: true };
  }
}

/**
 * One full batch is all the processor time that a request should take. The jobs after it, or after
 * a slow one, are noted as having more to do, and the schedule then calls each by itself.
 */
async function runInOrder(jobs: readonly Job[], context: Context): Promise<JobRun[]> {
  const stopAt = performance.now() + START_JOBS_FOR_MS;
  const runs: JobRun[] = [];
  for (const job of jobs) {
    const mustWait = runs.some((run) => run.more) || performance.now() > stopAt;
    runs.push(
      mustWait
        ? { name: job.name, done: 0, more: true, failed: false }
        : await runJob(job, context),
    );
  }
  return runs;
}

/** `POST /jobs` runs the jobs in order, and `POST /jobs/<name>` one batch of that one. */
export function createJobsApp(config: Config, jobs: readonly Job[]): App {
  const app = createApp(RUN_LIMIT_MS);
  app.post('/jobs/:name?', async (c) => {
    const given = c.req.header('authorization') ?? '';
    if (!(await timingSafeEqual(given, `Bearer ${config.jobsSecret}`))) {
      throw new ApiError(401, 'signed_out', 'The jobs secret is missing or wrong.');
    }
    const name = c.req.param('name');
    const chosen = jobs.filter((job) => name === undefined || job.name === name);
    if (chosen.length === 0) throw new ApiError(404, 'not_found', 'There is no such job.');

    const context = createContext(config, c.var);
    const runs = await runInOrder(chosen, context);
    const outcomes = runs.map(({ name, failed, more }) => ({ name, failed, more }));
    await context.system.call('record_job_runs', { p_runs: outcomes }, nothing);
    return c.json({ more: runs.some((run) => run.more), jobs: runs });
  });
  return app;
}
