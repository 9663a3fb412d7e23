import { urlOf } from '../../../supabase/functions/_shared/contract/endpoint-url.ts';
import { roundTripsOf } from '../../support/round-trips.ts';
import { partsOf, READS } from './reads.ts';
import { percentile, printTable, timed, within } from './report.ts';
import type { SampleStack } from './sample-stack.ts';

const WARM_UP = { least: 1, most: 40, ms: 1500 };
const TIMED = { least: 7, most: 150, ms: 4000 };

/** A slow read gets fewer rounds. */
function* rounds({ least, most, ms }: typeof TIMED) {
  const end = performance.now() + ms;
  for (let round = 0; round < least || (round < most && performance.now() < end); round += 1)
    yield round;
}

async function timeCall(call: () => Promise<{ status: number }>) {
  return timed(async () => {
    const { status } = await call();
    if (status !== 200) throw new Error(`A read was answered with ${status}.`);
  });
}

async function prepare(stack: SampleStack, read: (typeof READS)[number]) {
  const person = stack.people[read.who];
  const trips = await roundTripsOf(stack, read.endpoint, partsOf(read, stack), person.token);
  return {
    trips: trips.length,
    viaApi: () => person.get(urlOf(read.endpoint, partsOf(read, stack))),
    async straight() {
      let answer;
      for (const trip of trips) answer = await stack.supabase(trip.path, trip);
      return answer;
    },
    api: [] as number[],
    direct: [] as number[],
  };
}

/** Both sizes and both ways take turns within each round, so that noise falls on all alike. */
export async function measureReads(stacks: SampleStack[]) {
  // The code that every request runs is not fully compiled before then.
  for (let call = 0; call < 1500; call += 1)
    await Promise.all(stacks.map(({ people }) => people.visitor.get('/api/pricing-plans')));

  const rows = [];
  for (const read of READS) {
    const runs = await Promise.all(stacks.map((stack) => prepare(stack, read)));
    for (const phase of [WARM_UP, TIMED]) {
      for (const run of runs) Object.assign(run, { api: [], direct: [] });
      for (const _ of rounds(phase)) {
        for (const run of runs) {
          run.api.push(await timeCall(run.viaApi));
          run.direct.push(await timeCall(run.straight));
        }
      }
    }
    const [small, large] = runs.map(({ api }) => percentile(api, 0.5));
    rows.push([
      read.name,
      runs[0].api.length,
      ...runs.map(({ api }) =>
        [0.5, 0.95].map((share) => percentile(api, share).toFixed(1)).join(' / '),
      ),
      within(read.growth, large / small, `${read.name}, growth`),
      within(
        read.trips ?? 1,
        Math.max(...runs.map(({ trips }) => trips)),
        `${read.name}, round trips`,
        0,
      ),
      runs
        .map(({ api, direct }) =>
          within(
            1.5,
            percentile(api, 0.5) / percentile(direct, 0.5),
            `${read.name}, over the Data API`,
          ),
        )
        .join(', '),
    ]);
  }
  const sizes = stacks.map(({ size }) => `${size.toLocaleString('en-US')}: p50 / p95 ms`);
  printTable(['Read', 'Rounds', ...sizes, 'Growth', 'Round trips', 'Over the Data API'], rows);
}
