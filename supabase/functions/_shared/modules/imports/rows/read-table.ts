import type { ImportReport } from '../../../contract/imports/report.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { DATE_FIELDS, type ImportField } from '../../../domain/imports/fields.ts';
import type { FoundHeader } from '../../../domain/imports/find-header.ts';
import { recogniseHeadings } from '../../../domain/imports/headings.ts';
import {
  MAX_IMPORT_ROWS,
  TOO_MANY_ROWS,
  tooManyRows,
  type SheetRow,
} from '../../../domain/imports/sheet.ts';
import { readDayNumber } from './dates.ts';

export interface Table extends FoundHeader {
  columns: ImportReport['columns'];
  /** The columns that hold each field. */
  places: Map<ImportField, number[]>;
  rows: SheetRow[];
}

const EXTRA_CELLS =
  'This row has more cells than the header. A value that holds a comma needs quotation marks.';

// The order in which an address is written, whatever the order of its columns.
const LAST_LINES = [/city|town/i, /state|region/i, /country/i];

/** "Total" and figures, a line of dashes, or the time at which QuickBooks made the report. */
function isFooter(cells: string[], mappedCells: string[]): boolean {
  const [label = '', ...rest] = cells.filter(Boolean);
  if (!cells.some((cell) => /[\p{L}\p{N}]/u.test(cell))) return true;
  if (/^(?:grand |sub)?totals?:?$/i.test(label)) return !/\p{L}/u.test(rest.join());
  const isAlone = mappedCells.every((cell) => !cell || cell === label);
  return isAlone && label.length < 100 && /\b20\d\d\b.*\b\d\d?:\d\d/.test(label);
}

export async function readTable(
  found: FoundHeader,
  chosen?: (ImportField | null)[],
): Promise<Table> {
  const { sheet } = found;
  const given = chosen ?? recogniseHeadings(found.header.cells);
  const all = await sheet.rows(
    TOO_MANY_ROWS,
    given.flatMap((field, column) => (field ? column : [])),
  );
  // In a workbook, cells past the last heading are a column without one. In text they are a fault.
  const width =
    sheet.name === null
      ? found.header.cells.length
      : Math.max(...all.map(({ cells }) => cells.length));
  const header = {
    ...found.header,
    cells: Array.from({ length: width }, (_, column) => found.header.cells[column] ?? ''),
  };
  const mapping = given.slice(0, width);
  const mapped = mapping.flatMap((field, column) => (field ? [{ field, column }] : []));
  const repeatsHeader = (cells: string[]): boolean =>
    mapped.length > 0 && mapped.every(({ column }) => cells[column] === header.cells[column]);

  const body = all.filter(
    ({ number, cells }) =>
      number > header.number &&
      !repeatsHeader(cells) &&
      !isFooter(
        cells,
        mapped.map(({ column }) => cells[column] ?? ''),
      ),
  );
  if (all.length >= TOO_MANY_ROWS || body.length > MAX_IMPORT_ROWS) throw tooManyRows();

  const places: Table['places'] = new Map();
  for (const { field, column } of mapped) places.set(field, [...(places.get(field) ?? []), column]);

  const lateness = (column: number): number =>
    LAST_LINES.findIndex((line) => line.test(header.cells[column] ?? ''));
  for (const field of ['addressLine', 'mailingLine'] as const)
    places.get(field)?.sort((a, b) => lateness(a) - lateness(b));

  return {
    ...found,
    places,
    columns: header.cells.map((heading, column) => {
      const field = mapping[column] ?? null;
      const example = body.find(({ cells }) => cells[column])?.cells[column]?.slice(0, 100) ?? '';
      const day = field && DATE_FIELDS.includes(field) && readDayNumber(example, sheet);
      return { heading: heading.slice(0, 100), field, example: day ? formatDate(day) : example };
    }),
    rows: body.map((row) => {
      const spills = row.cells.slice(width).some(Boolean);
      return spills ? { ...row, damage: row.damage ?? EXTRA_CELLS } : row;
    }),
  };
}
