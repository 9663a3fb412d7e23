import { expect, test } from 'vitest';
import { sharedStack } from '../../support/stack.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';

const stack = await sharedStack();
const admin = await stack.admin();
const { body: plans } = await admin.get('/api/pricing-plans');
const planIds = ['basic', 'standard'].map((key) => plans.find((plan) => plan.key === key).id);

const form = async (changes = {}) => ({
  firstName: 'Sample',
  lastName: unique('Núñez'),
  address: unique('Parcel 6-4 Carolina'),
  planIds,
  startDate: await stack.today(),
  ...changes,
});

test('a customer with no e-mail is added once, at an agreed price, and found without accents', async () => {
  const entered = await form({ phone: '555-0177', monthlyPrice: '100.01' });
  const answers = await Promise.all(
    [1, 2].map(() => admin.post('/api/admin/subscriptions', entered)),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);

  const found = await admin.get(
    `/api/subscriptions?q=${entered.lastName.replace('Núñez', 'NUNEZ')}`,
  );
  expect(found.headers.get('x-total-count')).toBe('1');
  expect(found.body[0]).toMatchObject({
    email: null,
    phone: '340-555-0177',
    plan: 'Basic Plan, Standard Plan',
    monthlyPriceCents: 10001,
    status: 'active',
    billingMethod: 'invoice',
  });
});

test('the second of two editors is refused, and the history names the first', async () => {
  const { id } = await stack.newSubscription();
  const colleague = await stack.newStaff('admin', 'Sample Colleague');
  const { version } = (await admin.get(`/api/subscriptions/${id}`)).body;
  const path = `/api/admin/subscriptions/${id}/contact`;

  expect((await colleague.patch(path, { version, phone: '555-0101' })).status).toBe(200);
  expect((await admin.patch(path, { version, phone: '555-0102' })).body.code).toBe(
    'edited_meanwhile',
  );
  expect(
    (await admin.get(`/api/admin/history?subscriptionId=${id}&subject=subscriptions`)).body[0],
  ).toMatchObject({
    actor: 'Sample Colleague',
    changes: { phone: { from: '340-555-0142', to: '340-555-0101' } },
  });
});

test('a new e-mail address takes the subscription from the old one at once', async () => {
  const seller = await stack.newCustomer();
  const { id } = seller.subscription;
  const email = uniqueEmail();
  await admin.patch(`/api/admin/subscriptions/${id}/contact`, { version: 1, email });

  expect((await seller.get('/api/customer/subscription')).status).toBe(404);
  expect((await (await stack.signIn(email)).get('/api/customer/subscription')).body.id).toBe(id);
});

test('private notes are kept with their author', async () => {
  const { id } = await stack.newSubscription();
  const path = `/api/admin/subscriptions/${id}/notes`;
  const { body: note } = await admin.post(path, { body: 'Pays at the dock.' });
  expect((await admin.get(path)).body).toEqual([{ ...note, author: admin.user.name }]);

  await admin.delete(`/api/admin/notes/${note.id}`);
  expect((await admin.get(path)).body).toEqual([]);
});

test('someone added by hand is invoiced for this month, unless it is already paid', async () => {
  const startDate = '2020-01-01';
  const add = async (billFromNextMonth) =>
    (await admin.post('/api/admin/subscriptions', await form({ startDate, billFromNextMonth })))
      .body.id;
  const totals = async (id) =>
    (await admin.get(`/api/admin/invoices?subscriptionId=${id}`)).body.map(
      ({ totalCents }) => totalCents,
    );
  const [owing, paidUp] = [await add(false), await add(true)];

  expect([await totals(owing), await totals(paidUp)]).toEqual([[12000], []]);
});

test('of properties imported together, the portal opens on the one that started first', async () => {
  const email = uniqueEmail('manager');
  const rows = [2025, 2024, 2019, 2023, 2022].map(
    (year) => `Sample ${year},${email},${year} Contant,Basic,${year}-03-15`,
  );
  await admin.post(
    '/api/admin/import',
    new Blob([['Name,Email,Address,Plan,Start', ...rows].join('\n')]),
  );
  await stack.sql(
    'insert into invitations (subscription_id) select id from private.uninvited where email = $1',
    [email],
  );
  const customer = await stack.signIn(email);
  expect((await customer.get('/api/customer/subscription')).body.address).toBe('2019 Contant');
});
