import Papa from 'papaparse';
import { decodeText } from './decode-text.ts';
import { EXCEL_DAY_ZERO, MAX_COLUMNS, unreadable, type Sheet, type SheetRow } from './sheet.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const DOS_END_OF_FILE = '\x1a';
const OPEN_QUOTE = 'A quotation mark is opened here and not closed. Remove it, or close it.';

function split(text: string, separator: string, limit: number): SheetRow[] {
  // People type a space after the separator, which would hide the quotation mark that follows it.
  const tight = text.replace(
    new RegExp(`(^|[${separator}\n]) +"(?=[^"${separator}\n])`, 'g'),
    '$1"',
  );
  const rows: SheetRow[] = [];
  let number = 0;
  Papa.parse<string[]>(tight, {
    delimiter: separator,
    newline: '\n',
    // The fast mode splits the whole text before it gives the first row.
    fastMode: false,
    step({ data, errors }, parser) {
      number += 1;
      const cells = data.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
      if (cells.some(Boolean)) rows.push({ number, cells, damage: errors[0] && OPEN_QUOTE });
      if (rows.length >= limit) parser.abort();
    },
  });
  return rows;
}

/** The text read with each likely separator. The header decides which reading is right. */
export function delimitedSheets(bytes: Uint8Array): Sheet[] {
  const text = decodeText(bytes)
    .replace(/\r+\n|\r/g, '\n')
    .replaceAll(DOS_END_OF_FILE, '');
  if (text.slice(0, 2000).includes('\0') || text.startsWith('%PDF')) {
    throw unreadable('This file is not a CSV, TSV or xlsx spreadsheet.');
  }
  return SEPARATORS.map((separator) => ({
    name: null,
    dayZero: EXCEL_DAY_ZERO,
    rows: (limit) => Promise.resolve(split(text, separator, limit)),
  }));
}
