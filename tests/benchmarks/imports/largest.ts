import { startStack } from '../../support/stack.ts';
import { workbook } from '../../support/workbook.ts';
import { coldStart, CPU_MS, functionUsage, MEMORY_MB } from '../api/function-usage.ts';
import { succeed } from '../api/limits.ts';
import { printTable, timed, within } from '../api/report.ts';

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

export async function measureLargest() {
  const started = await startStack({ scheduler: false });
  const stack = {
    ...started,
    people: { visitor: started.visitor(), admin: await started.admin() },
  };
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
    const { cpuMs, processCpuMs, peakMb } = await functionUsage(stack)(async () => {
      ms = await timed(() => succeed(stack.people.admin.post('/api/admin/import', blob)));
    });
    rows.push([
      name,
      (blob.size / 2 ** 20).toFixed(1),
      ms.toFixed(0),
      within(CPU_MS, cpuMs, `${name}, CPU`, 0),
      processCpuMs,
      within(MEMORY_MB, peakMb, `${name}, memory`, 0),
    ]);
  }
  await stack.stop();
  printTable(['Import', 'MB', 'ms', 'CPU ms', 'With V8’s other threads', 'Peak MB'], rows);
}
