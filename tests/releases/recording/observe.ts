import { randomUUID } from 'node:crypto';
import type { ApiClient } from '../../support/api-client.ts';
import type { CastMember, RecordedAnswer, Release } from '../release.ts';
import { INVITED_STAFF } from './daily-work.ts';
import { ask, day, type Business, type Person } from './person.ts';

const under = (start: string, ends: string) => ends.split(' ').map((end) => `${start}/${end}`);

const VISITOR = under('/api', 'site site-content pricing-plans service-areas reviews closures');
const OFFICE = [
  '/api/subscriptions',
  ...under('/api/admin', 'invoices overdue billing-alerts invitations requests reviews staff'),
  ...under('/api/admin', 'routes closures board pricing-plans service-areas mail?status=queued'),
  ...under('/api/admin', 'dashboard-stats dashboard-months'),
  ...['04', '05', '06'].map((month) => `/api/admin/receipts?month=${day(month)}`),
];
const PORTAL = under(
  '/api/customer',
  'subscription subscriptions billing invoices address holds requests reminders pickups',
);

export async function readAnswers(business: Business, people: Record<string, Person>) {
  const { stack, admin, driver } = business;
  const answers: RecordedAnswer[] = [];
  async function read(caller: string, client: ApiClient, paths: string[]) {
    for (const path of paths) {
      const body = await ask(client, `GET ${path}`);
      // The clock runs on, so no two readings agree on it.
      delete body.now;
      answers.push({ caller, path, body });
    }
  }

  await read('visitor', stack.visitor(), VISITOR);
  await read('admin', admin, OFFICE);
  await read('driver', driver, under('/api/driver', `day day?date=${day('07-01')}`));
  const listed = await ask(admin, 'GET /api/subscriptions');
  for (const { id } of listed) {
    const paths = under(`/api/admin/subscriptions/${id}`, 'billing holds notes route');
    await read('admin', admin, [...paths, `/api/subscriptions/${id}/address`]);
  }
  for (const [name, { session }] of Object.entries(people)) {
    if (session) await read(name, session, PORTAL);
  }
  return answers;
}

async function describe({ stack, admin }: Business, person: Person): Promise<CastMember> {
  const { id, email } = person;
  const [row] = await stack.sql(
    'select a.stripe_customer_id from subscriptions s join accounts a on a.id = s.account_id where s.id = $1',
    [id],
  );
  const open = await person.openInvoices();
  const billing = await admin.get(`/api/admin/subscriptions/${id}/billing`);
  return {
    id,
    email,
    stripeCustomerId: row.stripe_customer_id,
    owedCents: open.reduce((sum, { balanceCents }) => sum + balanceCents, 0),
    // A deleted subscription has no billing to read.
    nextCharge: billing.status === 404 ? null : billing.body.nextCharge,
  };
}

/** What people outside the database hold: links in their mail, sessions, and a phone's taps. */
export async function readHoldings(business: Business, people: Record<string, Person>) {
  const { stack, admin, driver } = business;
  const { photographed, invoicePaidUp, checkoutOpen, invoiceSavingCard } = people;
  const mailed = async (to: string, link: RegExp) =>
    link.exec((await stack.inbox(to)).map(({ text }) => text).join('\n'))![0];
  const pathOf = (url: string) => url.replace(stack.siteUrl, '');

  const { stripeSessionId } = await checkoutOpen!.office('GET /api/subscriptions/:id');
  const checkout = await stack.stripe.dashboard.checkout.sessions.retrieve(stripeSessionId);
  const pickups = await photographed!.portal('GET /api/customer/pickups');
  const { date, photoId } = pickups.find((pickup: any) => pickup.photoId);
  const links: Release['links'] = {
    calendar: pathOf((await photographed!.portal('GET /api/customer/reminders')).calendarUrl),
    unsubscribe: await mailed(photographed!.email!, /\/customer\/unsubscribe#token=\w+/),
    staffInvitation: pathOf(await mailed(INVITED_STAFF, /http\S+#token=[\w-]+/)),
    checkout: pathOf(checkout.url!),
    saveCard: pathOf(await invoiceSavingCard!.managesBilling()),
    photo: `/api/pickup-photos/${photographed!.id}/${date}/${photoId}`,
  };

  const tap = ({ id: subscriptionId }: Person, fields: object) => {
    const at = `${day('06-30')}T18:00:00.000Z`;
    return { id: randomUUID(), subscriptionId, date: day('06-30'), at, ...fields };
  };
  const unsentTaps = [
    tap(photographed!, { type: 'not_collected', reason: 'not_out', note: 'Nothing at the gate.' }),
    tap(invoicePaidUp!, { type: 'done' }),
    tap(invoicePaidUp!, { type: 'undo' }),
    tap(invoicePaidUp!, { type: 'done' }),
    tap(invoicePaidUp!, { type: 'extra_bags', bags: 2 }),
    tap(invoicePaidUp!, { type: 'pin', latitude: 18.341, longitude: -64.676 }),
  ];

  const cast: Release['cast'] = {};
  const refreshTokens: Release['refreshTokens'] = {
    admin: admin.refreshToken,
    driver: driver.refreshToken,
  };
  for (const [name, person] of Object.entries(people)) {
    cast[name] = await describe(business, person);
    if (person.session) refreshTokens[name] = person.session.refreshToken;
  }
  return { links, refreshTokens, unsentTaps, cast };
}
