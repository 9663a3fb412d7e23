import { decodeXML } from 'entities';
import { MAX_SHEETS, UnreadableFile, type Sheet } from '../../../domain/imports/sheet.ts';
import { readSharedStrings } from './texts.ts';
import { unpack } from './unpack.ts';
import { readRows } from './worksheet-cells.ts';
import { walkXml, withoutPrefix } from './xml.ts';

/**
 * The visible sheets of an xlsx file. The workbook libraries build whole grids before they give a
 * row, which a function's 2 s and 256 MB cannot allow. The page has no such limit, and uses one.
 */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = unpack(bytes);
  const folder = ['xl/', ''].find((each) => parts.has(`${each}workbook.xml`));
  if (folder === undefined) {
    throw new UnreadableFile('This is not an xlsx workbook. Save it as xlsx or CSV.');
  }

  const paths = new Map<string | undefined, string>();
  await walkXml(parts.get(`${folder}_rels/workbook.xml.rels`), {
    open(_, attributes) {
      const { Id, Target = '' } = attributes();
      const path = Target.startsWith('/') ? Target.slice(1) : folder + Target;
      paths.set(Id, decodeXML(path).toLowerCase());
    },
  });

  const strings = await readSharedStrings(parts.get(`${folder}sharedstrings.xml`));
  const sheets: Sheet[] = [];
  let dayZero: string | undefined;
  await walkXml(parts.get(`${folder}workbook.xml`), {
    open(tag, attributes) {
      const { name = '', state = 'visible', date1904 = '', ...others } = attributes();
      if (tag === 'workbookPr' && ['1', 'true'].includes(date1904)) dayZero = '1904-01-01';
      if (tag !== 'sheet' || state !== 'visible' || sheets.length >= MAX_SHEETS) return;
      const [, id] = Object.entries(others).find(([key]) => withoutPrefix(key) === 'id') ?? [];
      const part = parts.get(paths.get(id) ?? '');
      // A sheet of old macros is listed with no part of its own.
      if (!id) return;
      sheets.push({
        name: decodeXML(name),
        dayZero,
        rows: (limit, columns) => readRows(part, strings, limit, columns),
      });
    },
  });
  return sheets;
}
