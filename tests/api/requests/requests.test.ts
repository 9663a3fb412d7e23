import { expect, test } from 'vitest';
import {
  createClosure,
  undoClosure,
} from '../../../supabase/functions/_shared/contract/closures/closures.ts';
import { listOwnPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import {
  acceptOffer,
  answerRequest,
  closeRequest,
  listRequests,
  makeRequest,
  recordRequest,
  withdrawRequest,
} from '../../../supabase/functions/_shared/contract/requests/requests.ts';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { sharedStack } from '../../support/stack.ts';
import { newTruckDay } from '../../support/truck.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';
import { truckDay } from '../../support/routes.ts';

const stack = await sharedStack();
const admin = await stack.admin();
const today = await stack.today();
const date = truckDay(today, 10);
const OFFICE = 'hello@example.com';

async function offerOf(priceCents: number) {
  const customer = await stack.newCustomer({ startDate: addDays(today, -20) });
  const { id } = await customer.call(makeRequest, {
    body: { kind: 'bulk', details: 'A <b>sofa</b>' },
  });
  await admin.call(answerRequest, { params: { id }, body: { version: 1, date, priceCents } });
  return { customer, id, params: { id } };
}

const bulkDays = async (customer: Awaited<ReturnType<typeof stack.newCustomer>>) =>
  (await customer.call(listOwnPickups, { query: {} }))
    .filter(({ kinds }) => kinds.includes('bulk'))
    .map((pickup) => pickup.date);

const standingCharges = async (subscriptionId: string) =>
  (
    await stack.sql(
      'select amount_cents from charges where subscription_id = $1 and not is_waived',
      [subscriptionId],
    )
  ).map((row) => row.amount_cents);

const mailsTo = async (to: string, subject: string) =>
  (await stack.inbox(to)).filter((mail) => mail.subject.includes(subject));

test('ten acceptances at once make one stop, one charge and one mail each way', async () => {
  const { customer, params } = await offerOf(8000);
  const { id, email, lastName } = customer.subscription;
  expect(await mailsTo(email, 'A day and a price')).toMatchObject([
    { text: expect.stringContaining('$80.00') },
  ]);
  await Promise.all(
    Array.from({ length: 10 }, () =>
      customer.call(acceptOffer, { params, body: { date, priceCents: 8000 } }),
    ),
  );

  expect(await bulkDays(customer)).toEqual([date]);
  expect(await standingCharges(id)).toEqual([8000]);
  expect(await mailsTo(email, 'is booked for')).toHaveLength(1);
  expect(await mailsTo(OFFICE, `accepted by Marva ${lastName}`)).toHaveLength(1);
  expect(await mailsTo(OFFICE, `Bulk pickup: Marva ${lastName}`)).toMatchObject([
    { html: expect.not.stringContaining('sofa') },
  ]);
});

test('when an acceptance races a new price, only a price that the customer saw is charged', async () => {
  const { customer, id } = await offerOf(6000);
  const [accepted, repriced] = await Promise.all([
    customer.post(`/api/customer/requests/${id}/accept`, { date, priceCents: 6000 }),
    admin.post(`/api/admin/requests/${id}/answer`, { version: 2, date, priceCents: 9000 }),
  ]);

  expect([accepted.status, repriced.status].sort()).toEqual([200, 409]);
  expect(await standingCharges(customer.subscription.id)).toEqual(
    accepted.status === 200 ? [6000] : [],
  );
});

test('a declined offer costs nothing, and the office hears of it', async () => {
  const { customer, params } = await offerOf(6000);
  expect(await customer.call(withdrawRequest, { params })).toMatchObject({ status: 'declined' });
  expect(await standingCharges(customer.subscription.id)).toEqual([]);
  expect(await mailsTo(OFFICE, `declined by Marva ${customer.subscription.lastName}`)).toHaveLength(
    1,
  );
});

test('cancelling a pickup that was already invoiced takes the stop away and credits the price', async () => {
  const { customer, params } = await offerOf(6000);
  const { id, email } = customer.subscription;
  await customer.call(acceptOffer, { params, body: { date, priceCents: 6000 } });
  expect((await admin.post(`/api/admin/subscriptions/${id}/invoice-charges`)).status).toBe(200);

  await admin.call(closeRequest, { params, body: { version: 3, reply: 'The truck is down.' } });

  expect(await bulkDays(customer)).toEqual([]);
  expect((await admin.get(`/api/admin/invoices?subscriptionId=${id}`)).body).toMatchObject([
    { totalCents: 6000, balanceCents: 0, credits: [{ amountCents: 6000 }] },
  ]);
  expect(await mailsTo(email, 'is cancelled')).toMatchObject([
    { text: expect.stringContaining('The truck is down.') },
  ]);
});

test('the office books a price that was agreed by phone', async () => {
  const { id: subscriptionId } = await stack.newSubscription();
  const { id, version } = await admin.call(recordRequest, {
    body: { subscriptionId, kind: 'extra' },
  });
  const booked = await admin.call(answerRequest, {
    params: { id },
    body: { version, date, priceCents: 2500, isAgreed: true },
  });
  expect(booked.status).toBe('booked');
  expect(await standingCharges(subscriptionId)).toEqual([2500]);
});

test('a request names the field at fault, and a double click makes one', async () => {
  const customer = await stack.newCustomer();
  const ask = (body: object) => customer.post('/api/customer/requests', body);
  expect((await ask({ kind: 'missed' })).body.fields).toEqual({ date: 'Which day was missed?' });
  expect((await ask({ kind: 'bulk', details: ' ' })).body.fields).toHaveProperty('details');
  expect((await ask({ kind: 'extra', date: '2001-01-01' })).body.fields).toHaveProperty('date');

  const [first, second] = await Promise.all([ask({ kind: ' Extra' }), ask({ kind: 'extra' })]);
  expect([first.status, second.status]).toEqual([201, 201]);
  expect(first.body.id).toBe(second.body.id);
});

test("a visitor's inquiry joins the queue once, and only the office's reply is mailed to them", async () => {
  const inquiry = {
    name: unique('Sample cook'),
    email: uniqueEmail(),
    phone: '555 0188',
    details: 'Daily pickup for a grill',
  };
  const visitor = stack.visitor();
  for (let times = 0; times < 10; times++)
    expect((await visitor.post('/api/inquiries', inquiry)).status).toBe(201);
  const refused = await visitor.post('/api/inquiries', inquiry);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('Retry-After'))).toBeGreaterThan(0);

  const { rows } = await admin.call(listRequests, { query: { view: 'waiting' } });
  const found = rows.filter(({ name }) => name === inquiry.name);
  expect(found).toMatchObject([{ kind: 'commercial', phone: '340-555-0188' }]);
  expect(await mailsTo(OFFICE, inquiry.name)).toHaveLength(1);
  expect(await stack.inbox(inquiry.email)).toEqual([]);

  await admin.call(closeRequest, {
    params: { id: found[0]?.id },
    body: { version: 1, reply: 'We can start Monday.' },
  });
  expect(await stack.inbox(inquiry.email)).toMatchObject([
    { text: expect.stringContaining('We can start Monday.') },
  ]);
});

