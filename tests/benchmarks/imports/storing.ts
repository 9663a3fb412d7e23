import { startStack } from '../../support/stack.ts';
import { printTable, timed, within } from '../api/report.ts';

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

/** Each list is previewed, as the page does, and then stored in a new install. */
export async function measureStoring() {
  const rows = [];
  for (const [name, rowOf] of Object.entries(LISTS)) {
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

      const previewMs = await send('import?dryRun=1', file);
      const storeMs = await send('import', file);
      const { created, importId } = report;
      if (created !== ROWS) throw new Error(`${created} rows were stored.`);
      const againMs = await send('import', file);
      const undoMs = await send(`imports/${importId}/undo`, {});
      rows.push([
        name,
        previewMs.toFixed(0),
        within(TARGET_MS, storeMs, name, 0),
        againMs.toFixed(0),
        undoMs.toFixed(0),
      ]);
    } finally {
      await stack.stop();
    }
  }
  printTable(['5,000 rows', 'Preview ms', 'Store ms', 'Again ms', 'Undo ms'], rows);
}
