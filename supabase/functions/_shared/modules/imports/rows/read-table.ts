import {
  IMPORT_LABELS,
  MAX_IMPORT_ROWS,
  type ImportField,
  type ImportReport,
} from '../../../contract/imports/import.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { openSheets } from '../sheets/open-sheets.ts';
import {
  HEADER_SEARCH_ROWS,
  readDayNumber,
  tooManyRows,
  type Sheet,
  type SheetRow,
} from '../sheets/sheet.ts';
import { findHeader } from './find-header.ts';
import { recogniseHeadings } from './headings.ts';

export interface TableRow {
  row: number;
  cells: Partial<Record<ImportField, string>>;
  damage?: string;
}

export interface Table {
  sheet: Sheet;
  otherSheets: string[];
  columns: ImportReport['columns'];
  /** Columns that are missing or doubled. With any, the rows cannot be read. */
  headerProblems: ImportReport['problems'];
  rows: TableRow[];
}

type Mapping = (ImportField | null)[];

const EXTRA_CELLS =
  'This row has more cells than the header. A value that holds a comma needs quotation marks.';

function checkMapping(mapping: Mapping): string[] {
  const needed: ImportField[][] = [['name', 'firstName'], ['address'], ['plan'], ['startDate']];
  const labels = (fields: ImportField[]): string =>
    fields.map((field) => IMPORT_LABELS[field]).join(' or ');
  const doubled = mapping.flatMap((field, column) =>
    field && mapping.indexOf(field) < column ? [field] : [],
  );
  return [
    ...needed
      .filter((fields) => !fields.some((field) => mapping.includes(field)))
      .map(
        (fields) => `No column was found for ${labels(fields)}. Add one, or choose which it is.`,
      ),
    ...doubled.map((field) => `Two columns are chosen for ${labels([field])}.`),
  ];
}

// An export, ours too, puts an apostrophe before text that a spreadsheet would run as a formula.
const withoutFormulaGuard = (cell: string): string => cell.replace(/^'(?=[=+\-@])/, '');

/** "Total" and nothing else but figures. */
function isTotal(cells: string[]): boolean {
  const label = cells.find(Boolean) ?? '';
  return (
    /^(?:grand |sub)?totals?:?$/i.test(label) && !/\p{L}/u.test(cells.join().replace(label, ''))
  );
}

export async function readTable(
  bytes: Uint8Array,
  chosen?: Mapping,
  sheetName?: string | null,
): Promise<Table> {
  const { sheet, header, otherSheets } = await findHeader(await openSheets(bytes), sheetName);
  const mapping = chosen?.slice(0, header.cells.length) ?? recogniseHeadings(header.cells);
  const mapped = mapping.flatMap((field, column) => (field ? [{ field, column }] : []));
  const limit = HEADER_SEARCH_ROWS + MAX_IMPORT_ROWS + 1;
  const all = await sheet.rows(
    limit,
    mapped.map(({ column }) => column),
  );
  const repeatsHeader = (cells: string[]): boolean =>
    mapped.length > 0 && mapped.every(({ column }) => cells[column] === header.cells[column]);
  const isBody = ({ number, cells }: SheetRow): boolean =>
    number > header.number && !repeatsHeader(cells) && !isTotal(cells);
  const body = all.filter(isBody);
  if (all.length === limit || body.length > MAX_IMPORT_ROWS) throw tooManyRows();

  // The body lacks the columns that are left out, and the page shows an example of those too.
  const examples = [...(await sheet.rows(2 * HEADER_SEARCH_ROWS)).filter(isBody), ...body];
  const exampleIn = (column: number): string =>
    examples.find(({ cells }) => cells[column])?.cells[column] ?? '';
  return {
    sheet,
    otherSheets,
    columns: header.cells.map((heading, column) => {
      const field = mapping[column] ?? null;
      const example = exampleIn(column).slice(0, 100);
      const day = field === 'startDate' ? readDayNumber(example, sheet) : undefined;
      return { heading: heading.slice(0, 100), field, example: day ? formatDate(day) : example };
    }),
    headerProblems: checkMapping(mapping).map((message) => ({ row: header.number, message })),
    rows: body.map(({ number, cells, damage }) => {
      const spills = sheet.name === null && cells.slice(header.cells.length).some(Boolean);
      return {
        row: number,
        cells: Object.fromEntries(
          mapped.map(({ field, column }) => [field, withoutFormulaGuard(cells[column] ?? '')]),
        ),
        damage: damage ?? (spills ? EXTRA_CELLS : undefined),
      };
    }),
  };
}
