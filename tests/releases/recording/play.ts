import { randomUUID } from 'node:crypto';
import { byCard } from './by-card.ts';
import { byInvoice } from './by-invoice.ts';
import { office, served } from './daily-work.ts';
import { ask, day, personOf, type Business, type Person, type Story } from './person.ts';

export const instantOf = (time: string) => new Date(`${day(time.replace(' ', 'T'))}:00-04:00`);
export const FIRST = '04-05 08:00';
export const LAST = '06-30 17:10';

/** What happens by itself: statements, card charges, retries, late fees, and the truck's rounds. */
const calendar: Story = async function* (_, { stack, driver }) {
  async function* drives(monthDay: string) {
    yield `${monthDay} 15:00`;
    const { date, now, stops } = await ask(driver, 'GET /api/driver/day');
    const taps = stops.map(({ subscriptionId }: any) => {
      return { id: randomUUID(), subscriptionId, date, at: now, type: 'done' };
    });
    await ask(driver, 'POST /api/driver/taps', { taps });
  }

  for (const month of ['05', '06']) {
    yield* ['01 00:05', '01 08:00', '01 09:10', '04', '07', '09'].map((at) => `${month}-${at}`);
  }
  yield* drives('06-09');
  yield* drives('06-28');
  yield '06-29 17:05';
  // Resend's quota runs out, so that all the last day's mail is still queued.
  await stack.failMail({ times: 1_000_000, status: 429, name: 'daily_quota_exceeded' });
  yield LAST;
};

/** Plays all the stories side by side, in order of time, and gives the customers by name. */
export async function play(business: Business): Promise<Record<string, Person>> {
  const { stack } = business;
  const customers = { ...byCard, ...byInvoice, ...served };
  const parts = Object.entries({ calendar, office, ...customers }).map(([name, story], index) => {
    const me = personOf(business, name, index);
    return { name, me, steps: story(me, business), waitsFor: FIRST as string | undefined };
  });

  async function catchUp() {
    await stack.stripe.flushWebhooks();
    const failed = (await stack.runJobs()).find((job) => job.failed);
    if (failed) throw new Error(`The job ${failed.name} failed.`);
  }

  for (let time: string | undefined = FIRST; time;) {
    console.log(time);
    await stack.setClock(instantOf(time));
    await catchUp();
    for (const part of parts.filter(({ waitsFor }) => waitsFor === time)) {
      const { value } = await part.steps.next().catch((cause) => {
        throw new Error(`The story of ${part.name} broke off at ${time}.`, { cause });
      });
      part.waitsFor = value ? value.padEnd(11, ' 10:00') : undefined;
    }
    await catchUp();
    time = parts.flatMap(({ waitsFor }) => waitsFor ?? []).sort()[0];
  }
  return Object.fromEntries(parts.flatMap(({ name, me }) => (me.id ? [[name, me]] : [])));
}
