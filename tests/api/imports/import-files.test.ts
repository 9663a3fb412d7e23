import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { sharedStack } from '../../support/stack.ts';
import { workbook } from '../../support/workbook.ts';

const stack = await sharedStack();
const admin = await stack.admin();
const preview = (file, query = '') =>
  admin.post(`/api/admin/import?dryRun=1${query}`, new Blob([file]));

const HEADER = [
  'First name',
  'Last name',
  'Email',
  'Phone',
  'Address',
  'Plan',
  'Start date',
  'Area',
  'Monthly price',
];
const ROWS = [
  [
    'Renée',
    'O’Sample',
    'renee@example.com',
    '340-555-0111',
    '28-17 Calabash Boom',
    'Basic Plan',
    '2025-03-15',
    'Coral Bay',
    '45.00',
  ],
  [
    'Sample',
    'de la Cruz',
    '',
    '340-555-0122',
    'Villa 6, Fish Bay',
    'Premium Plan',
    '2024-11-02',
    '',
    '1200.00',
  ],
];
const EXPECTED = [
  {
    name: 'Renée O’Sample',
    email: 'renee@example.com',
    phone: '340-555-0111',
    address: '28-17 Calabash Boom',
    plan: 'Basic Plan',
    startDate: '2025-03-15',
    area: 'Coral Bay',
    monthlyPriceCents: 4500,
    status: 'active',
  },
  {
    name: 'Sample de la Cruz',
    email: null,
    phone: '340-555-0122',
    address: 'Villa 6, Fish Bay',
    plan: 'Premium Plan',
    startDate: '2024-11-02',
    area: null,
    monthlyPriceCents: 120000,
    status: 'active',
  },
];

const text = (rows, separator = ',', end = '\n') =>
  rows
    .map((cells) =>
      cells
        .map((cell) => (cell.includes(separator.trim() || separator) ? `"${cell}"` : cell))
        .join(separator),
    )
    .join(end) + end;
const clean = text([HEADER, ...ROWS]);
const withColumn = (column, ...values) =>
  text([HEADER, ...ROWS.map((cells, row) => cells.with(column, values[row]))]);
const withOneName = (...names) =>
  text([
    ['Customer Name', ...HEADER.slice(2)],
    ...ROWS.map((cells, row) => [names[row], ...cells.slice(2)]),
  ]);
const typedCells = ROWS.map((cells) => [
  ...cells.slice(0, 3),
  Number(cells[3].replaceAll('-', '')),
  ...cells.slice(4, 6),
  new Date(cells[6]),
  cells[7] || null,
  Number(cells[8]),
]);

test.each(
  Object.entries({
    'a clean file': clean,
    semicolons: `sep=;\n${text([HEADER, ...ROWS], ';')}`,
    tabs: text([HEADER, ...ROWS], '\t'),
    'a space after each comma': text([HEADER, ...ROWS], ', '),
    'a byte-order mark': `\ufeff${clean}`,
    'UTF-16': Buffer.from(`\ufeff${clean}`, 'utf16le'),
    'UTF-16, big-endian and unmarked': Buffer.from(clean, 'utf16le').swap16(),
    'Windows-1252': Buffer.from(clean.replace('’', '\x92'), 'latin1'),
    'Windows line ends': text([HEADER, ...ROWS], ',', '\r\n'),
    'old Mac line ends': text([HEADER, ...ROWS], ',', '\r'),
    '100,000 carriage returns at its end': clean + '\r'.repeat(100_000),
    'UTF-16, big-endian': Buffer.from(`\ufeff${clean}`, 'utf16le').swap16(),
    'a title and empty rows': text([
      ['Customers, 2026'],
      [''],
      HEADER,
      ['', '', ''],
      ROWS[0],
      [''],
      ROWS[1],
      ['', ''],
    ]),
    'a row of totals': `${clean}Total,,,,,,,,"$1,245.00"`,
    'stray spaces': text(
      [HEADER, ...ROWS].map((cells) => cells.map((cell) => ` ${cell.replace(' ', '  ')}\u00a0`)),
    ),
    'other headings': text([
      [
        'FIRST_NAME',
        'Surname',
        'E-Mail Address',
        'Tel.',
        'Service Address',
        'Package',
        'Since',
        'Route',
        'Rate ($)',
      ],
      ...ROWS,
    ]),
    'one name': withOneName('Renée O’Sample', 'de la Cruz, Sample'),
    'any letter case': withColumn(5, 'BASIC', 'premium plan')
      .replace('renee@', 'RENEE@')
      .replace('Coral Bay', 'coral bay'),
    'an estate for the area': withColumn(7, 'Estate Calabash Boom', 'n/a'),
    'dollar signs and decimal commas': withColumn(8, '45,00', '$1,200.00'),
    'no price for the list price': withColumn(8, '', '1.200,00'),
    'seven-digit phones': withColumn(3, '5550111', '+1 (340) 555.0122'),
    'American dates': withColumn(6, '3/15/25', '11/2/2024'),
    'European dates': withColumn(6, '15.03.2025', '02.11.2024'),
    'dates in words': withColumn(6, 'March 15th, 2025', '2-Nov-24'),
    'dates with times, or as numbers': withColumn(6, '2025-03-15 00:00:00', '45598'),
    'a workbook': await workbook({
      Notes: [['Read me']],
      Customers: [['Our list'], [], HEADER, ...typedCells],
    }),
    'a workbook with totals labelled in a column that is left out': await workbook({
      Customers: [
        ['Truck', 'Paid by', ...HEADER],
        ...typedCells.map((cells) => ['Red', 'Check', ...cells]),
        [null, 'Total', ...Array(8).fill(null), 1245],
      ],
    }),
  }),
)('%s reads the same', async (_, file) => {
  expect((await preview(file)).body).toMatchObject({
    created: 2,
    unchanged: 0,
    problems: [],
    preview: EXPECTED,
  });
});

