import { MAX_COLUMNS, type SheetRow } from '../../../domain/imports/sheet.ts';
import { walkXml, type XmlVisitor } from './xml.ts';

type Part = Parameters<typeof walkXml>[0];

/** Gathers the text of each `holder` tag: its runs or else its value, without pronunciation. */
function textsOf(
  holder: string,
  found: (text: string) => void,
): Required<Omit<XmlVisitor, 'isDone'>> {
  let runs = '';
  let value = '';
  let inside = '';
  let isPronunciation = false;
  return {
    open(tag) {
      inside = tag;
      if (tag === holder) runs = value = '';
      else if (tag === 'rPh') isPronunciation = true;
    },
    text(text) {
      if (inside === 'v') value += text;
      else if (inside === 't' && !isPronunciation) runs += text;
    },
    close(tag) {
      inside = '';
      if (tag === holder) found(runs || value);
      else if (tag === 'rPh') isPronunciation = false;
    },
  };
}

const unescaped = (stored: string): string =>
  stored
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .trim();

export async function readSharedStrings(part: Part): Promise<string[]> {
  const strings: string[] = [];
  if (part)
    await walkXml(
      part,
      textsOf('si', (text) => strings.push(unescaped(text))),
    );
  return strings;
}

/** "C7" is column 2. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; reference.charCodeAt(at) > 64; at++)
    column = column * 26 + reference.charCodeAt(at) - 64;
  return column - 1;
}

function cellText(stored: string, type: string, strings: string[]): string {
  if (stored.trim() === '') return '';
  if (type === 's') return strings[Number(stored)] ?? '';
  if (type !== 'n') return unescaped(stored);
  // A workbook stores 19.99 as 19.989999999999998, and shows 15 digits.
  return /[.e]/i.test(stored) ? String(Number(Number(stored).toPrecision(15))) : stored.trim();
}

export async function readRows(part: Part, strings: string[], limit: number): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: [] };
  let column = -1;
  let type = 'n';

  const cells = textsOf('c', (stored) => {
    const value = column >= 0 && column < MAX_COLUMNS && cellText(stored, type, strings);
    if (!value || (row.cells.length === 0 && rows.length >= limit)) return;
    if (row.cells.length === 0) rows.push(row);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = value;
  });
  await walkXml(part, {
    ...cells,
    open(tag, attributes) {
      cells.open(tag, attributes);
      if (tag === 'c') {
        column = attributes.r ? columnOf(attributes.r) : column + 1;
        type = attributes.t ?? 'n';
      } else if (tag === 'row') {
        const number = Number(attributes.r);
        row = {
          number: Number.isSafeInteger(number) && number > 0 ? number : row.number + 1,
          cells: [],
        };
        column = -1;
      }
    },
    isDone: () => rows.length >= limit && rows.at(-1) !== row,
  });
  return rows;
}
