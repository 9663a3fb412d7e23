import { HEADER_SEARCH_ROWS, MAX_COLUMNS, type SheetRow } from '../../../domain/imports/sheet.ts';
import { columnOf, withoutPassedCells } from './columns.ts';
import { textsOf, type SharedStrings } from './texts.ts';
import { walkXml, type Part } from './xml.ts';

const unescaped = (stored: string): string =>
  stored
    .replace(/_x([\da-f]{4})_/gi, (_, hex: string) => String.fromCharCode(parseInt(hex, 16)))
    .trim();

function cellText(stored: string, type: string, strings: SharedStrings): string {
  if (stored.trim() === '') return '';
  if (type === 's') return unescaped(strings(Number(stored)));
  if (type !== 'n') return unescaped(stored);
  // A workbook stores 19.99 as 19.989999999999998, and shows 15 digits.
  return /[.e]/i.test(stored) ? String(Number(Number(stored).toPrecision(15))) : stored.trim();
}

export async function readRows(
  part: Part | undefined,
  strings: SharedStrings,
  limit: number,
  columns?: number[],
): Promise<SheetRow[]> {
  const rows: SheetRow[] = [];
  let row: SheetRow = { number: 0, cells: [] };
  let column = -1;
  let type = 'n';
  // Of the other columns, one value below the header is kept as an example, and so is a row's
  // first, by which a row of totals is known.
  const wanted = new Set(columns);
  const passed: boolean[] = [];

  const cells = textsOf('c', (stored) => {
    if (column < 0 || column >= MAX_COLUMNS || (passed[column] && row.cells.length > 0)) return;
    const value = cellText(stored, type, strings);
    if (!value || (row.cells.length === 0 && rows.length >= limit)) return;
    if (row.cells.length === 0) rows.push(row);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = value;
    passed[column] = !!columns && !wanted.has(column) && rows.length > HEADER_SEARCH_ROWS;
  });
  await walkXml(part, {
    ...cells,
    narrow: (xml) => withoutPassedCells(xml, passed),
    open(tag, attributes) {
      cells.open(tag, attributes);
      if (tag === 'c') {
        const { r, t } = attributes();
        column = r ? columnOf(r) : column + 1;
        type = t ?? 'n';
      } else if (tag === 'row') {
        const number = Number(attributes().r);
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
