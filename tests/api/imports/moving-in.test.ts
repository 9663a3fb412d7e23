import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fingerprint } from '../../support/fingerprint.ts';
import { ownStack } from '../../support/own-stack.ts';

const options = { now: '2027-03-15T14:00:00Z', scheduler: false };
const [stack, empty] = await Promise.all([ownStack(options), ownStack(options)]);
const admin = await stack.admin();

const BOOKS = `Account No,Name,Email,Phone,Service Address,Billing Address,Plan,Rate,Balance,As of,Paid Thru,Cycle,Terms,Days,Stop,Gate,Notes
2041,Ada Books,ada@example.com; son@example.com,555-0171 / 555-0172,7 Pastory,"PO Box 9, St John VI 00831",Basic,38,$90.00,1/20/2027,,Monthly,Net 15,Wed,3,0052,Slow to pay
2042,Ben Books,,,8 Contant,,Standard,66,(20.00),,,,,Tue and Sat,1,,
2043,Cal Books,cal@example.com,,9 Enighed,,Basic,38,0,,6/30/2027,Yearly,,,2,,
2043,Cal Books,cal@example.com,,10 Enighed,,Basic,38,,,6/30/2027,Yearly,,,4,,
`;

const get = async (path: string) => (await admin.get(path)).body;
const upload = (file: string, query = '', as = admin) =>
  as.post(`/api/admin/import?startDate=2025-01-01${query}`, new Blob([file]));
const undo = (id: string) => admin.post(`/api/admin/imports/${id}/undo`, {});
const find = async (words: string) => (await get(`/api/subscriptions?q=${words}`))[0];
const balances = async () =>
  (await get('/api/admin/accounts')).map(({ number, balanceCents }) => [number, balanceCents]);
const doneSteps = async () =>
  (await get('/api/admin/first-steps')).filter(({ isDone }) => isDone).map(({ step }) => step);

async function customerFile(as = admin) {
  const { csv } = (await as.get('/api/admin/business-files/customers.csv')).body;
  return csv;
}

test('a failure halfway, and figures that no longer hold, store nothing', async () => {
  expect(await doneSteps()).toEqual([]);
  await stack.sql(
    `alter table invoice_lines add constraint sample_fault check (amount_cents <> 9000)`,
  );
  const before = await fingerprint(stack);
  expect((await upload(BOOKS)).status).toBe(500);
  await stack.sql('alter table invoice_lines drop constraint sample_fault');

  const { shown } = (await upload(BOOKS, '&dryRun=1')).body;
  expect((await upload(BOOKS.replace('$90', '$91'), `&shown=${shown}`)).body.code).toBe(
    'figures_changed',
  );
  expect(await fingerprint(stack)).toEqual(before);
});

test('an import that is undone shows nowhere', async () => {
  const { importId } = (await upload(BOOKS)).body;
  expect(await doneSteps()).toEqual(['plans', 'customers']);
  await stack.runJobs();
  expect((await undo(importId)).body).toMatchObject({ isUndone: true });
  expect((await undo(importId)).status).toBe(200);

  for (const list of [
    'admin/accounts',
    'subscriptions',
    'admin/invoices',
    'admin/past-grace',
    'admin/overdue',
  ]) {
    expect(await get(`/api/${list}`), list).toEqual([]);
  }
  expect(await get('/api/admin/invitations')).toEqual({ uninvited: 0 });
  expect(
    await stack.sql('select from entries group by booked_on having sum(amount_cents) <> 0'),
  ).toHaveLength(0);
  expect(Papa.parse((await customerFile()).trim()).data).toHaveLength(1);
});

test('the same file then brings all that the old books hold', async () => {
  expect((await upload(BOOKS)).body).toMatchObject({
    notices: [],
    totals: { accounts: 3, properties: 4, monthlyCents: 18000, owedCents: 9000, creditCents: 2000 },
  });
  expect(await balances()).toEqual([
    [2041, 9000],
    [2042, -2000],
    [2043, 0],
  ]);

  const ada = await find('ada');
  expect(await get(`/api/admin/accounts/${ada.accountId}`)).toMatchObject({
    mailingAddress: 'PO Box 9, St John VI 00831',
    dueDays: 15,
    pastGraceCents: 9000,
  });
  expect(await get(`/api/subscriptions/${ada.id}/address`)).toMatchObject({
    gateCode: '0052',
    instructions: null,
  });
  expect(await stack.sql('select body from notes')).toEqual([{ body: 'Slow to pay' }]);
  expect(
    (await get(`/api/admin/routes/${ada.areaId}/stops`)).map(({ address, pickupDays }) => [
      address,
      pickupDays,
    ]),
  ).toEqual([
    ['8 Contant', [2, 6]],
    ['9 Enighed', [1]],
    ['7 Pastory', [3]],
    ['10 Enighed', [1]],
  ]);
  expect(await get('/api/admin/past-grace')).toMatchObject([
    { name: 'Ada Books', dueSince: '2027-01-20' },
  ]);
});

test('an opening balance is no sale and no receipt', async () => {
  for (const month of ['2027-01', '2027-03']) {
    expect(await get(`/api/admin/receipts?month=${month}`)).toMatchObject({
      days: [],
      invoiced: [],
    });
  }
  expect((await get('/api/admin/export/invoices.csv')).trim().split('\n')).toHaveLength(1);
});

