import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { measureFirst } from './first-of-month.ts';
import { measureReads } from './latency.ts';
import { measureExports, measureLoad } from './limits.ts';
import { finish } from './report.ts';
import { sampleStack, type SampleStack } from './sample-stack.ts';
import { measureStorm } from './storm.ts';

/** In running order. The 1st changes the data and moves the clock, and a storm closes the island. */
const PARTS: Record<string, (stacks: SampleStack[]) => Promise<void>> = {
  reads: measureReads,
  exports: measureExports,
  load: ([, large]) => measureLoad(large),
  first: measureFirst,
  storm: ([small]) => measureStorm(small),
};

const { positionals } = parseArgs({ allowPositionals: true });
const unknown = positionals.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no "${unknown}". Choose from ${Object.keys(PARTS)}.`);
const chosen = Object.keys(PARTS).filter(
  (name) => positionals.length === 0 || positionals.includes(name),
);
const files = ['populate.sql', ...(chosen.join() === 'first' ? [] : ['daily-work.sql'])];

console.log(`${cpus().length} × ${cpus()[0].model}. Making a year of sample history...`);
const sizes = chosen.join() === 'storm' ? [2000] : [2000, 20_000];
const stacks = await Promise.all(sizes.map((size) => sampleStack(size, files)));
try {
  for (const name of chosen) await PARTS[name](stacks);
} finally {
  await Promise.all(stacks.map(({ stop }) => stop()));
}
finish();
