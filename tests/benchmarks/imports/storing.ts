import { startStack } from '../../support/stack.ts';
import { percentile, printTable, timed, within } from '../api/report.ts';

const ROWS = 5000;
const TARGET_MS = 2000;

const LISTS = {
  'Name, contact, address, plan and area': (n: number) => ({
    Name: `Sample Plain${n}`,
    Email: `plain${n}@example.com`,
    Phone: `555 ${String(n).padStart(4, '0')}`,
    Address: `${n} Carolina`,
    Plan: 'Basic',
    'Start date': '3/15/2024',
    Area: 'Coral Bay',
  }),
  'With number, balance, days, order, gate code and note on every row': (n: number) => ({
    ...LISTS['Name, contact, address, plan and area'](n),
    Name: `Sample Books${n}`,
    Email: `books${n}@example.com`,
    Address: `${n} Emmaus`,
    'Account number': 100_000 + n,
    Balance: n % 10 === 0 ? '-20.00' : '45.00',
    'Pickup days': 'Tue',
    'Stop order': ROWS - n,
    'Gate code': '0417',
    Notes: 'Pays at the office',
  }),
};

/** Previews the list, as the page does, and then stores it in a new install. */
async function importOnce(rowOf: (n: number) => object) {
  const stack = await startStack({ now: '2027-03-15T14:00:00Z', scheduler: false });
  try {
    const admin = await stack.admin();
    const lines = [
      Object.keys(rowOf(0)),
      ...Array.from({ length: ROWS }, (_, n) => Object.values(rowOf(n))),
    ];
    const file = new Blob([lines.join('\r\n')]);
    let report;
    const send = (path: string, body: unknown) =>
      timed(async () => {
        const answer = await admin.post(`/api/admin/${path}`, body);
        if (answer.status !== 200)
          throw new Error(`${path}: ${JSON.stringify(answer.body).slice(0, 300)}`);
        report = answer.body;
      });

    const preview = await send('import?dryRun=1', file);
    const store = await send('import', file);
    const { created, importId } = report;
    if (created !== ROWS) throw new Error(`${created} rows were stored.`);
    const again = await send('import', file);
    return { preview, store, again, undo: await send(`imports/${importId}/undo`, {}) };
  } finally {
    await stack.stop();
  }
}

export async function measureStoring() {
  const rows = [];
  for (const [name, rowOf] of Object.entries(LISTS)) {
    const runs = [await importOnce(rowOf), await importOnce(rowOf), await importOnce(rowOf)];
    const median = (step: keyof (typeof runs)[number]) =>
      percentile(
        runs.map((run) => run[step]),
        0.5,
      );
    rows.push([
      name,
      median('preview').toFixed(0),
      within(TARGET_MS, median('store'), name, 0),
      median('again').toFixed(0),
      median('undo').toFixed(0),
    ]);
  }
  printTable(['5,000 rows', 'Preview ms', 'Store ms', 'Again ms', 'Undo ms'], rows);
}
