import { expect, test } from 'vitest';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ stripe: false, scheduler: false });
const admin = await stack.admin();
const stranger = { firstName: 'Planted', phone: '340-555-0666', instructions: 'Planted text' };

async function seenBy({ get, token }) {
  const idsOf = ({ body }) => body.map(({ id }) => id).sort();
  const inPortal = idsOf(await get('/api/customer/subscriptions'));
  expect(idsOf(await stack.supabase('/rest/v1/subscriptions?select=id', { token }))).toEqual(
    inPortal,
  );
  return inPortal;
}

test("a signup under a customer's address shows in their portal only once the office accepts it", async () => {
  const { id, email } = await stack.newSubscription({ status: 'cancelled' });
  const signup = await stack.signUp({ ...stranger, email });
  const customer = await stack.signIn(email);

  expect(customer.customer.firstName).toBe('Marva');
  expect((await customer.get('/api/customer/subscription')).body).toMatchObject({
    id,
    phone: '340-555-0142',
  });
  expect(await seenBy(customer)).toEqual([id]);
  expect((await customer.get(`/api/customer/address?subscriptionId=${signup.id}`)).status).toBe(
    404,
  );

  await admin.patch(`/api/subscriptions/${signup.id}`, { status: 'active' });
  expect(await seenBy(customer)).toEqual([id, signup.id].sort());
});

test('signing in confirms the first signup of a newcomer, as the mail says, and no later one', async () => {
  const { id, email } = await stack.signUp();
  await stack.signUp({ ...stranger, email });
  const customer = await stack.signIn(email);

  expect((await stack.inbox(email))[0].text).toContain('Signing in confirms the signup');
  expect(await seenBy(customer)).toEqual([id]);
  expect(await seenBy(await stack.signIn(email))).toEqual([id]);
});

test('a property added while signed in shows at once', async () => {
  const customer = await stack.newCustomer();
  await customer.post('/api/customer/create-checkout', await stack.signupForm());
  expect(await seenBy(customer)).toHaveLength(2);
});

test('an abandoned signup gets no sign-in mail, until the office takes it up', async () => {
  const { id, email } = await stack.signUp();
  await stack.sql(
    `update subscriptions set created_at = created_at - interval '8 days' where id = $1`,
    [id],
  );
  expect((await stack.visitor().post('/api/customer/login', { email })).status).toBe(202);
  expect(await stack.inbox(email)).toEqual([]);

  await admin.patch(`/api/subscriptions/${id}`, { status: 'active' });
  expect(await seenBy(await stack.signIn(email))).toEqual([id]);
});
