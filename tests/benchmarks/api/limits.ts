import { urlOf } from '../../../supabase/functions/_shared/contract/endpoint-url.ts';
import { workbook } from '../../support/workbook.ts';
import { coldStart, CPU_MS, functionUsage, MEMORY_MB, REQUEST_CPU_MS } from './function-usage.ts';
import { partsOf, READS } from './reads.ts';
import { printTable, timed, within } from './report.ts';
import type { SampleStack } from './sample-stack.ts';

async function succeed(answer: Promise<{ status: number; body: any }>) {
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
  const statuses: number[] = [];
  const stopAt = performance.now() + 60_000;
  const client = async (_, first: number) => {
    for (let turn = first; performance.now() < stopAt; turn += 1) {
      const read = READS[turn % READS.length];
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

/** 5,000 rows of every column, made as large as a file may be with columns that are left out. */
function largestList(
  name: string,
  otherColumns: number,
  other: (row: number, column: number) => string | number,
) {
  const others = (cell) => Array.from({ length: otherColumns }, (_, column) => cell(column));
  return [
    [
      'Name',
      'Email',
      'Phone',
      'Address',
      'Plan',
      'Start date',
      'Area',
      'Status',
      'Monthly price',
      'Instructions',
      ...others((n) => `Other ${n}`),
    ],
    ...Array.from({ length: 5000 }, (_, n) => [
      `Sample ${name}`,
      `${name}${n}@example.com`,
      `555 ${String(n).padStart(4, '0')}`,
      `${n} Estate Carolina`,
      'Basic + Standard',
      '3/15/2024',
      'Coral Bay',
      'Active',
      '$99.00',
      'The bins are behind the cistern. Mind the dog.',
      ...others((column) => other(n, column)),
    ]),
  ];
}

export async function measureImports(stack: SampleStack) {
  const files = {
    'CSV, 5,000 rows of 100 columns': largestList('csv', 90, (row) =>
      `note ${row}`.slice(0, 8),
    ).join('\r\n'),
    'xlsx, 5,000 rows of 10 columns': await workbook({ List: largestList('xlsx', 0, () => '') }),
    'xlsx, 5,000 rows of 310 columns, 49 MB unpacked': await workbook({
      List: largestList('wide', 300, (_, column) => column * 1000),
    }),
    'xlsx, 5,000 rows of 90 columns, no two texts alike': await workbook({
      List: largestList('texts', 80, (row, column) => `Note ${column} on customer ${row}`),
    }),
  };
  const rows = [];
  for (const [name, file] of Object.entries(files)) {
    const blob = new Blob([file]);
    let ms = 0;
    await coldStart(stack);
    const { cpuMs, peakMb } = await functionUsage(stack)(async () => {
      ms = await timed(() => succeed(stack.people.admin.post('/api/admin/import', blob)));
    });
    rows.push([
      name,
      (blob.size / 2 ** 20).toFixed(1),
      ms.toFixed(0),
      within(CPU_MS, cpuMs, `${name}, CPU`, 0),
      within(MEMORY_MB, peakMb, `${name}, memory`, 0),
    ]);
  }
  printTable(['Import', 'MB', 'ms', 'CPU ms', 'Peak MB'], rows);
}
