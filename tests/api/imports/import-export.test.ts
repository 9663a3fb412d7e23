import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fingerprint } from '../../support/fingerprint.ts';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-03-15T14:00:00Z', scheduler: false });
const admin = await stack.admin();

const upload = (file: string, query = '') =>
  admin.post(`/api/admin/import${query}`, new Blob([file]));
const download = async (name: string) => (await admin.get(`/api/admin/export/${name}`)).body;
const records = async (name: string) =>
  Papa.parse<any>(await download(name), { header: true, skipEmptyLines: true }).data;

const HEADER = 'Name,Email,Address,Plan,Start date,Area,Status,Monthly price,Instructions\n';
const LIST = `${HEADER}
Sample Manager,manager@example.com,1 Contant,Basic,2020-01-01,Cruz Bay,,40,
Sample Manager,manager@example.com,2 Contant,"Basic, Standard",2020-01-01,Cruz Bay,,,
=cmd() Sample,,@3 Contant,Premium,2020-01-01,,Canceled,,"+1;=2
""quoted"""
`;

test('a preview, and a file with one bad row, write nothing', async () => {
  const before = await fingerprint(stack);
  expect((await upload(LIST, '?dryRun=1')).body).toMatchObject({
    created: 3,
    unchanged: 0,
    problems: [],
  });
  expect(await upload(`${LIST}Sample Four,,4 Contant,Gold,2020-01-01`)).toMatchObject({
    status: 422,
    body: {
      created: 0,
      problems: [{ row: 6 }],
      message: expect.stringContaining('Nothing was imported. Row 6'),
    },
  });
  expect(await fingerprint(stack)).toEqual(before);
});

test('sent twice at once it is imported once, and a match is never altered', async () => {
  const answers = await Promise.all([upload(LIST), upload(LIST)]);
  expect(answers.map(({ body }) => [body.created, body.unchanged]).sort()).toEqual([
    [0, 3],
    [3, 0],
  ]);

  const before = await fingerprint(stack);
  const retyped = LIST.toUpperCase().replaceAll(' CONTANT', '  contant.').replace(',40,', ',99,');
  expect((await upload(retyped)).body).toMatchObject({ created: 0, unchanged: 3 });
  expect(await fingerprint(stack)).toEqual(before);
});

test('an export holds no formula, and imports again unchanged', async () => {
  const exported = await records('subscriptions.csv');
  expect(exported.find((row) => row.Status === 'cancelled')).toMatchObject({
    'First name': "'=cmd()",
    Address: "'@3 Contant",
    Instructions: `'+1;=2\n"quoted"`,
    'Monthly price': '150.00',
  });
  const file = await download('subscriptions.csv');
  expect((await upload(file)).body).toMatchObject({ created: 0, unchanged: 3, problems: [] });
  expect((await upload(file.replace('Subscription id', 'Other'))).body).toMatchObject({
    created: 0,
    unchanged: 3,
  });
});

test('a closure tells the office to phone an uninvited customer, and still mails their other house', async () => {
  const [cruzBay] = (await admin.get('/api/service-areas')).body;
  const { id } = await stack.newSubscription({ email: 'manager@example.com', areaId: cruzBay.id });
  const closure = { from: '2027-03-22', to: '2027-03-22', action: 'skip', message: 'Sample storm' };
  const { affected, mails } = (await admin.post('/api/admin/closures/preview', closure)).body;

  expect(
    affected.map(({ subscriptionId, hasEmail }) => hasEmail === (subscriptionId === id)),
  ).toEqual([true, true, true]);
  expect(mails).toBe(1);
  await stack.sql(`update subscriptions set status = 'paused', archived_at = now() where id = $1`, [
    id,
  ]);
});

