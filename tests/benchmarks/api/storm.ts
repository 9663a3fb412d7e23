import { functionUsage, MEMORY_MB, REQUEST_CPU_MS } from './function-usage.ts';
import { printTable, timed, within } from './report.ts';
import type { SampleStack } from './sample-stack.ts';

// The site's host ends a request soon after this.
const REQUEST_S = 24;

/** A storm over the whole island, entered three weeks after it began, so that it spans a 1st. */
export async function measureStorm(stack: SampleStack) {
  const rows: unknown[][] = [];

  async function measure(name: string, program: string, work: () => Promise<unknown>) {
    let ms = 0;
    const usage = await functionUsage(stack, program)(async () => (ms = await timed(work)));
    rows.push([
      name,
      within(REQUEST_S, ms / 1000, `${name}: seconds`, 1),
      within(REQUEST_CPU_MS, usage.cpuMs, `${name}: CPU ms`, 0),
      within(MEMORY_MB, usage.peakMb, `${name}: MB`, 0),
    ]);
  }

  async function step(name: string, method: string, path: string, body?: object) {
    let answer;
    await measure(name, 'api', async () => {
      answer = await stack.people.admin.send(method, `/api/admin${path}`, body);
    });
    if (answer.status >= 300) throw new Error(`${name}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  await stack.runJobs('pickups');
  const today = await stack.today();
  const from = new Date(Date.parse(today) - 21 * 86_400_000).toISOString().slice(0, 10);
  await stack.sql('update pickups set outcome = null, reason = null where date >= $1', [from]);
  await stack.sql(
    "update route_periods set starts_on = '2026-01-01' where starts_on <= $1 and ends_on is null",
    [today],
  );
  const form = { from, message: 'Sample storm', holdsCards: true };

  await step('The printout', 'GET', '/storm-pack');
  await step('Preview of the start', 'POST', '/storms/preview', form);
  const { id, areas } = await step('The start', 'POST', '/storms', form);
  const everywhere = { areaIds: areas.map((area) => area.id) };
  await step('Preview of the all-clear', 'POST', `/storms/${id}/all-clear/preview`, everywhere);
  await step('The all-clear', 'POST', `/storms/${id}/all-clear`, everywhere);
  const { pickups } = await step('Preview of the credits', 'POST', `/storms/${id}/credits/preview`);
  if (pickups === 0) throw new Error('The storm lost no pickup, so there is nothing to measure.');
  await step(`Giving ${pickups} credits`, 'POST', `/storms/${id}/credits`);

  for (let call = 1, more = true; more; call += 1) {
    await measure(`Posting them, call ${call}`, 'jobs', async () => {
      const sending = { method: 'POST', token: stack.jobsSecret };
      const { body } = await stack.supabase('/functions/v1/jobs/storm-credits', sending);
      if (body.jobs?.[0].failed !== false) throw new Error('The storm-credits job failed.');
      more = body.more;
    });
  }
  const size = stack.size.toLocaleString('en-US');
  printTable([`A storm over ${size} subscriptions`, 'Seconds', 'CPU ms', 'Peak MB'], rows);
}
