import type { SharedStrings } from './shared-strings.ts';
import { MAX_COLUMNS, type SheetRow } from './sheet.ts';
import { attribute, openingTags, readText, withoutPronunciation } from './xml.ts';

const referenceIn = attribute('r');
const typeIn = attribute('t');
const ROWS_AND_CELLS = openingTags('row', 'c', 'v', 't');

/** "C7" is column 2. */
function columnOf(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0].split('') ?? [];
  return letters.reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function lettersOf(column: number): string {
  return column < 0
    ? ''
    : lettersOf(Math.floor(column / 26) - 1) + String.fromCharCode(65 + (column % 26));
}

/** Takes out other columns' cells. A row's first value stays: a row of totals is known by it. */
function keepOnly(columns: number[]): (xml: string) => string {
  const other = String.raw`<c r="(?!(?:${columns.map(lettersOf).join('|')})\d)[^>]*?`;
  const others = new RegExp(
    String.raw`(</c>)(?:\s*${other}(?:/>|>.*?</c>))+|(?:${other}/>)+`,
    'gs',
  );
  return (xml) => xml.replace(others, '$1');
}

function cellText(stored: string, type: string, strings: SharedStrings): string {
  if (stored.trim() === '') return '';
  if (type === 's') return strings(Number(stored));
  // A workbook stores 19.99 as 19.989999999999998, and shows 15 digits.
  const isUnrounded = type === 'n' && /[.e]/i.test(stored);
  return isUnrounded ? String(Number(Number(stored).toPrecision(15))) : readText(stored);
}

function rowsIn(xml: string, rowBefore: number, strings: SharedStrings): SheetRow[] {
  const rows: SheetRow[] = [];
  let row: SheetRow = { number: rowBefore, cells: [] };
  let cell = { column: -1, type: 'n', stored: '' };

  for (const [, tag, attributes = '', text = ''] of xml.matchAll(ROWS_AND_CELLS)) {
    if (tag === 'row') {
      row = { number: Math.trunc(Number(referenceIn(attributes))) || row.number + 1, cells: [] };
      rows.push(row);
      cell.column = -1;
    } else if (tag === 'c') {
      const reference = referenceIn(attributes);
      const column = reference ? columnOf(reference) : cell.column + 1;
      cell = { column, type: typeIn(attributes) ?? 'n', stored: '' };
    } else if (cell.column >= 0 && cell.column < MAX_COLUMNS) {
      cell.stored += text;
      const value = cellText(cell.stored, cell.type, strings);
      if (value) row.cells[cell.column] = value;
    }
  }
  return rows;
}

export async function readRows(
  pieces: AsyncIterable<string>,
  strings: SharedStrings,
  limit: number,
  columns?: number[],
): Promise<SheetRow[]> {
  const narrow = columns && keepOnly(columns);
  const rows: SheetRow[] = [];
  let rowBefore = 0;
  for await (const piece of pieces) {
    const xml = withoutPronunciation(narrow?.(piece) ?? piece);
    for (const { number, cells } of rowsIn(xml, rowBefore, strings)) {
      rowBefore = number;
      if (cells.length > 0)
        rows.push({ number, cells: Array.from(cells, (value?: string) => value ?? '') });
      if (rows.length >= limit) return rows;
    }
  }
  return rows;
}
