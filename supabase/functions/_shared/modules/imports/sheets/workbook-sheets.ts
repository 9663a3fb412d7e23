import { sharedStrings } from './shared-strings.ts';
import { EXCEL_DAY_ZERO, unreadable, type Sheet } from './sheet.ts';
import { unpack } from './unpack.ts';
import { readRows } from './worksheet-cells.ts';
import { allOf, attribute, openingTags } from './xml.ts';

const MAX_SHEETS = 20;

/** For each such tag in a small part, the values of those attributes. */
function attributesOf(pieces: string[], tag: string, names: string[]): (string | undefined)[][] {
  const readers = names.map(attribute);
  return Array.from(pieces.join('').matchAll(openingTags(tag)), ([, , attributes = '']) =>
    readers.map((read) => read(attributes)),
  );
}

/**
 * The visible sheets of an xlsx file. The workbook libraries unpack everything and build whole grids
 * before they give a row, which a function's 2 s and 256 MB cannot allow for a stranger's file.
 */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const read = await unpack(bytes);
  const workbook = await allOf(read('xl/workbook.xml'));
  const links = await allOf(read('xl/_rels/workbook.xml.rels'));
  const paths = new Map(
    attributesOf(links, 'Relationship', ['Id', 'Target']).map(([id, target = '']) => [
      id,
      (target.startsWith('/') ? target.slice(1) : `xl/${target}`).toLowerCase(),
    ]),
  );
  const visible = attributesOf(workbook, 'sheet', ['state', 'name', 'id']).filter(
    ([state = 'visible']) => state === 'visible',
  );
  if (visible.length === 0)
    throw unreadable('This is not an xlsx workbook. Save it as xlsx or CSV.');

  const [date1904] = attributesOf(workbook, 'workbookPr', ['date1904']).flat();
  const strings = sharedStrings(await allOf(read('xl/sharedstrings.xml')));
  return visible.slice(0, MAX_SHEETS).map(([, name = '', id]) => ({
    name,
    dayZero: date1904 === '1' || date1904 === 'true' ? '1904-01-01' : EXCEL_DAY_ZERO,
    rows: (limit, columns) => readRows(read(paths.get(id) ?? ''), strings, limit, columns),
  }));
}
