import { describe, expect, test } from 'vitest';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { allEndpoints } from '../../../supabase/functions/_shared/modules/all-endpoints.ts';
import { newVillas } from '../../support/contacts.ts';
import { exampleFor, sendExample } from '../../support/examples.ts';
import { ownStack } from '../../support/own-stack.ts';
import { newRoute, truckDay } from '../../support/routes.ts';
import { uniqueEmail } from '../../support/unique.ts';

// A Monday and a 1st: the villas are billed their whole price at once. The tests go forward in time.
const today = '2027-03-01';
const stack = await ownStack({ scheduler: false, now: `${today}T14:00:00Z` });
const areaId = await newRoute(await stack.admin(), [2, 5]);
const { admin, owner, add, rosa, lima } = await newVillas(stack, areaId);
const tenant = await add('Tomas');
const manager = await add('Bea', { role: 'billing' });
const [nadia, tomas] = [await stack.signIn(owner.email), await stack.signIn(tenant.email)];
const atRosa = { subscriptionId: rosa.id };
await stack.sql(
  `update subscriptions set quote = '{"cents": 4711}', accepted_terms = '{"fee": 4711}'`,
);

const tables = await stack.sql(
  `select relname as name from pg_class where relnamespace = 'public'::regnamespace and relkind = 'r'`,
);

/** All that a customer can read about Villa Rosa, through the API and at the Data API. */
async function everythingReadBy(person) {
  const reads = allEndpoints
    .map(({ endpoint }) => endpoint)
    .filter(({ access, method }) => access === 'customer' && method === 'GET');
  const answers = await Promise.all([
    ...reads.map((each) => {
      const known = { ...atRosa, accountId: undefined, from: today, limit: 100, offset: 0 };
      return sendExample(person, each, exampleFor(each, today, known));
    }),
    ...tables.map(({ name }) => stack.supabase(`/rest/v1/${name}`, { token: person.sessionToken })),
  ]);
  expect(answers.filter(({ status }) => status >= 500)).toEqual([]);
  // An id or an instant can hold any digits.
  return JSON.stringify(answers.map(({ body }) => body)).replace(/[\da-f-]{32,}|T[\d:.]{8,}/g, '');
}

/** The days of Villa Rosa's events in a customer's calendar feed. */
async function feedDaysOf(person) {
  const feed = await fetch((await person.get('/api/customer/reminders')).body.calendarUrl);
  return (await feed.text()).match(new RegExp(`(?<=UID:${rosa.id}-)[\\d-]+`, 'g'));
}

async function mailTo(email: string, subject: string) {
  await stack.runJobs('mail');
  return (await stack.inbox(email))
    .filter((mail) => mail.subject.includes(subject))
    .map(({ text }) => text);
}

async function offered(person, details: string) {
  const { body } = await person.post('/api/customer/requests', {
    ...atRosa,
    kind: 'bulk',
    details,
  });
  const offer = { date: truckDay(today, 10), priceCents: 6329 };
  await admin.post(`/api/admin/requests/${body.id}/answer`, {
    ...offer,
    version: 1,
    reply: 'That is $63.29.',
  });
  // Or its acceptance would overtake it.
  await stack.runJobs('mail');
  return { offer, path: `/api/customer/requests/${body.id}`, id: body.id };
}

const PRICES = /47\.?11|63\.?29/;