test('after the office corrects an address, the list adds nobody and reverts nothing', async () => {
  const { id } = await find('ben');
  const { version } = await get(`/api/subscriptions/${id}/address`);
  await admin.patch(`/api/subscriptions/${id}/address`, { address: '8-B Bethany', version });
  expect((await upload(BOOKS, '&update=1')).body).toMatchObject({
    created: 0,
    unchanged: 4,
    changes: [],
    importId: null,
  });
});

test('changed values are shown, brought in only when asked, and can be undone', async () => {
  const changed = BOOKS.replace('0052', '0777')
    .replace('Standard,66', 'Standard,70')
    .replace('Wed', 'Fri');
  const before = await customerFile();
  expect((await upload(changed)).body).toMatchObject({
    updated: 0,
    changes: [
      { row: 2, label: 'Gate code', from: '0052', to: '0777' },
      { row: 2, from: 'Wednesday', to: 'Friday' },
      { row: 3, from: 'Standard Plan, $66.00', to: 'Standard Plan, $70.00' },
    ],
  });
  expect(await customerFile()).toBe(before);

  const { importId, updated } = (await upload(changed, '&update=1')).body;
  expect(updated).toBe(2);
  expect(await customerFile()).toBe(
    before.replace('0052', '0777').replace('66.00', '70.00').replace('Wed', 'Fri'),
  );
  expect((await get('/api/admin/imports'))[1].whyFinal).toContain('A later import');
  await undo(importId);
  expect(await customerFile()).toBe(before);
});

test('a likely twin of a stored customer is shown, and the office decides', async () => {
  const rows = [
    ['Name', 'Address', 'Service', 'Zone'],
    ['Ada Books', 'Parcel 7, Estate Pastory', 'Weekly', 'Town'],
    ['Dee Books', '', 'Weekly', 'Town'],
  ].map((cells, index) => ({ number: index + 1, cells }));
  const preview = async (choices: object) =>
    (await admin.post('/api/admin/imports', { rows, dryRun: true, ...choices })).body;
  expect(await preview({})).toMatchObject({
    created: 0,
    twins: [{ row: 2, isSame: true, other: { address: '7 Pastory' } }],
    words: [
      { field: 'plan', word: 'Weekly', rows: 2 },
      { field: 'area', word: 'Town', rows: 2 },
    ],
  });
  const words = [
    { field: 'plan', word: 'weekly', means: 'Premium' },
    { field: 'area', word: 'Town', means: 'Cruz Bay' },
  ];
  expect(await preview({ words, different: [2], skip: [3] })).toMatchObject({
    problems: [],
    preview: [{ plan: 'Premium Plan', area: 'Cruz Bay', startDate: '2027-03-15' }],
  });
});

test('the next statements carry the balances, with no mail or late fee before an invitation', async () => {
  for (const day of ['04-01', '04-30']) {
    await stack.setClock(`2027-${day}T13:00:00Z`);
    await stack.runJobs();
  }
  const statements = async (name: string) =>
    get(`/api/admin/accounts/${(await find(name)).accountId}/statements`);
  expect(await statements('ada')).toMatchObject([
    { previousBalanceCents: 9000, totalDueCents: 12800, dueDate: '2027-04-16' },
  ]);
  expect(await statements('ben')).toMatchObject([
    { previousBalanceCents: -2000, totalDueCents: 4600 },
  ]);
  expect(await statements('cal')).toEqual([]);
  expect(await stack.sql('select from charges')).toHaveLength(0);
  expect(await stack.inbox('son@example.com')).toEqual([]);

  const first = (await get('/api/admin/imports')).find(({ isUndone }) => !isUndone);
  expect(await undo(first.id)).toMatchObject({
    status: 409,
    body: { message: expect.stringContaining('billed') },
  });

  await admin.post('/api/admin/invitations', { subscriptionId: (await find('ada')).id });
  await stack.runJobs();
  expect(await stack.inbox('son@example.com')).toHaveLength(1);
  expect(await get('/api/admin/first-steps')).toEqual([]);
});

test('the customer file gives an empty install the same accounts, balances and routes', async () => {
  const { id } = await find('ben');
  await admin.delete(`/api/subscriptions/${id}`);
  const file = await customerFile();
  await empty.setClock('2027-04-30T13:00:00Z');
  const newOwner = await empty.admin();
  expect((await upload(file, '', newOwner)).body).toMatchObject({
    created: 4,
    notices: [],
    totals: { owedCents: 17400 },
  });

  // The account whose property was deleted has no id to keep.
  const withoutIds = (csv: string) => csv.replace(/[\da-f-]{36}\r/g, '\r');
  expect(withoutIds(await customerFile(newOwner))).toBe(withoutIds(file));
  expect((await upload(file, '', newOwner)).body).toMatchObject({ created: 0, unchanged: 4 });
});

test('a yearly account is billed for the year after the day that it had paid through', async () => {
  await stack.setClock('2027-07-01T13:00:00Z');
  await stack.runJobs();
  expect(
    await get(`/api/admin/accounts/${(await find('cal')).accountId}/statements`),
  ).toMatchObject([{ date: '2027-07-01', newChargesCents: 2 * 12 * 3800 }]);
});
