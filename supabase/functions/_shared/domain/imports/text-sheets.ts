import { chardet } from 'jschardet';
import Papa from 'papaparse';
import { MAX_COLUMNS, TooLargeFile, UnreadableFile, type Sheet, type SheetRow } from './sheet.ts';

// What spreadsheets here save. A short list of names says too little to choose among all there are.
const ENCODINGS = ['utf-8', 'utf-16-le', 'utf-16-be', 'cp1252'];
const SEPARATORS = [',', ';', '\t', '|'];
const DOS_END_OF_FILE = '\x1a';
const LONGEST_LINE = 100_000;
const OPEN_QUOTE =
  'A quotation mark is opened here and not closed. It may hide the rows below, so close it in the file.';

function decode(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, {
    includeEncodings: ENCODINGS,
    maxBytes: bytes.length + 1,
    compatNames: false,
  });
  if (!encoding) throw new UnreadableFile('This file is not a CSV, TSV or xlsx spreadsheet.');
  return new TextDecoder(encoding.replace('16-', '16')).decode(bytes);
}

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
export function textSheets(bytes: Uint8Array): Sheet[] {
  const text = decode(bytes)
    .replaceAll(DOS_END_OF_FILE, '')
    .trimEnd()
    .replace(/\r{1,2}\n|\r/g, '\n');
  const lines = text.split('\n');

  // Papa Parse looks for the line's end again after each quoted cell.
  const long = lines.findIndex(({ length }) => length > LONGEST_LINE);
  if (long >= 0) throw new TooLargeFile(`Line ${long + 1} has more than 100,000 characters.`);

  return SEPARATORS.filter((separator) => separator === ',' || text.includes(separator)).map(
    (separator) => ({
      name: null,
      rows: (limit) => Promise.resolve(split(text, separator, limit)),
    }),
  );
}
