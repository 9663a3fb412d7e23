import { isKind, UnreadableFile, type Sheet } from '../../../domain/imports/sheet.ts';
import { textSheets } from '../../../domain/imports/text-sheets.ts';
import { workbookSheets } from './workbook-sheets.ts';

export async function openSheets(bytes: Uint8Array): Promise<Sheet[]> {
  if (isKind('old-office', bytes)) {
    throw new UnreadableFile(
      'This is an old .xls workbook, or one with a password. Save it as xlsx or CSV.',
    );
  }
  return isKind('zip', bytes) ? workbookSheets(bytes) : textSheets(bytes);
}
