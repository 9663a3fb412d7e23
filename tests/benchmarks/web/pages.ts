import type { Browser, Page } from '@playwright/test';
import { storageOf } from '../../support/browser.ts';
import { PHONE, untilStocked } from '../../support/driver-screen.ts';
import type { SignedInCustomer, SignedInStaff } from '../../support/people.ts';
import type { TestStack } from '../../support/stack.ts';
import { newTruckDay } from '../../support/truck.ts';
import { percentile, printTable, within } from '../api/report.ts';
import { BYTES_PER_MS, ROUND_TRIP_MS, type SlowLink } from './slow-link.ts';
import { SLOWDOWN, visit, type Visit } from './visit.ts';

const STOPS = 60;
/** One for the page, one for its code and one for its data. */
const ROUND_TRIPS = 3;
const ALLOWANCE = 1.5;

interface Measured {
  person: SignedInStaff | SignedInCustomer;
  path: string;
  /** What only its data can put on the page. */
  texts: string[];
  /** Waits for what a first visit leaves behind, besides the browser's cache. */
  settle?: (page: Page) => Promise<void>;
}

type Truck = Awaited<ReturnType<typeof newTruckDay>>;

export const PAGES: Record<string, (stack: TestStack, truck: Truck) => Promise<Measured>> = {
  async portal(stack) {
    const person = await stack.signIn('marva.sample@example.com');
    const { body } = await person.get('/api/customer/subscription');
    return { person, path: '/customer/dashboard', texts: [body.plans[0], 'Your Balance'] };
  },
  dashboard: async (_, { admin, area }) => ({
    person: admin,
    path: '/admin',
    texts: [area.name, 'Monthly Revenue$'],
  }),
  table: async (_, { admin }) => ({
    person: admin,
    path: '/admin/subscriptions?view=table',
    texts: [' a month · '],
  }),
  async account(_, { admin }) {
    const { body } = await admin.get('/api/admin/accounts?q=Sample+Villa+Management');
    const [{ id, name }] = body;
    return { person: admin, path: `/admin/accounts/${id}`, texts: [name, 'Next statement'] };
  },
  driver: async (_, { driver }) => ({
    person: driver,
    path: '/driver',
    texts: ['Parcel 1-A Carolina'],
    settle: untilStocked,
  }),
};

interface Rig {
  stack: TestStack;
  phone: Browser;
  link: SlowLink;
  runs: number;
}

/** With nothing but a session in the browser, and then again in a new tab. */
async function visitTwice({ phone, link }: Rig, { person, path, texts, settle }: Measured) {
  const localStorage = storageOf(person).map(([name, value]) => ({ name, value }));
  const context = await phone.newContext({
    ...PHONE,
    storageState: { cookies: [], origins: [{ origin: link.url, localStorage }] },
  });
  // tsx names inner functions through a helper, which the page does not have.
  await context.addInitScript('globalThis.__name = (named) => named');
  const first = await visit(context, link, path, texts);
  await settle?.(first.page);
  await first.page.close();
  const again = await visit(context, link, path, texts);
  await context.close();
  return { first: first.figures, again: again.figures };
}

const median = (visits: Visit[], figure: keyof Visit) =>
  percentile(
    visits.map((each) => each[figure]),
    0.5,
  );

export async function measurePages(names: string[], rig: Rig) {
  const truck = await newTruckDay(rig.stack, STOPS);
  const rows = [];
  for (const name of names) {
    const measured = await PAGES[name](rig.stack, truck);
    const visits = [];
    while (visits.length < rig.runs) visits.push(await visitTwice(rig, measured));
    const first = visits.map((each) => each.first);
    const again = visits.map((each) => each.again);
    const limit = ROUND_TRIPS * ROUND_TRIP_MS + median(first, 'bytes') / BYTES_PER_MS;
    rows.push([
      name,
      (median(first, 'bytes') / 1000).toFixed(0),
      limit.toFixed(0),
      median(first, 'ms').toFixed(0),
      within(ALLOWANCE, median(first, 'ms') / limit, `${name}, times the limit`),
      within(ROUND_TRIPS, median(first, 'roundTrips'), `${name}, round trips`, 0),
      median(again, 'ms').toFixed(0),
      within(1, median(again, 'roundTrips'), `${name}, round trips on a return`, 0),
    ]);
  }
  printTable(
    [
      `${ROUND_TRIP_MS} ms a round trip, CPU slowed ${SLOWDOWN} times`,
      'kB',
      'Limit ms',
      'First visit ms',
      `Times the limit (${ALLOWANCE})`,
      `Round trips (${ROUND_TRIPS})`,
      'Return ms',
      'Round trips (1)',
    ],
    rows,
  );
}
