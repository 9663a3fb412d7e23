import { MAX_IMPORT_ROWS } from '../../../contract/imports/import.ts';
import { formatCount } from '../../../domain/format-count.ts';
import { addDays, type IslandDate } from '../../../domain/island-date.ts';
import { ApiError } from '../../../platform/api-error.ts';

export const MAX_COLUMNS = 256;

/** How far down the header may stand, under a title or notes. */
export const HEADER_SEARCH_ROWS = 30;

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
  /** Why the cells cannot be trusted. */
  damage?: string;
}

/** One way to read a file: a sheet of a workbook, or text split at one separator. */
export interface Sheet {
  name: string | null;
  /** The day that a date stored as a number counts from. */
  dayZero: string;
  /** The rows that hold something, up to `limit` of them. Cells outside `columns` may be blank. */
  rows(limit: number, columns?: number[]): Promise<SheetRow[]>;
}

export const EXCEL_DAY_ZERO = '1899-12-30';

/** A spreadsheet's own form of a date: days since its day zero. Five digits span 1927 to 2173. */
export function readDayNumber(cell: string, { dayZero }: Sheet): IslandDate | undefined {
  return /^\d{5}(?:[.,]\d+)?$/.test(cell) ? addDays(dayZero, parseInt(cell)) : undefined;
}

export function unreadable(message: string): ApiError {
  return new ApiError(400, 'unreadable_file', message, { body: message });
}

export function tooLarge(message: string): ApiError {
  return new ApiError(413, 'too_large', message, { body: message });
}

export function tooManyRows(): ApiError {
  const limit = formatCount(MAX_IMPORT_ROWS);
  return tooLarge(`The file has more than ${limit} rows. Split it, and import each part.`);
}