describe('a site contact', async () => {
  const { offer, path } = await offered(tomas, 'A sofa');

  test('reads the pickups, access notes and requests of one property, and no price', async () => {
    const { body: address } = await tomas.get('/api/customer/address');
    await tomas.patch('/api/customer/address', {
      ...atRosa,
      version: address.version,
      gateCode: 'Gate-1',
    });

    const read = await everythingReadBy(tomas);
    for (const seen of ['Gate-1', 'A sofa', '2027-03-02', 'Standard Plan'])
      expect(read).toContain(seen);
    expect(read).not.toMatch(PRICES);
    expect(read).not.toContain('Villa Lima');

    const ownersRead = await everythingReadBy(nadia);
    for (const seen of ['"cents":4711', '"price_cents":4711', '"priceCents":6329']) {
      expect(ownersRead).toContain(seen);
    }
  });

  test('changes nothing that costs or saves money', async () => {
    const days = { from: addDays(today, 20), to: addDays(today, 21) };
    const { body: hold } = await nadia.post('/api/customer/holds', { ...atRosa, ...days });
    const [basic] = await stack.sql(`select id from pricing_plans where key = 'basic'`);
    const answers = [
      await tomas.post(`${path}/accept`, offer),
      await tomas.post(`${path}/withdraw`),
      await tomas.post('/api/customer/holds', { ...atRosa, from: today, to: today }),
      await tomas.delete(`/api/customer/holds/${hold.id}`),
      await tomas.post('/api/customer/notice', atRosa),
      await tomas.put('/api/customer/plans', { ...atRosa, planIds: [basic.id] }),
      await tomas.post('/api/customer/create-portal-session', atRosa),
    ];
    expect(answers.map(({ body }) => body.code)).toEqual(answers.map(() => 'site_contact'));
  });

  test('is mailed the booking, and only billing contacts the offer and the price', async () => {
    expect((await nadia.post(`${path}/accept`, offer)).body.status).toBe('booked');

    expect(await mailTo(tenant.email, 'a price')).toEqual([]);
    expect(await mailTo(tenant.email, 'is booked')).toEqual([
      expect.not.stringMatching(/\$|charge/i),
    ]);
    for (const { email } of [owner, manager]) {
      expect(await mailTo(email, 'a price')).toEqual([expect.stringContaining('$63.29')]);
      expect(await mailTo(email, 'is booked')).toEqual([expect.stringContaining('$63.29')]);
    }
  });

  test('is told of a closure, and not of its credit', async () => {
    const day = '2027-03-09';
    const closure = { from: day, to: day, action: 'skip', message: 'Road works', creditCents: 815 };
    expect((await admin.post('/api/admin/closures/preview', closure)).body.mails).toBe(3);
    await admin.post('/api/admin/closures', closure);

    expect(await mailTo(tenant.email, 'No pickups')).toEqual([
      expect.not.stringMatching(/\$|Villa Lima/),
    ]);
    expect(await mailTo(manager.email, 'No pickups')).toEqual([
      expect.stringMatching(/Hi Bea[^]*\$8\.15[^]*\$8\.15/),
    ]);
  });

  test('has the calendar and the reminder of their property, as a billing contact has of all', async () => {
    const feed = await fetch((await tomas.get('/api/customer/reminders')).body.calendarUrl);
    expect(new Set((await feed.text()).match(/Villa \w+/g))).toEqual(new Set(['Villa Rosa']));

    await stack.setClock(`${today}T21:30:00Z`);
    await stack.runJobs('reminders');
    const [reminder] = await mailTo(tenant.email, 'Reminder');
    expect(reminder).toMatch(/Hi Tomas[^]*Villa Rosa/);
    expect(reminder).not.toContain('Villa Lima');
    expect(await mailTo(manager.email, 'Reminder')).toEqual([
      expect.stringMatching(/Villa[^]*Villa/),
    ]);
  });
});

describe('when both villas are sold', () => {
  const buyer = { firstName: 'Omar', lastName: 'Sample', email: uniqueEmail() };
  const from = '2027-03-04';

  test('the buyer signs in before the day, and sees an account and no property', async () => {
    await admin.post(`/api/admin/subscriptions/${rosa.id}/move`, { from, owner: buyer });
    const omar = await stack.signIn(buyer.email);
    const [account] = (await omar.get('/api/customer/accounts')).body;
    await admin.post(`/api/admin/subscriptions/${lima.id}/move`, { from, accountId: account.id });

    expect(omar.customer.firstName).toBe('Omar');
    expect((await omar.get('/api/customer/account')).body).toMatchObject({
      balanceCents: 0,
      properties: [],
    });
    expect(await everythingReadBy(omar)).not.toMatch(/Gate-1|sofa|Nadia/);
  });

  test("the buyer then sees none of the seller's requests, pickups or money", async () => {
    const waiting = await offered(nadia, 'A second sofa');
    await stack.sql(
      `insert into pickups (subscription_id, date, outcome, note) values ($1, '2027-03-02', 'collected', 'Beside the sofa')`,
      [rosa.id],
    );
    await stack.setClock(`${from}T14:00:00Z`);
    await stack.runJobs();
    const omar = await stack.signIn(buyer.email);

    const read = await everythingReadBy(omar);
    expect(read).toContain('Gate-1');
    expect(read).not.toMatch(/sofa|6329|Nadia|Tomas|"(cents|fee)":4711|Invoice \d/);
    expect((await feedDaysOf(omar))[0]).toBe('2027-03-05');
    expect((await omar.post(`${waiting.path}/accept`, waiting.offer)).status).toBe(404);
    expect(await stack.sql('select status from requests where id = $1', [waiting.id])).toEqual([
      { status: 'closed' },
    ]);
  });

  test('the seller still signs in for old invoices, and has no gate code, nor has her tenant', async () => {
    const seller = await stack.signIn(owner.email);

    expect(seller.customer.firstName).toBe('Nadia');
    expect((await seller.get('/api/customer/statements')).body).toHaveLength(2);
    expect(await everythingReadBy(seller)).not.toMatch(/Gate-1|Omar/);
    expect((await tomas.get('/api/customer/subscriptions')).body).toEqual([]);
  });

  test('a move made by mistake is undone by moving back, requests and all', async () => {
    await admin.post(`/api/admin/subscriptions/${rosa.id}/move`, {
      from,
      accountId: rosa.accountId,
    });
    expect(await everythingReadBy(nadia)).toMatch(
      /Beside the sofa[^]*A sofa|A sofa[^]*Beside the sofa/,
    );
    expect(await feedDaysOf(nadia)).toContain('2027-03-02');
  });
});
