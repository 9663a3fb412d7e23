import { expect, test } from 'vitest';
import { PERMISSIONS } from '../../../supabase/functions/_shared/contract/permissions.ts';
import { allEndpoints } from '../../../supabase/functions/_shared/modules/all-endpoints.ts';
import { exampleFor, isPreview, nameOf, sendExample } from '../../support/examples.ts';
import { aimedAt, moneyRowsOf } from '../../support/money-rows.ts';
import { sharedStack } from '../../support/stack.ts';
import { unique } from '../../support/unique.ts';

const stack = await sharedStack();
const today = await stack.today();
const admin = await stack.admin();
const [plan] = (await admin.get('/api/pricing-plans')).body;
const gate = unique('Gate');
const { id } = await stack.newSubscription({ instructions: gate });
await stack.sql(
  'update service_addresses set gate_code = $2, directions = $2 where subscription_id = $1',
  [id, gate],
);
await admin.post(`/api/admin/subscriptions/${id}/notes`, { body: gate });
const rows = await moneyRowsOf(stack, admin, id);

const MAY = {
  admin: [...PERMISSIONS],
  clerk: 'read-books read-service export customers payments dispatch drive requests messages'.split(
    ' ',
  ),
  bookkeeper: ['read-books', 'export', 'close-month'],
  driver: ['drive'],
};

const endpoints = allEndpoints
  .map(({ endpoint }) => endpoint)
  .filter(({ access }) => PERMISSIONS.some((permission) => permission === access))
  .filter((endpoint) => !isPreview(endpoint));

// Other tests make every call as an admin, and as a driver.
const oneOfEach = [...new Map(endpoints.map((endpoint) => [endpoint.access, endpoint])).values()];

test('every permission guards some call', () => {
  expect(new Set(endpoints.map(({ access }) => access))).toEqual(new Set(PERMISSIONS));
});

test.each(['admin', 'clerk', 'bookkeeper', 'driver'] as const)(
  'the %s is let into the calls of their permissions, and refused all others',
  async (role) => {
    const staff = await stack.newStaff(role);
    const may: string[] = MAY[role];
    expect((await staff.get('/api/admin/me')).body.permissions.toSorted()).toEqual(may.toSorted());

    for (const endpoint of role === 'admin' || role === 'driver' ? oneOfEach : endpoints) {
      const isAllowed = may.includes(endpoint.access);
      const isRead = endpoint.method === 'GET';
      const request = exampleFor(endpoint, today, { id, ...aimedAt(rows, endpoint) });
      if (isAllowed && !isRead) {
        // Other tests share this business. Input is read after the permission, so a bad one
        // shows that the caller was let in, and changes nothing.
        const hasInput = endpoint.params ?? (endpoint.body !== 'bytes' && endpoint.body);
        if (!hasInput) continue;
        const params = Object.fromEntries(
          Object.keys(request.params ?? {}).map((name) => [name, '-']),
        );
        const body = endpoint.body && endpoint.body !== 'bytes' ? 'no object' : undefined;
        const { status } = await sendExample(staff, endpoint, { ...request, params, body });
        expect(status, nameOf(endpoint)).toBe(400);
        continue;
      }
      const { status, body } = await sendExample(staff, endpoint, request);
      expect(status === 403, `${nameOf(endpoint)} answered ${status}`).toBe(!isAllowed);
      expect(status, nameOf(endpoint)).toBeLessThan(500);
      if (role === 'bookkeeper') expect(JSON.stringify(body), nameOf(endpoint)).not.toContain(gate);
    }
  },
);

test('a bookkeeper gets the subscriptions without their instructions, and no pickups', async () => {
  const bookkeeper = await stack.newStaff('bookkeeper');
  for (const path of ['/api/admin/export/subscriptions.csv', `/api/subscriptions/${id}`]) {
    expect(JSON.stringify((await admin.get(path)).body)).toContain(gate);
    const theirs = JSON.stringify((await bookkeeper.get(path)).body);
    expect(theirs).toContain(id);
    expect(theirs).not.toContain(gate);
  }
  expect((await bookkeeper.get('/api/admin/export/pickups.csv')).status).toBe(403);
});

test('a clerk adds a customer and changes plans, but agrees no price', async () => {
  const clerk = await stack.newStaff('clerk');
  const form = { ...(await stack.signupForm()), planIds: [plan.id] };
  const refused = { status: 403, body: { message: expect.stringContaining('agreed price') } };
  expect(
    await clerk.post('/api/admin/subscriptions', { ...form, monthlyPrice: '1' }),
  ).toMatchObject(refused);

  const { body: added } = await clerk.post('/api/admin/subscriptions', form);
  const plans = `/admin/subscriptions/${added.id}/plans`;
  const agreed = { planIds: [plan.id], monthlyPrice: '1' };
  expect(await clerk.send('PUT', `/api/preview${plans}`, agreed)).toMatchObject(refused);
  expect(await clerk.send('PUT', `/api${plans}`, agreed)).toMatchObject(refused);
  expect((await clerk.send('PUT', `/api${plans}`, { planIds: [plan.id] })).status).toBe(200);
  expect((await admin.send('PUT', `/api${plans}`, agreed)).status).toBe(200);
});

test('a clerk settles what a customer owes, and does not pay out a credit', async () => {
  const clerk = await stack.newStaff('clerk');
  const own = `/api/admin/subscriptions/${(await stack.newSubscription()).id}/charges`;
  async function settle(staff: typeof clerk, amountCents: number) {
    const { body } = await clerk.post(own, { description: unique('Sofa'), amountCents });
    return staff.post(`/api/admin/charges/${body.id}/settle`, { method: 'cash' });
  }
  expect((await settle(clerk, 2000)).status).toBe(200);
  expect(await settle(clerk, -2000)).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining('refund') },
  });
  expect((await settle(admin, -2000)).status).toBe(200);
});
