import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { findHeader } from '../../../supabase/functions/_shared/domain/imports/find-header.ts';
import { UnreadableFile } from '../../../supabase/functions/_shared/domain/imports/sheet.ts';
import {
  openSheets,
  readersFor,
  readRow,
  readTable,
} from '../../../supabase/functions/_shared/modules/imports/index.ts';
import { printTable, within } from '../api/report.ts';

const SAMPLES = 80;
const [SMALL, LARGE] = [50_000, 400_000];
// Eight times the bytes would take 64 times as long if the work grew with their square.
const MOST_GROWTH = 20;
// Below these, a measure is noise.
const [LEAST_MS, LEAST_MB] = [10, 2];

const HEADER = 'Name,Email,Phone,Address,Balance,Pickup days,Start date,Billing contacts,Map pin\n';
const TEXT = [
  ',',
  ';',
  '"',
  '""',
  '\r',
  '\n',
  ' ',
  '\t',
  'a',
  '1',
  '<',
  '@',
  '(',
  ':',
  'é',
  'st john ',
];
const XML = [
  '<row>',
  '</row>',
  '<row/>',
  '<c>',
  '</c>',
  '<c t="s">',
  '<c r="IV1">',
  '<v>',
  '</v>',
  '<t>a</t>',
  '<rPh>',
  '<![CDATA[',
  '<!--',
  '&amp',
  '<',
  ' a="',
  '1',
];

const workbookOf = (xml: string) =>
  zipSync({
    'xl/workbook.xml': strToU8('<workbook><sheet name="A" id="1"/></workbook>'),
    'xl/_rels/workbook.xml.rels': strToU8(
      '<Relationships><Relationship Id="1" Target="a.xml"/></Relationships>',
    ),
    'xl/a.xml': strToU8(`<worksheet><row><c><v>${xml}</v></c></row></worksheet>`),
  });

const KINDS = {
  Text: { pieces: TEXT, file: (text: string) => strToU8(HEADER + text) },
  Workbook: { pieces: XML, file: workbookOf },
};

async function measure(bytes: Uint8Array) {
  globalThis.gc?.();
  const [cpu, heap] = [process.cpuUsage(), process.memoryUsage().heapUsed];
  try {
    const table = await readTable(await findHeader(await openSheets(bytes)));
    const readers = readersFor(table, { today: '2027-03-15', plans: [], areas: [] }, {});
    for (const row of table.rows) readRow(row, table, readers);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
  }
  return {
    ms: Math.max(process.cpuUsage(cpu).user / 1000, LEAST_MS),
    mb: Math.max((process.memoryUsage().heapUsed - heap) / 2 ** 20, LEAST_MB),
  };
}

/** A seeded fuzz: a few awkward pieces, repeated to two sizes. */
export async function measureGrowth() {
  const rows = [];
  for (const [kind, { pieces, file }] of Object.entries(KINDS)) {
    const patterns = fc.sample(
      fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }),
      { seed: 14, numRuns: SAMPLES },
    );
    const runs = [];
    for (const pattern of [...pieces, ...patterns.map((each) => each.join(''))]) {
      const small = await measure(file(pattern.repeat(SMALL / pattern.length)));
      const large = await measure(file(pattern.repeat(LARGE / pattern.length)));
      runs.push({ pattern, time: large.ms / small.ms, memory: large.mb / small.mb, ms: large.ms });
    }
    const worst = (what: 'time' | 'memory' | 'ms') => runs.toSorted((a, b) => b[what] - a[what])[0];
    const growth = (what: 'time' | 'memory') =>
      within(
        MOST_GROWTH,
        worst(what)[what],
        `${kind}, ${what}, ${JSON.stringify(worst(what).pattern)}`,
        1,
      );
    rows.push([kind, runs.length, growth('time'), growth('memory'), worst('ms').ms.toFixed(0)]);
  }
  printTable(
    ['Eight times the size', 'Files', 'Most CPU growth', 'Most heap growth', 'Slowest ms'],
    rows,
  );
}
