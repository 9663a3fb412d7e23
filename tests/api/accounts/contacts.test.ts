import { expect, test } from 'vitest';
import { newVillas } from '../../support/contacts.ts';
import { sharedStack } from '../../support/stack.ts';
import { uniqueEmail } from '../../support/unique.ts';

const stack = await sharedStack();

const addressesOf = async (person) =>
  (await person.get('/api/customer/subscriptions')).body.map(({ address }) => address).sort();

test('each contact is invited, signs in under their own name, and sees what is theirs', async () => {
  const { admin, add, path, rosa } = await newVillas(stack);
  const tenant = await add('Tomas', { invite: true });
  const manager = await add('Bea', { role: 'billing' });
  await admin.post(`${manager.path}/invitation`);
  await admin.post(`${manager.path}/invitation`);

  expect((await admin.get(path)).body).toMatchObject([
    { firstName: 'Nadia', role: 'billing', namedOn: ['Villa Lima', 'Villa Rosa'] },
    { firstName: 'Bea', role: 'billing', subscriptionIds: [], hasSignedIn: false },
    { firstName: 'Tomas', role: 'site', subscriptionIds: [rosa.id] },
  ]);
  expect(await stack.inbox(tenant.email)).toMatchObject([
    { text: expect.stringContaining('Villa Rosa') },
  ]);
  expect(await stack.inbox(manager.email)).toMatchObject([
    { text: expect.stringContaining('billing contact') },
  ]);

  const [tomas, bea] = [await stack.signIn(tenant.email), await stack.signIn(manager.email)];
  expect(tomas.customer).toMatchObject({ id: tenant.id, firstName: 'Tomas', email: tenant.email });
  expect(bea.customer).toMatchObject({ firstName: 'Bea', email: manager.email });
  expect(await addressesOf(tomas)).toEqual(['Villa Rosa']);
  expect(await addressesOf(bea)).toEqual(['Villa Lima', 'Villa Rosa']);
  expect((await bea.get('/api/customer/subscription')).body).toMatchObject({
    isBillingContact: true,
    monthlyPriceCents: 4711,
  });
});

test('a corrected address reaches the properties that name the contact, and shuts out the old one', async () => {
  const { admin, owner, path, rosa, lima, accountId } = await newVillas(stack);
  await admin.patch(`/api/admin/subscriptions/${lima.id}/contact`, {
    phone: '340-555-0199',
    version: 1,
  });
  const mistyped = await stack.signIn(owner.email);
  const { payUrl } = (await mistyped.get('/api/customer/account')).body;
  const email = uniqueEmail();

  const edit = { email: ` ${email.toUpperCase()}`, firstName: 'Nadya' };
  expect((await admin.patch(`${path}/${mistyped.customer.id}`, edit)).status).toBe(200);

  expect(await addressesOf(mistyped)).toEqual([]);
  expect((await mistyped.get('/api/customer/accounts')).body).toEqual([]);
  expect((await (await stack.signIn(email)).get('/api/customer/subscriptions')).body).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ id: rosa.id, email, firstName: 'Nadya', phone: null }),
      expect.objectContaining({ id: lima.id, email, phone: expect.stringContaining('0199') }),
    ]),
  );
  const account = (await admin.get(`/api/admin/accounts/${accountId}`)).body;
  expect(account.name).toBe(`Nadya ${owner.lastName}`);
  expect(account.payUrl).not.toBe(payUrl);
});

test('a removed contact loses access at once, also to the properties that named them', async () => {
  const { admin, owner, path, add, rosa } = await newVillas(stack);
  const tenant = await add('Tomas');
  const manager = await add('Bea', { role: 'billing' });
  const [tomas, nadia] = [await stack.signIn(tenant.email), await stack.signIn(owner.email)];

  await admin.delete(tenant.path);
  await admin.delete(`${path}/${nadia.customer.id}`);

  for (const person of [tomas, nadia]) {
    expect((await person.get(`/api/customer/address?subscriptionId=${rosa.id}`)).status).toBe(404);
    expect((await person.get('/api/customer/accounts')).body).toEqual([]);
  }
  expect((await admin.get(path)).body).toMatchObject([
    { email: manager.email, namedOn: ['Villa Lima', 'Villa Rosa'] },
  ]);
  expect((await admin.delete(tenant.path)).status).toBe(404);
});

test('someone who is only named on a property is listed, and their role can be changed', async () => {
  const { admin, path, rosa, lima } = await newVillas(stack);
  const email = uniqueEmail();
  await admin.patch(`/api/admin/subscriptions/${lima.id}/contact`, {
    firstName: 'Hal',
    email,
    version: 1,
  });
  const [, named] = (await admin.get(path)).body;
  expect(named).toMatchObject({ firstName: 'Hal', role: 'site', subscriptionIds: [lima.id] });
  const hal = await stack.signIn(email);

  await admin.patch(`${path}/${named.id}`, { role: 'billing' });
  expect(await addressesOf(hal)).toEqual(['Villa Lima', 'Villa Rosa']);

  await admin.patch(`${path}/${named.id}`, { role: 'site', subscriptionIds: [rosa.id] });
  expect(await addressesOf(hal)).toEqual(['Villa Rosa']);
  expect((await hal.get('/api/customer/account')).status).toBe(403);
});

test('mistakes are refused by name, and change nothing', async () => {
  const { admin, owner, path, rosa } = await newVillas(stack);
  const elsewhere = await stack.newSubscription();
  const before = (await admin.get(path)).body;
  const own = `${path}/${before[0].id}`;
  const tenant = { firstName: 'Tomas', lastName: '', role: 'site', subscriptionIds: [rosa.id] };

  const answers = [
    await admin.delete(own),
    await admin.patch(own, { role: 'site', subscriptionIds: [rosa.id] }),
    await admin.post(path, { ...tenant, email: owner.email }),
    await admin.post(path, { ...tenant, invite: true }),
    await admin.post(path, { ...tenant, subscriptionIds: [] }),
    await admin.post(path, { ...tenant, subscriptionIds: [elsewhere.id] }),
    await admin.delete(`${path}/${elsewhere.customerId}`),
  ];

  expect(answers.map(({ status, body }) => `${status} ${body.message}`)).toEqual([
    '409 An account needs a billing contact. Add another one first.',
    '409 An account needs a billing contact. Add another one first.',
    '409 A contact of this account already has that address.',
    '409 An invitation needs an email address.',
    '400 Choose the property that they see.',
    '400 That property is not on this account.',
    '404 That contact was not found.',
  ]);
  expect((await admin.get(path)).body).toEqual(before);
});
