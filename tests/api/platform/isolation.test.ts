import { describe, expect, test } from 'vitest';
import { allEndpoints } from '../../../supabase/functions/_shared/modules/all-endpoints.ts';
import { exampleFor, nameOf, sendExample } from '../../support/examples.ts';
import { fingerprint } from '../../support/fingerprint.ts';
import { aimedAt, moneyRowsOf } from '../../support/money-rows.ts';
import { ownStack } from '../../support/own-stack.ts';
import { ADMIN_PASSWORD } from '../../support/stack-process.ts';

const stack = await ownStack({ scheduler: false });
const today = await stack.today();
const admin = await stack.admin();
const [area] = (await admin.get('/api/service-areas')).body;

const victim = await stack.paidSignup({
  lastName: 'Secretname',
  address: 'Secretplace 1',
  areaId: area.id,
});
await stack.sql(
  `update service_addresses set gate_code = 'Secretgate' where subscription_id = $1`,
  [victim.id],
);
await admin.post(`/api/admin/subscriptions/${victim.id}/notes`, { body: 'Secretnote' });
const rows = await moneyRowsOf(stack, admin, victim.id);
await stack.runJobs();
const VICTIMS_IDS = new RegExp(Object.values(rows).join('|'));
const SECRETS = new RegExp(['Secret', victim.email, VICTIMS_IDS.source].join('|'));

async function loggedOut(person) {
  await person.post('/api/session/logout');
  return person.sessionToken;
}

async function leftBehindByPasswordChange() {
  const first = await stack.newStaff('admin');
  const second = await stack.logIn(first.user.username, first.password);
  await second.patch('/api/admin/change-password', {
    currentPassword: first.password,
    newPassword: 'Mahogany-Run-77',
  });
  return first.sessionToken;
}

/** Whoever reads the admin's mailbox: a magic link, then a password set with that session. */
async function holderOfAdminMailbox() {
  const { email } = admin.user;
  const { sessionToken } = await stack.newCustomer({ email });
  const password = 'Chosen-By-Link-1';
  await stack.supabase('/auth/v1/user', { method: 'PUT', token: sessionToken, body: { password } });
  const { body } = await stack.supabase('/auth/v1/token?grant_type=password', {
    body: { email, password },
  });
  return { byLink: sessionToken, byPassword: body.access_token, password };
}

const mailbox = await holderOfAdminMailbox();
const driver = await stack.newStaff('driver');
const forged = admin.sessionToken.replace(/[^.]+$/, 'x'.repeat(43));

const OUTSIDERS = [
  { who: 'a visitor', token: undefined, role: null },
  { who: 'a forged token', token: forged, role: null },
  { who: 'an admin who logged out', token: await loggedOut(await stack.admin()), role: null },
  {
    who: 'the customer, logged out',
    token: await loggedOut(await stack.signIn(victim.email)),
    role: null,
  },
  {
    who: 'another session after a password change',
    token: await leftBehindByPasswordChange(),
    role: null,
  },
  { who: 'another customer', token: (await stack.newCustomer()).sessionToken, role: 'customer' },
  { who: "the admin's address, by magic link", token: mailbox.byLink, role: 'customer' },
  {
    who: "the admin's address, by a password set that way",
    token: mailbox.byPassword,
    role: 'customer',
  },
  { who: 'a driver of no route', token: driver.sessionToken, role: 'driver' },
];

const ADMITS = { customer: ['customer', 'signed-in'], driver: ['drive', 'any-staff', 'signed-in'] };
const guarded = allEndpoints
  .map(({ endpoint }) => endpoint)
  .filter(({ access }) => access !== 'visitor');
const aimedAtVictim = (endpoint) =>
  exampleFor(endpoint, today, { id: victim.id, ...aimedAt(rows, endpoint) });

const tables = await stack.sql(
  `select distinct on (relname) relname as name, attname as column
   from pg_class c join pg_attribute on attrelid = c.oid and attnum > 0 and attidentity = '' and attgenerated = ''
   where relnamespace = 'public'::regnamespace and relkind = 'r' order by relname, attnum desc`,
);