test('a booked pickup follows a closure and its undoing, on its request too', async () => {
  const { body: area } = await admin.post('/api/admin/service-areas', {
    name: unique('Area'),
    isActive: false,
  });
  const customer = await stack.newCustomer({ startDate: addDays(today, -20), areaId: area.id });
  const { id } = await customer.call(makeRequest, { body: { kind: 'bulk', details: 'A sofa' } });
  await admin.call(answerRequest, { params: { id }, body: { version: 1, date, priceCents: 0 } });
  const days = async () => [
    (await customer.get('/api/customer/requests')).body[0].pickupDate,
    ...(await bulkDays(customer)),
  ];

  const moveTo = addDays(date, 3);
  const closure = await admin.call(createClosure, {
    body: { from: date, to: date, action: 'move', moveTo, areaIds: [area.id], message: 'Storm' },
  });
  expect(await days()).toEqual([moveTo, moveTo]);
  await admin.call(undoClosure, { params: { id: closure.id } });
  expect(await days()).toEqual([date, date]);
});

test('Undo of a pickup made on a day since closed puts the request on its new day', async () => {
  const { area, tap } = await newTruckDay(stack, 0);
  const customer = await stack.newCustomer({ startDate: addDays(today, -20), areaId: area.id });
  const { id, subscriptionId } = await customer.call(makeRequest, {
    body: { kind: 'bulk', details: 'A sofa' },
  });
  await admin.call(answerRequest, {
    params: { id },
    body: { version: 1, date: today, priceCents: 0 },
  });
  const request = async () => (await customer.get('/api/customer/requests')).body[0];
  const moveTo = addDays(today, 3);
  await admin.call(createClosure, {
    body: { from: today, to: today, action: 'move', moveTo, areaIds: [area.id], message: 'Storm' },
  });

  await tap({ id: subscriptionId }, 'done', { bookingIds: [id] });
  expect(await request()).toMatchObject({ status: 'done', pickupDate: today });
  await tap({ id: subscriptionId }, 'undo');
  expect(await request()).toMatchObject({ status: 'booked', pickupDate: moveTo });
});
