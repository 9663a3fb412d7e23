import { expect, test } from 'vitest';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();
const admin = await stack.admin();

async function preview(lines: string[], query = '') {
  const path = `/api/admin/import?dryRun=1&plan=Basic&startDate=2025-03-15${query}`;
  return (await admin.post(path, new Blob([lines.join('\n')]))).body;
}

test('QuickBooks’ contact list keeps service and billing addresses apart', async () => {
  expect(
    await preview([
      'Customer Contact List,,,,,',
      ',Customer,Phone Numbers,Email,Full Name,Billing Address,Shipping Address',
      ',Nia Layout,Phone: (340) 555-0161 Mobile: (340) 555-0162,nia@example.com,Nia Layout,"Nia Layout\nPO Box 88\nSt John VI 00831","Nia Layout\n9-2 Emmaus\nSt. John, VI 00830"',
      ',Layout Bakery,,"books@example.com, oven@example.com",Otto Layout,17 Contant,',
      '"Friday, March 12, 2027 04:02 PM GMT-04:00",,,,,,',
    ]),
  ).toMatchObject({
    problems: [],
    totals: { accounts: 2, properties: 2, monthlyCents: 9000 },
    preview: [
      {
        name: 'Nia Layout',
        address: '9-2 Emmaus',
        mailingAddress: 'PO Box 88, St John VI 00831',
        phone: '340-555-0161',
        otherContacts: ['340-555-0162'],
      },
      {
        accountName: 'Layout Bakery',
        name: 'Otto Layout',
        address: '17 Contant',
        mailingAddress: null,
        otherContacts: ['oven@example.com'],
      },
    ],
  });
});

test('QuickBooks Desktop’s jobs are one account’s properties', async () => {
  expect(
    await preview([
      'Active Status,Customer,Balance,Company,Main Phone,Bill to 1,Bill to 2,Bill to 3,Ship to 1,Ship to 2',
      'Active,Layout Villas,10.00,Layout Villas,555-0163,Layout Villas,PO Box 3,"St John, VI 00831",,',
      'Active,Layout Villas:Frangipani,45.00,Layout Villas,555-0163,,,,Layout Villas,2 Peter Bay',
      'Not-active,Layout Villas:Oleander,0.00,Layout Villas,555-0163,,,,Layout Villas,3 Peter Bay',
    ]),
  ).toMatchObject({
    problems: [],
    totals: { accounts: 1, properties: 2, monthlyCents: 4500, owedCents: 5500 },
    preview: [
      {
        accountName: 'Layout Villas',
        villaName: 'Frangipani',
        address: '2 Peter Bay',
        mailingAddress: 'PO Box 3, St John, VI 00831',
      },
      { villaName: 'Oleander', status: 'cancelled' },
    ],
  });
});

test('Jobber’s rows of one client are one account, and its ZIP code gets its zero back', async () => {
  const client =
    'Layout Stays,Layout Stays,Pia,Layout,+13405550164;3405550165,pia@example.com,8 Elm St,Salem,MA,1970';
  expect(
    await preview([
      'J-ID,Display Name,Company Name,First Name,Last Name,Main Phone #s,E-mails,Billing Street 1,Billing City,Billing State,Billing Zip code,Service Property Name,Service Street 1,Service Street 2,Service City,Tags',
      `903_5,${client},Sea Grape,11 Rendezvous,,St John,villa`,
      `903_6,${client},Turtle Nest,4-A Adrian,Garden flat,St John,`,
    ]),
  ).toMatchObject({
    problems: [],
    totals: { accounts: 1, properties: 2 },
    columns: expect.arrayContaining([{ heading: 'Tags', field: null, example: 'villa' }]),
    preview: [
      {
        accountName: 'Layout Stays',
        villaName: 'Sea Grape',
        address: '11 Rendezvous',
        mailingAddress: '8 Elm St, Salem, MA 01970',
      },
      { villaName: 'Turtle Nest', address: '4-A Adrian, Garden flat' },
    ],
  });
});

test.each([
  [
    'Google Contacts',
    'First Name,Last Name,E-mail 1 - Value,Phone 1 - Value,Address 1 - Formatted,Address 1 - Street,Address 1 - City,Address 1 - Region,Address 1 - Postal Code',
    'Quin,Layout,quin@example.com,+1 340-555-0166 ::: 555-0167,"6 Bellevue\nSt John",6 Bellevue,St John,VI,00830',
  ],
  [
    'Square',
    'Reference ID,First Name,Surname,Email Address,Phone Number,Street Address 1,Street Address 2,City,State,Postal Code,Square Customer ID',
    ",Quin,Layout,quin@example.com,'+13405550166,6 Bellevue,,St John,VI,830,ZK3",
  ],
  [
    'QuickBooks’ Customers page',
    'Name,Company name,Street Address,City,State,Country,Zip,Phone,Email,Open balance',
    '"Layout, Quin",,6 Bellevue,St. John,VI,USA,830,(340) 555-0166,quin@example.com,0',
  ],
])('%s needs no mapping', async (_, ...lines) => {
  expect(await preview(lines)).toMatchObject({
    problems: [],
    preview: [
      {
        name: 'Quin Layout',
        address: '6 Bellevue',
        email: 'quin@example.com',
        phone: '340-555-0166',
      },
    ],
  });
});