test('a workbook’s other lists are named, and each can be chosen', async () => {
  const file = await workbook({
    'Cruz Bay': [HEADER, typedCells[0]],
    Notes: [['Read me']],
    'Coral Bay': [HEADER, ...typedCells],
  });
  expect((await preview(file)).body).toMatchObject({
    created: 1,
    sheet: 'Cruz Bay',
    otherSheets: ['Coral Bay'],
  });
  expect((await preview(file, '&sheet=coral+bay')).body).toMatchObject({
    created: 2,
    otherSheets: ['Cruz Bay'],
  });
  expect((await preview(file, '&sheet=East')).body.message).toContain('no sheet “East”');
});

test('a workbook’s date is shown as a date in its column’s example', async () => {
  const { body } = await preview(await workbook({ Customers: [HEADER, ...typedCells] }));
  expect(body.columns[6]).toMatchObject({ field: 'startDate', example: 'March 15, 2025' });
});

describe('what cannot be read names its row and its cause', () => {
  test.each([
    [
      withColumn(6, '3/4/2025', '2024-11-02'),
      2,
      'Start date “3/4/2025”: Could be 2025-03-04 or 2025-04-03.',
    ],
    [withColumn(6, '2025-03-15', '2025-02-30'), 3, 'Start date “2025-02-30”: Not a date.'],
    [withColumn(6, '2099-01-01', '2024-11-02'), 2, 'Must be no more than a year ahead.'],
    [withColumn(8, '45', 'n/a'), 3, 'Monthly price “n/a”: Not an amount'],
    [
      withColumn(4, '7-Mar', 'Fish Bay'),
      2,
      'Address “7-Mar”: A spreadsheet has turned this into a date',
    ],
    [withColumn(3, '#REF!', ''), 2, 'Phone “#REF!”: A spreadsheet has left an error'],
    [withColumn(8, '45', '1.200'), 3, 'Monthly price “1.200”: Not an amount'],
    [
      withColumn(5, 'Gold', 'Premium'),
      2,
      'Plan “Gold”: No plan has that name. The plans are Basic Plan',
    ],
    [`Title\n\n${withColumn(2, 'renee@', '')}`, 4, 'Email “renee@”: Invalid email.'],
    [withColumn(4, '', 'Fish Bay'), 2, 'Address: Required.'],
    [withColumn(8, '45', 'X').replace('X', '$1,200.00'), 3, 'more cells than the header'],
    [clean.replace('Fish Bay"', 'Fish Bay'), 3, 'A quotation mark is opened here and not closed.'],
    [clean + text([ROWS[0].with(5, 'Standard')]), 4, 'Row 2 has the same customer and address'],
    [clean.replace('Address', 'Whereabouts'), 1, 'No column was found for Address.'],
  ])('%#', async (file, row, cause) => {
    expect((await preview(file)).body.problems).toEqual([
      { row, message: expect.stringContaining(cause) },
    ]);
  });
});

test('the office can say what the columns and the dates mean', async () => {
  const file = withColumn(6, '3/4/2025', '4/5/2025').replace('Address', 'Whereabouts');
  const columns = 'firstName,lastName,,,address,plan,startDate';
  const { body } = await preview(file, `&columns=${columns}&dateOrder=day-first`);
  expect(body.preview[0]).toMatchObject({
    email: null,
    address: ROWS[0][4],
    startDate: '2025-04-03',
  });
});

describe('a file is refused whole', () => {
  const giant = zipSync(
    { 'xl/worksheets/sheet1.xml': new Uint8Array(51 * 1024 * 1024) },
    { level: 1 },
  );

  test.each([
    ['over 5 MB', 'x'.repeat(5 * 1024 * 1024 + 1), 413, 'The limit is 5 MB'],
    ['over 5,000 rows', text([HEADER, ...Array(5001).fill(ROWS[0])]), 413, 'more than 5,000 rows'],
    ['that unpacks to over 50 MB', giant, 413, 'more than 50 MB'],
    ['that is cut short', giant.subarray(0, 500), 400, 'damaged'],
    [
      'that is another kind of zip',
      zipSync({ 'content.xml': strToU8('<a/>') }),
      400,
      'not an xlsx workbook',
    ],
    [
      'that is an old workbook',
      Buffer.from('d0cf11e0a1b11ae1', 'hex'),
      400,
      'Save it as xlsx or CSV',
    ],
    ['that is empty', '\n\n', 400, 'The file is empty'],
  ])('%s', async (_, file, status, cause) => {
    expect(await preview(file)).toMatchObject({
      status,
      body: { message: expect.stringContaining(cause) },
    });
  });
});
