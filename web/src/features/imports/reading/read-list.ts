import { findHeader } from '@domain/imports/find-header.ts';
import { isKind, TOO_MANY_ROWS, tooManyRows, type SheetRow } from '@domain/imports/sheet.ts';

export interface CustomerList {
  sheet: string | null;
  /** The workbook's other sheets that look like customer lists. */
  otherSheets: string[];
  rows: SheetRow[];
}

export async function readList(bytes: Uint8Array, sheetName?: string): Promise<CustomerList> {
  const sheets =
    isKind('zip', bytes) || isKind('old-office', bytes)
      ? (await import('./workbook-sheets.ts')).workbookSheets(bytes)
      : (await import('@domain/imports/text-sheets.ts')).textSheets(bytes);
  const { sheet, otherSheets } = await findHeader(sheets, sheetName);
  const rows = await sheet.rows(TOO_MANY_ROWS);
  if (rows.length >= TOO_MANY_ROWS) throw tooManyRows();
  return { sheet: sheet.name, otherSheets, rows };
}
