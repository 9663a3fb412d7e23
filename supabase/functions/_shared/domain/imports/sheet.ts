import { formatCount } from '../format-count.ts';

export const MAX_IMPORT_BYTES = 5 * 1024 * 1024;
export const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
export const MAX_IMPORT_ROWS = 5000;
export const MAX_COLUMNS = 256;
export const MAX_SHEETS = 20;

/** How far down the header may stand, under a title or notes. */
export const HEADER_SEARCH_ROWS = 30;

/** A sheet with this many rows is too long, wherever its header is. */
export const TOO_MANY_ROWS = HEADER_SEARCH_ROWS + MAX_IMPORT_ROWS + 1;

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
  /** The day from which a date stored as a number counts, if not Excel's usual one. */
  dayZero?: string;
  /** The rows that hold something, up to `limit`. Most cells outside `columns` may be left blank. */
  rows(limit: number, columns?: number[]): Promise<SheetRow[]>;
}

export class UnreadableFile extends Error {}
export class TooLargeFile extends UnreadableFile {}

export const damagedWorkbook = (): Error =>
  new UnreadableFile('The workbook is damaged. Open it, and save it again.');

export const tooManyRows = (): Error =>
  new TooLargeFile(
    `The file has more than ${formatCount(MAX_IMPORT_ROWS)} rows. Split it, and import each part.`,
  );

const MARKS = { zip: [0x50, 0x4b, 0x03, 0x04], 'old-office': [0xd0, 0xcf, 0x11, 0xe0] };

/** The bytes say what a file is; its name and content type often do not. */
export const isKind = (kind: keyof typeof MARKS, bytes: Uint8Array): boolean =>
  MARKS[kind].every((byte, at) => bytes[at] === byte);