test('a parcel number in two estates is two properties, and so are two flats under one e-mail', async () => {
  expect(
    await preview([
      'Name,Email,Parcel,Estate,Plan',
      'Rex Layout,rex@example.com,31,Adrian,',
      'Rex Layout,rex@example.com,31,Emmaus,Premium',
      'Sue Above,agent@example.com,8 Bethany,Bethany,',
      'Tom Below,agent@example.com,Parcel 8,Estate Bethany,',
      '"Layout Marine, Inc.",,2,Enighed,',
    ]),
  ).toMatchObject({
    problems: [],
    totals: { accounts: 4, properties: 5 },
    twins: [{ row: 5, otherRow: 4, isSame: false }],
    preview: [
      { address: '31 Adrian', estate: 'Adrian', area: 'Mid-island', plan: 'Basic Plan' },
      { estate: 'Emmaus', area: 'Coral Bay', plan: 'Premium Plan' },
      { name: 'Sue Above', address: '8 Bethany' },
      { name: 'Tom Below', address: 'Parcel 8 Estate Bethany', area: 'Cruz Bay' },
      { name: 'Layout Marine, Inc.' },
    ],
  });
});

test('crowded cells are taken apart, and only lost digits are reported', async () => {
  expect(
    await preview([
      'Name,Email,Phone,Address',
      'Uma Layout,uma@example.com; vic@example.com,555-0168 / 555-0169,1 Haulover',
      '"Wes Layout, DDS","""Layout, Wes"" <wes@example.com>",3405550170.0,2 Haulover',
      '"Layout, Brother & Co",mailto:yard@example.com,3.41E+09,3 Haulover',
    ]),
  ).toMatchObject({
    problems: [{ row: 4, message: expect.stringContaining('Phone “3.41E+09”') }],
    preview: [
      { email: 'uma@example.com', otherContacts: ['vic@example.com', '340-555-0169'] },
      { name: 'Wes Layout, DDS', email: 'wes@example.com', phone: '340-555-0170' },
    ],
  });
});

test('one balance on every row of an account is asked about, and never guessed', async () => {
  const lines = [
    'Name,Email,Address,Balance',
    ...[1, 2].map((n) => `Zoe Layout,zoe@example.com,${n} Hansen Bay,45`),
  ];
  expect((await preview(lines)).problems).toEqual([
    { row: 2, message: expect.stringContaining('per-property or per-account') },
  ]);
  expect((await preview(lines, '&balances=per-account')).totals.owedCents).toBe(4500);
  expect((await preview(lines, '&balances=per-property')).totals.owedCents).toBe(9000);
});

test.each([
  ['"$1,200.50"', 120050],
  ['(35.00)', -3500],
  ['-$35', -3500],
  ['$-35', -3500],
  ['−35', -3500],
  ['35.00-', -3500],
  ['35 CR', -3500],
  ['$ -', 0],
])('the balance %s is %i cents', async (cell, cents) => {
  const {
    preview: [row],
  } = await preview(['Name,Address,Balance', `Abe Layout,5 Haulover,${cell}`]);
  expect(row.balanceCents).toBe(cents);
});

test('a value for all rows that cannot be read names its parameter', async () => {
  expect((await preview(['Name,Address', 'Abe Layout,5 Haulover'], '&terms=soon')).fields).toEqual({
    terms: expect.stringContaining('Net 30'),
  });
});

test.each(['"7,301"', '7301.0', '7.301E+03', '#7301'])(
  'the account number %s is 7301',
  async (cell) => {
    const report = await preview([
      'Acct #,Name,Address',
      `${cell},Abe Layout,5 Haulover`,
      '----,----,----',
    ]);
    expect(report).toMatchObject({ problems: [], preview: [{ accountNumber: 7301 }] });
  },
);

test('the town comes before the state, whatever the order of the columns', async () => {
  const report = await preview([
    'Name,Address,Mailing address,Zip,State,City',
    'Abe Layout,5 Haulover,8 Elm St,1970,MA,Salem',
  ]);
  expect(report.preview[0].mailingAddress).toBe('8 Elm St, Salem, MA 01970');
});
