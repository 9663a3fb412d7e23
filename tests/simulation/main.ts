import { parseArgs } from 'node:util';
import { z } from 'zod';
import { VERSIONS } from '../releases/release.ts';
import { simulate } from './simulate.ts';

const text = { type: 'string' } as const;
const count = z.coerce.number().int().positive();
const { values } = parseArgs({
  options: { seed: text, customers: text, months: text, pace: text, release: text },
});
const scale = z
  .object({
    seed: z.string().default('1'),
    customers: count.default(200),
    months: count.default(14),
    pace: count.default(1),
    release: z.enum(VERSIONS).optional(),
  })
  .parse(values);

const elapsed = () => `${Math.round(performance.now() / 1000)} s`;
console.log(`${scale.customers} customers over ${scale.months} months, seed ${scale.seed}`);
const { tally, figures, problems } = await simulate(scale, (news) =>
  console.log(`${elapsed()}  ${news}`),
);

console.table(tally);
console.table(figures);
console.log(`${problems.length} differences from the model or from Stripe, in ${elapsed()}.`);
process.exitCode = problems.length > 0 ? 1 : 0;
