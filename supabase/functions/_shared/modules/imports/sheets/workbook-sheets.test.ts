import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { workbookSheets } from './workbook-sheets.ts';

async function sheetOf(rows: string, strings = '', level: 0 | 6 = 6) {
  const parts = {
    'xl/workbook.xml': `<workbook><sheets><sheet name="A &amp; B > C" sheetId="1" r:id="r1"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships><Relationship Target='/xl/one.xml' Id='r1'/></Relationships>`,
    'xl/one.xml': `<worksheet><cols><col min="1"/></cols><sheetData>${rows}</sheetData></worksheet>`,
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
  };
  const files = Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]);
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
    <x:row><x:c t="str"><x:v>Ren&#233;e</x:v></x:c><x:c><x:v>7</x:v></x:c></x:row>`,
    '<si/><si><t>Tom &amp; Ana_x000D_</t></si><si><t>Kai</t><rPh sb="0"><t>kye</t></rPh></si>',
  );
  expect(sheet.name).toBe('A & B > C');
  expect(await sheet.rows(10)).toEqual([
    { number: 3, cells: ['Tom & Ana', '', 'Fish Bay', '19.99', '<b> & </row>', 'Kai'] },
    { number: 5, cells: ['Renée', '7'] },
  ]);
});

test('only the columns asked for are read, and the first value of each row', async () => {
  const cells = `<c r="B1" s="1"/><c r="Z1"><v>1</v></c><c r="AA1"><v>9</v></c><c r="AB1"><v>2</v></c><c r="AC1"><v>3</v></c><c r="AD1" s="1"/>`;
  const sheet = await sheetOf(`<row r="1">${cells}</row><row r="2"><c r="A2"><v>4</v></c></row>`);
  expect((await sheet.rows(10, [27])).map((row) => row.cells.slice(-3))).toEqual([
    ['1', '', '2'],
    ['4'],
  ]);
  expect((await sheet.rows(1))[0].cells.slice(-4)).toEqual(['1', '9', '2', '3']);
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
