import { finish } from '../api/report.ts';
import { measureGrowth } from './growth.ts';
import { measureLargest } from './largest.ts';
import { measureStoring } from './storing.ts';

const PARTS = { storing: measureStoring, growth: measureGrowth, largest: measureLargest };
const named = process.argv.slice(2);
for (const [name, measure] of Object.entries(PARTS)) {
  if (named.length === 0 || named.includes(name)) await measure();
}
finish();