test('imported customers are invoiced from the next 1st, and get no mail until invited', async () => {
  await stack.runJobs();
  expect(await records('invoices.csv')).toEqual([]);
  await stack.setClock('2027-04-01T13:00:00Z');
  await stack.runJobs();

  const invoices = await records('invoices.csv');
  expect(invoices.map((row) => [row.Date, row.Total]).sort()).toEqual([
    ['2027-04-01', '120.00'],
    ['2027-04-01', '40.00'],
  ]);
  expect(await stack.inbox('manager@example.com')).toEqual([]);

  expect((await admin.post('/api/admin/invitations', { all: true })).body).toEqual({ invited: 1 });
  await stack.runJobs();
  expect((await stack.inbox('manager@example.com')).map(({ subject }) => subject)).toEqual([
    'Your Love City Hauling account is online',
  ]);
  const manager = await stack.signIn('manager@example.com');
  expect((await manager.get('/api/customer/subscriptions')).body).toHaveLength(2);
  expect((await manager.post('/api/customer/create-portal-session', {})).body.url).toContain(
    '/_local/stripe/',
  );
});

test('payments reach the export, the receipts report and the chart', async () => {
  const { body: invoices } = await admin.get('/api/admin/invoices');
  await admin.post(`/api/admin/invoices/${invoices[0].id}/payments`, {
    amountCents: 1050,
    method: 'cash',
  });
  await admin.post(`/api/admin/invoices/${invoices[1].id}/payments`, {
    amountCents: 4000,
    method: 'check',
    reference: '-7',
  });

  expect(
    (await records('payments.csv')).map((row) => [row.Amount, row.Method, row.Reference]).sort(),
  ).toEqual([
    ['10.50', 'cash', ''],
    ['40.00', 'check', "'-7"],
  ]);
  expect(await records('payments.csv?to=2027-03-31')).toEqual([]);
  const received = {
    cardCents: 0,
    cashCents: 1050,
    checkCents: 4000,
    otherCents: 0,
    totalCents: 5050,
  };
  expect((await admin.get('/api/admin/receipts?month=2027-04')).body).toEqual({
    month: '2027-04-01',
    days: [{ date: '2027-04-01', ...received }],
    received,
    invoiced: [{ kind: 'plan', amountCents: 16000 }],
  });
  expect((await admin.get('/api/admin/dashboard-months')).body.at(-1)).toEqual({
    month: '2027-04-01',
    signups: 0,
    revenueCents: 5050,
  });
});

test('the pickups export holds what the portal shows as past', async () => {
  const [first] = (await admin.get('/api/subscriptions?q=1 contant')).body;
  const shown = (await admin.get(`/api/admin/subscriptions/${first.id}/pickups`)).body.filter(
    ({ date }) => date < '2027-04-01',
  );
  const exported = (await records('pickups.csv?to=2027-03-31')).filter(
    (row) => row['Subscription id'] === first.id,
  );

  expect(shown.length).toBeGreaterThan(1);
  expect(exported.map((row) => [row.Date, row.Status])).toEqual(
    shown.map(({ date, status }) => [date, status]).sort(),
  );
});

test('counts, lists and exports are right past 1,000 rows', async () => {
  const many = Array.from(
    { length: 2100 },
    (_, n) => `Sample Many,,${n} Bordeaux,Basic,2026-0${(n % 2) + 1}-01`,
  );
  expect((await upload(HEADER + many.join('\n'))).body.created).toBe(2100);

  const all = await admin.get('/api/subscriptions');
  expect([all.body.length, all.headers.get('x-total-count')]).toEqual([2103, '2103']);
  const last = await admin.get('/api/subscriptions?q=bordeaux&limit=50&offset=2090');
  expect([last.body.length, last.headers.get('x-total-count')]).toEqual([10, '2100']);
  expect((await admin.get('/api/admin/dashboard-stats')).body).toMatchObject({
    activeSubscriptions: 2102,
    monthlyRevenue: 2100 * 45 + 160,
    newSignups: 0,
  });
  const exported = await records('subscriptions.csv');
  expect(exported.map((row) => row['Subscription id']).sort()).toEqual(
    all.body.map(({ id }) => id).sort(),
  );

  // More than one page, which ends in the middle of a day.
  await stack.sql(`
    insert into pickups (subscription_id, date, kinds)
    select id, date '2020-01-01' + n, '{regular}' from subscriptions, generate_series(0, 4) as n
    where last_name = 'Many'`);
  const pickups = await records('pickups.csv?to=2020-12-31');
  expect(pickups).toHaveLength(10_500);
  expect(new Set(pickups.map((row) => row.Date + row['Subscription id'])).size).toBe(10_500);
});
