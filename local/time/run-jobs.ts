import { z } from 'zod';

const jobsAnswer = z.object({
  more: z.boolean(),
  jobs: z.array(
    z.object({ name: z.string(), done: z.number(), more: z.boolean(), failed: z.boolean() }),
  ),
});

export type JobRun = z.infer<typeof jobsAnswer>['jobs'][number];

const MOST_BATCHES = 1000;

interface JobsAccess {
  supabaseUrl: string;
  jobsSecret: string;
}

/** Calls the jobs function until nothing more is due, and gives every batch's outcome. */
export async function runJobs(access: JobsAccess, name?: string): Promise<JobRun[]> {
  const url = `${access.supabaseUrl}/functions/v1/jobs${name ? `/${name}` : ''}`;
  const runs: JobRun[] = [];
  for (let batch = 0; batch < MOST_BATCHES; batch += 1) {
    const response = await fetch(url, {
      method: 'POST',
      headers: { Authorization: `Bearer ${access.jobsSecret}` },
    });
    if (!response.ok) throw new Error(`The jobs function answered: ${await response.text()}`);
    const { more, jobs } = jobsAnswer.parse(await response.json());
    runs.push(...jobs);
    if (!more) return runs;
    // As the schedule does in production, each job with a backlog is called by itself.
    const backlogs = name ? [] : jobs.filter((job) => job.more);
    for (const job of backlogs) runs.push(...(await runJobs(access, job.name)));
  }
  throw new Error(`A job still had more to do after ${MOST_BATCHES} batches.`);
}
