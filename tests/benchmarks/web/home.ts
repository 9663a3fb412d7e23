import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { TestStack } from '../../support/stack.ts';
import { atLeast, percentile, printTable, within } from '../api/report.ts';
import { audit, CATEGORIES, type Audit, type Throttling } from './audit.ts';

const BARE_PAGE = 'without-scripts.html';
const PAINT_RATIO = 1.15;
const LAYOUT_SHIFT = 0.02;
const SCORE = 98;

interface Auditing {
  stack: TestStack;
  /** Of the browser that Lighthouse drives. */
  port: number;
  throttling: Throttling;
  runs: number;
}

type Figure = (audit: Audit) => number;

/** Audits the home page as it now stands, beside a copy with every script removed. */
export async function measureHome(title: string, { stack, port, throttling, runs }: Auditing) {
  const folder = join(stack.dataDir, 'site');
  const html = await readFile(join(folder, 'index.html'), 'utf8');
  await writeFile(join(folder, BARE_PAGE), html.replace(/<script\b.*?<\/script>/gs, ''));

  const home: Audit[] = [];
  const bare: Audit[] = [];
  // In turns, so that a busy spell of the machine falls on both alike.
  while (home.length < runs) {
    home.push(await audit(`${stack.siteUrl}/`, port, throttling));
    bare.push(await audit(`${stack.siteUrl}/${BARE_PAGE}`, port, throttling));
  }

  const of = (audits: Audit[], figure: Figure) => percentile(audits.map(figure), 0.5);
  const both = (measure: string, figure: Figure) => [
    measure,
    of(home, figure).toFixed(0),
    of(bare, figure).toFixed(0),
    '',
  ];
  const paint: Figure = (each) => each.largestPaintMs;
  const shift: Figure = (each) => each.layoutShift;
  const ratio = of(home, paint) / of(bare, paint);
  printTable(
    ['Measure', title, 'Without scripts', 'Target'],
    [
      both('First paint, ms', (each) => each.firstPaintMs),
      both('Largest paint, ms', paint),
      ['Their ratio', within(PAINT_RATIO, ratio, `${title}, paint`), '', `${PAINT_RATIO} or less`],
      [
        'Layout shift',
        within(LAYOUT_SHIFT, of(home, shift), `${title}, layout shift`, 3),
        of(bare, shift).toFixed(3),
        `${LAYOUT_SHIFT} or less`,
      ],
      both('Blocking time, ms', (each) => each.blockingMs),
      ...CATEGORIES.map((category) => {
        const score: Figure = (each) => each.score(category);
        const shown = atLeast(SCORE, of(home, score), `${title}, ${category}`);
        return [`Lighthouse: ${category}`, shown, of(bare, score), `${SCORE} or more`];
      }),
      both("Lighthouse's CPU index", (each) => each.cpuIndex),
    ],
  );
}