test('the secrets are there to be found, by an admin', async () => {
  for (const table of [
    'subscriptions',
    'service_addresses',
    'invoices',
    'notes',
    'accounts',
    'contacts',
    'entries',
    'statements',
    'charges',
    'deposits',
    'driver_cash',
  ]) {
    expect(
      JSON.stringify(
        (await stack.supabase(`/rest/v1/${table}`, { token: admin.sessionToken })).body,
      ),
    ).toMatch(SECRETS);
  }
});

test("a password set from the admin's mailbox is not the admin's", async () => {
  expect(mailbox.byPassword).toEqual(expect.any(String));
  await expect(stack.logIn('admin', mailbox.password)).rejects.toThrow(
    'Invalid username or password',
  );
  expect((await stack.logIn('admin', ADMIN_PASSWORD)).user.role).toBe('admin');
});

describe.each(OUTSIDERS)('$who', ({ token, role }) => {
  test('is refused by every call that is not theirs, and gets nothing of another from those that are', async () => {
    const before = await fingerprint(stack);
    for (const endpoint of guarded) {
      const request = aimedAtVictim(endpoint);
      const isAdmitted = ADMITS[role]?.includes(endpoint.access) ?? false;
      if (isAdmitted && endpoint.method !== 'GET' && !VICTIMS_IDS.test(JSON.stringify(request)))
        continue;
      const { status, body } = await sendExample(stack.visitor(token), endpoint, request);
      if (!isAdmitted) expect(status, nameOf(endpoint)).toBe(role ? 403 : 401);
      expect(status, nameOf(endpoint)).toBeLessThan(500);
      expect(JSON.stringify(body), nameOf(endpoint)).not.toMatch(SECRETS);
    }
    expect(await fingerprint(stack)).toEqual(before);
  });

  test('reads nothing of another and changes nothing at the Data API', async () => {
    const before = await fingerprint(stack);
    for (const { name, column } of tables) {
      const read = await stack.supabase(`/rest/v1/${name}`, { token });
      expect(JSON.stringify(read.body), name).not.toMatch(SECRETS);
      const everyRow = `/rest/v1/${name}?or=(${column}.is.null,${column}.not.is.null)`;
      await stack.supabase(everyRow, { token, method: 'PATCH', body: { [column]: null } });
      await stack.supabase(everyRow, { token, method: 'DELETE' });
    }
    expect(await fingerprint(stack)).toEqual(before);
  });
});

test("a customer gets nothing of another's account by naming it beside their own subscription", async () => {
  const customer = await stack.newCustomer();
  const { id, accountId } = customer.subscription;
  const before = await fingerprint(stack);
  for (const endpoint of guarded.filter(({ access }) => access === 'customer')) {
    const request = exampleFor(endpoint, today, { subscriptionId: id, accountId: rows.accounts });
    if (!JSON.stringify(request).includes(rows.accounts)) continue;
    expect((await sendExample(customer, endpoint, request)).status, nameOf(endpoint)).toBe(404);
  }
  expect(await fingerprint(stack)).toEqual(before);
  expect((await customer.get(`/api/customer/account?accountId=${accountId}`)).status).toBe(200);
});

test('500 requests at once, of mixed identities, each see only their own', async () => {
  const customers = await Promise.all([1, 2, 3].map(() => stack.newCustomer()));
  const everyone = (await stack.sql('select id from subscriptions')).length;
  const idsOf = ({ status, body }) => (status === 200 ? body.map(({ id }) => id) : status);
  const direct = (token) =>
    stack.supabase('/rest/v1/subscriptions?select=id', { token }).then(idsOf);

  const kinds = [
    ...customers.flatMap((customer) => [
      {
        ask: () => customer.get('/api/customer/subscriptions').then(idsOf),
        expected: [customer.subscription.id],
      },
      { ask: () => direct(customer.sessionToken), expected: [customer.subscription.id] },
    ]),
    {
      ask: async () => (await admin.get('/api/subscriptions').then(idsOf)).length,
      expected: everyone,
    },
    { ask: () => customers[0].get('/api/subscriptions').then(idsOf), expected: 403 },
    { ask: () => direct(undefined), expected: 401 },
    { ask: () => direct(driver.sessionToken), expected: [] },
  ];
  const requests = Array.from({ length: 500 }, (_, index) => kinds[(index * 7) % kinds.length]);

  expect(await Promise.all(requests.map(({ ask }) => ask()))).toEqual(
    requests.map(({ expected }) => expected),
  );
});
