import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { UnreadableFile } from '../../../domain/imports/sheet.ts';
import { workbookSheets } from './workbook-sheets.ts';

async function sheetOf(
  rows: string,
  strings = '',
  level: 0 | 6 = 6,
  rename = (path: string) => path,
) {
  const parts = {
    'xl/workbook.xml': `<workbook><sheets><sheet name="A &amp; B > C" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Target='one.xml' Id='r1'/></Relationships>`,
    'xl/one.xml': `<worksheet><cols><col min="1"/></cols><sheetData>${rows}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [rename(path), strToU8(xml)]);
  const [sheet] = await workbookSheets(zipSync(Object.fromEntries(files), { level }));
  return sheet;
}

test('every way of storing a cell is read', async () => {
  const sheet = await sheetOf(
    `<row r="3" spans="1:7">
      <c r="A3" t="s"><v>1</v></c>
      <c r="B3" s="2"/>
      <c t='inlineStr' r='C3'><is><r><t xml:space="preserve">Fish </t></r><r><rPr><b/></rPr><t>Bay</t></r></is></c>
      <c r="D3"><f>A1&lt;2</f><v>19.989999999999998</v></c>
      <c r="E3" t="inlineStr"><is><t><![CDATA[<b> & </row>]]></t></is></c>
      <c r="F3" t="s"><v>2</v></c>
    </row>
    <row r="4"/>
    <x:row><x:c t="str"><x:v>Ren&#233;e &#x1F334;</x:v></x:c><x:c><x:v>7</x:v></x:c></x:row>`,
    '<si/><si><t>Tom &amp; Ana_x000D_</t></si><si><t>Kai</t><rPh sb="0"><t>kye</t></rPh></si>',
  );
  expect(sheet.name).toBe('A & B > C');
  expect(await sheet.rows(10)).toEqual([
    { number: 3, cells: ['Tom & Ana', '', 'Fish Bay', '19.99', '<b> & </row>', 'Kai'] },
    { number: 5, cells: ['Renée 🌴', '7'] },
  ]);
});

test.each([0, 6] as const)('no text is cut where pieces meet, at compression %i', async (level) => {
  const texts = Array.from({ length: 4000 }, (_, n) => `Núñez </si> ${Math.sin(n)} 🌴`);
  const sheet = await sheetOf(
    texts.map((_, n) => `<row><c t="s"><v>${n}</v></c></row>`).join(''),
    texts.map((text) => `<si><t><![CDATA[${text}]]></t></si>`).join(''),
    level,
  );
  expect(await sheet.rows(5000)).toEqual(
    texts.map((text, n) => ({ number: n + 1, cells: [text] })),
  );
});

const ONE_CELL = '<row><c t="inlineStr"><v>Kai</v><is><t>Kai</t></is></c></row>';

test.each([
  ['an inline string that has a value too', (path) => path],
  ['backslashes in its paths', (path) => path.replaceAll('/', '\\')],
  ['its workbook at the root', (path) => path.replace('xl/', '')],
])('a file with %s is read', async (_, rename) => {
  const sheet = await sheetOf(ONE_CELL, '', 6, rename);
  expect(await sheet.rows(10)).toEqual([{ number: 1, cells: ['Kai'] }]);
});

test('a missing sheet and unclosed tags are damage, and no empty list', async () => {
  const missing = await sheetOf(ONE_CELL, '', 6, (path) => path.replace('one', 'two'));
  await expect(missing.rows(10)).rejects.toThrow('damaged');
  await expect((await sheetOf('<row><c><rPh>'.repeat(100_000))).rows(10)).rejects.toThrow(
    'damaged',
  );
  await expect((await sheetOf('<row><c><![CDATA[')).rows(10)).rejects.toThrow('damaged');
});

test('a part that unpacks to more than the zip says is damage', async () => {
  const zip = Buffer.from(
    zipSync({
      'xl/_rels/workbook.xml.rels': strToU8('<Relationships/>'),
      'xl/workbook.xml': strToU8(`<workbook>${'<sheets/>'.repeat(1000)}</workbook>`),
    }),
  );
  expect(await workbookSheets(zip)).toEqual([]);
  zip.writeUInt32LE(100, zip.lastIndexOf('PK\x01\x02') + 24);
  await expect(workbookSheets(zip)).rejects.toThrow('damaged');
});

test('a tag that never ends is damage', async () => {
  await expect((await sheetOf(`<row a="${'a'.repeat(5e5)}">`, '', 0)).rows(10)).rejects.toThrow(
    'damaged',
  );
});

test('a column that is not asked for keeps an example, however far down, and a row its first value', async () => {
  const cell = (name, text) => `<c r="${name}" t="str"><v>${text}</v></c>`;
  const rows = Array.from(
    { length: 40 },
    (_, n) =>
      `<row>${cell('A', 'a')}${cell('B', 'b')}${cell('C', 'c')}${n >= 38 ? cell('E', 'e') : ''}</row>`,
  );
  const read = await (await sheetOf(rows.join(''))).rows(100, [1]);
  expect([30, 37, 38, 39].map((n) => read[n].cells)).toEqual([
    ['a', 'b', 'c'],
    ['a', 'b'],
    ['a', 'b', '', '', 'e'],
    ['a', 'b'],
  ]);
});

test('asking for some columns of a wide sheet changes none of their cells', async () => {
  const names = ['A', 'B', 'Z', 'AA', 'AB', 'BA', 'IV', 'IW', 'AAA'];
  const filled = fc.sample(fc.subarray(names, { minLength: 1 }), { seed: 14, numRuns: 2000 });
  const rows = filled.map(
    (row, n) =>
      `<row>${row.map((name) => `<c r="${name}${n + 1}"><v>${n}</v></c>`).join('')}</row>`,
  );
  const sheet = await sheetOf(rows.join(''), '', 0);
  const wanted = [1, 26, 255];
  const shown = ({ number, cells }) => [
    number,
    cells.findIndex(Boolean),
    wanted.map((column) => cells[column] ?? ''),
  ];
  expect((await sheet.rows(5000, wanted)).map(shown)).toEqual((await sheet.rows(5000)).map(shown));
});

test('a cell of 40,000 runs is their text', async () => {
  const sheet = await sheetOf(
    `<row><c t="inlineStr"><is>${'<r><t>a</t></r>'.repeat(40_000)}</is></c></row>`,
  );
  expect((await sheet.rows(10))[0].cells).toEqual(['a'.repeat(40_000)]);
});

test('any run of tags is read or refused, and gives no more text than it holds', async () => {
  const piece = fc.constantFrom(
    ...'<row>|</row>|<c>|</c>|<c t="s">|<c t="str" r="ZZZZ9">|<c t="str">|<v>|</v>|<t>|</t>|<rPh>|7|a|&amp;|<|"'.split(
      '|',
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
      const xml = pieces.join('').repeat(50);
      const read = await (await sheetOf(xml)).rows(1000).catch((error) => error);
      if (read instanceof UnreadableFile) return;
      expect(read.flatMap(({ cells }) => cells).join('').length).toBeLessThanOrEqual(xml.length);
    }),
    { seed: 14, numRuns: 50 },
  );
});
