import type { Problem } from '../../../contract/imports/report.ts';
import { DATE_FIELDS, IMPORT_LABELS, type ImportField } from '../../../domain/imports/fields.ts';
import type { SheetRow } from '../../../domain/imports/sheet.ts';
import type { Reading } from '../../../domain/reading.ts';
import type { Table } from './read-table.ts';
import type { Reader } from './terms.ts';

const LONGEST_CELL = 4000;

// What people put in a cell that they have nothing for. It is no way to write money.
const NOTHING = /^(?:n\/?a|none|null|no e-?mail|[-–—?]+)$/i;
const NEVER_NOTHING: ImportField[] = [
  'monthlyPrice',
  'balance',
  'name',
  'firstName',
  'lastName',
  'address',
];

const FORMULA_ERROR = /^#(?:REF!|N\/A|VALUE!|NAME\?|DIV\/0!|NUM!|NULL!|##+)$/;
const SCIENTIFIC = /^\d(?:[.,]\d+)?e\+\d+$/i;
const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
// What a spreadsheet makes of 6-4. In a workbook that is a day's number, about 45000.
const DATE = new RegExp(
  String.raw`^(?:\d\d?-${MONTH}(?:-\d{2,4})?|${MONTH}-\d\d|\d\d?/\d\d?/\d{2,4}|(?:19|20)\d\d-\d\d-\d\d)$`,
  'i',
);
const DAY_NUMBER = /^[34]\d{4}$/;
const CODES: ImportField[] = ['address', 'phone', 'gateCode', 'accountNumber'];

/** 1.007E+03 still has all its digits. */
function inFull(typed: string): string {
  const [, first = '', decimals = '', power] = /^(\d)[.,](\d{1,15})e\+(\d\d)$/i.exec(typed) ?? [];
  return decimals.length === Number(power) ? first + decimals : typed;
}

function damageTo(field: ImportField, typed: string): string | undefined {
  if (typed.length > LONGEST_CELL) return `Must be at most ${LONGEST_CELL} characters`;
  if (FORMULA_ERROR.test(typed)) return 'A spreadsheet has left an error in place of the value';
  if (!CODES.includes(field)) return undefined;
  if (SCIENTIFIC.test(typed))
    return 'A spreadsheet has rounded this number, and digits are lost. Type it again';
  return DATE.test(typed) || (field === 'address' && DAY_NUMBER.test(typed))
    ? 'A spreadsheet has turned this into a date. Type it again'
    : undefined;
}

/** Reads one row's cells, and gathers what is wrong with them. */
export class RowCells {
  readonly problems: Problem[] = [];
  readonly #row: SheetRow;
  readonly #places: Table['places'];

  constructor(row: SheetRow, { places }: Table) {
    this.#row = row;
    this.#places = places;
  }

  columnsOf(...fields: ImportField[]): number[] {
    return fields.flatMap((field) => this.#places.get(field) ?? []);
  }

  /** The field's cells that hold something. */
  filled(field: ImportField): { column: number; typed: string }[] {
    const columns = this.#places.get(field);
    if (!columns) return [];
    return columns
      .map((column) => ({
        column,
        // An export, ours too, puts an apostrophe before text that a spreadsheet would run as a formula.
        typed: inFull((this.#row.cells[column] ?? '').trim().replace(/^'(?=[=+\-@])/, '')),
      }))
      .filter(({ typed }) => typed && (NEVER_NOTHING.includes(field) || !NOTHING.test(typed)));
  }

  report(
    field: ImportField,
    typed: string,
    problem: string,
    columns = this.columnsOf(field),
  ): void {
    const quoted = typed ? ` “${typed.length > 60 ? `${typed.slice(0, 60)}…` : typed}”` : '';
    const isWord = typed !== '' && (field === 'plan' || field === 'area' || field === 'status');
    const isUnordered = DATE_FIELDS.includes(field) && problem.startsWith('Could be');
    this.problems.push({
      row: this.#row.number,
      message: `${IMPORT_LABELS[field]}${quoted}: ${problem}.`,
      columns,
      choice: isWord ? 'words' : isUnordered ? 'dateOrder' : undefined,
    });
  }

  all<T>(field: ImportField, read: Reader<T>): T[] {
    const values: T[] = [];
    for (const { column, typed } of this.filled(field)) {
      const damage = damageTo(field, typed);
      const reading: Reading<T> = damage ? { problem: damage } : read(typed);
      if (reading.problem === undefined) values.push(reading.value);
      else this.report(field, typed, reading.problem, [column]);
    }
    return values;
  }

  one<T>(field: ImportField, read: Reader<T>): NonNullable<T> | null {
    return this.all(field, read)[0] ?? null;
  }
}
