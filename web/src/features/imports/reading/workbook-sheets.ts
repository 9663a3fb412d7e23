import { read, type CellObject, type WorkBook } from '@e965/xlsx';
import {
  damagedWorkbook,
  isKind,
  MAX_COLUMNS,
  MAX_SHEETS,
  UnreadableFile,
  type Sheet,
  type SheetRow,
} from '@domain/imports/sheet.ts';
import { checkDeclaredSizes } from '@domain/imports/unpacked-size.ts';

/** A number is read as stored and not as shown, but for the zeros that a format puts before 0417. */
function textOf(cell: CellObject | undefined): string {
  const value = cell?.v ?? '';
  if (cell?.t === 'e') return cell.w ?? '#VALUE!';
  if (value instanceof Date)
    return Number.isNaN(value.getTime()) ? '#VALUE!' : value.toISOString().slice(0, 10);
  if (typeof value !== 'number') return String(value).trim();
  return cell?.w && /^0\d+$/.test(cell.w) ? cell.w : String(Number(value.toPrecision(15)));
}

function rowsOf(grid: (CellObject[] | undefined)[], limit: number): SheetRow[] {
  const rows: SheetRow[] = [];
  // The grid has holes, and `some` passes over them.
  grid.some((stored, index) => {
    const cells = Array.from(stored?.slice(0, MAX_COLUMNS) ?? [], textOf);
    const width = cells.findLastIndex(Boolean) + 1;
    if (width > 0) rows.push({ number: index + 1, cells: cells.slice(0, width) });
    return rows.length >= limit;
  });
  return rows;
}

function open(bytes: Uint8Array): WorkBook {
  try {
    if (isKind('zip', bytes)) checkDeclaredSizes(bytes);
    return read(bytes, {
      dense: true,
      cellDates: true,
      UTC: true,
      cellFormula: false,
      cellHTML: false,
    });
  } catch (error) {
    if (error instanceof UnreadableFile) throw error;
    if (!/password|encrypt/i.test(String(error))) throw damagedWorkbook();
    throw new UnreadableFile('The workbook has a password. Save it without one.');
  }
}

/** The visible sheets of an xlsx, xls or ods file. */
export function workbookSheets(bytes: Uint8Array): Sheet[] {
  const { SheetNames, Sheets, Workbook } = open(bytes);
  return SheetNames.filter((_, index) => !Workbook?.Sheets?.[index]?.Hidden)
    .slice(0, MAX_SHEETS)
    .map((name) => {
      const sheet = Sheets[name];
      // SheetJS leaves out a sheet that it cannot read.
      if (!sheet) throw damagedWorkbook();
      return { name, rows: (limit) => Promise.resolve(rowsOf(sheet['!data'] ?? [], limit)) };
    });
}
