import { urlOf } from '../../../supabase/functions/_shared/contract/endpoint-url.ts';
import { coldStart, functionUsage, MEMORY_MB, REQUEST_CPU_MS } from './function-usage.ts';
import { FLAT, partsOf, READS } from './reads.ts';
import { printTable, timed, within } from './report.ts';
import type { SampleStack } from './sample-stack.ts';

export async function succeed(answer: Promise<{ status: number; body: any }>) {
  const { status, body } = await answer;
  if (status !== 200) throw new Error(`${status}: ${JSON.stringify(body).slice(0, 300)}`);
  return body;
}

async function exportOnce(stack: SampleStack, file: string) {
  const run = { lines: 0, ms: 0 };
  const usage = await functionUsage(stack)(async () => {
    run.ms = await timed(async () => {
      const csv = await succeed(stack.people.admin.get(`/api/admin/export/${file}`));
      run.lines = csv.split('\n').length - 2;
    });
  });
  return { ...run, ...usage };
}

export async function measureExports(stacks: SampleStack[]) {
  const rows = [];
  for (const file of [
    'subscriptions.csv',
    'invoices.csv?from=2026-11-01',
    'payments.csv?from=2026-11-01',
    'pickups.csv?from=2027-03-01',
  ]) {
    // The sizes take turns, as the reads do, and the median of five counts.
    const tries = stacks.map(() => [] as Awaited<ReturnType<typeof exportOnce>>[]);
    for (let round = 0; round < 5; round += 1) {
      for (const [size, stack] of stacks.entries()) tries[size].push(await exportOnce(stack, file));
    }
    const runs = tries.map((each) => each.sort((a, b) => a.ms - b.ms)[2]);
    const [small, large] = runs;
    rows.push([
      `\`${file}\``,
      ...runs.map(({ lines, ms }) => `${lines.toLocaleString('en-US')} rows, ${ms.toFixed(0)} ms`),
      within(10, large.ms / small.ms, `${file}, growth`, 1),
      within(REQUEST_CPU_MS, large.cpuMs, `${file}, CPU`, 0),
    ]);
  }
  printTable(
    [
      'Export',
      ...stacks.map(({ size }) => size.toLocaleString('en-US')),
      'Growth',
      'CPU ms, larger',
    ],
    rows,
  );
}

export async function measureLoad(stack: SampleStack) {
  await coldStart(stack);
  // Fifty people at once look at their own things. Reports over all accounts are for an office of a few.
  const reads = READS.filter(({ growth }) => growth === FLAT);
  const statuses: number[] = [];
  const stopAt = performance.now() + 60_000;
  const client = async (_, first: number) => {
    for (let turn = first; performance.now() < stopAt; turn += 1) {
      const read = reads[turn % reads.length];
      statuses.push(
        (await stack.people[read.who].get(urlOf(read.endpoint, partsOf(read, stack)))).status,
      );
    }
  };
  const { peakMb } = await functionUsage(stack)(() =>
    Promise.all(Array.from({ length: 50 }, client)),
  );
  const failed = statuses.filter((status) => status !== 200).length;
  printTable(
    ['Clients for 60 s', 'Requests', 'Not 200', 'Peak MB'],
    [
      [
        50,
        statuses.length,
        within(0, failed, 'Load, failures', 0),
        within(MEMORY_MB, peakMb, 'Load, memory', 0),
      ],
    ],
  );
}
