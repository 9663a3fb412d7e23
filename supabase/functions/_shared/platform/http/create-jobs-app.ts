import { timingSafeEqual } from 'hono/utils/buffer';
import { ApiError } from '../api-error.ts';
import { createContext, type Context, type Services } from '../context.ts';
import { nothing } from '../database.ts';
import { createApp, type App } from './create-app.ts';
import type { Job, JobResult } from '../job.ts';

type JobRun = JobResult & { name: string; failed: boolean };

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

/** `POST /jobs` runs one batch of each job in order, and `POST /jobs/<name>` of that one. */
export function createJobsApp(services: Services, jobs: readonly Job[]): App {
  const app = createApp();
  app.post('/jobs/:name?', async (c) => {
    const given = c.req.header('authorization') ?? '';
    if (!(await timingSafeEqual(given, `Bearer ${services.config.jobsSecret}`))) {
      throw new ApiError(401, 'signed_out', 'The jobs secret is missing or wrong.');
    }
    const name = c.req.param('name');
    const chosen = jobs.filter((job) => name === undefined || job.name === name);
    if (chosen.length === 0) throw new ApiError(404, 'not_found', 'There is no such job.');

    const context = createContext(services, c.var.log);
    const runs: JobRun[] = [];
    for (const job of chosen) runs.push(await runJob(job, context));
    const outcomes = runs.map(({ name, failed, more }) => ({ name, failed, more }));
    await context.system.call('record_job_runs', { p_runs: outcomes }, nothing);
    return c.json({ more: runs.some((run) => run.more), jobs: runs });
  });
  return app;
}
