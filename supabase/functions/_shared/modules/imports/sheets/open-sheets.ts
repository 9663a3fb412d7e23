import { delimitedSheets } from './delimited-sheets.ts';
import { unreadable, type Sheet } from './sheet.ts';
import { workbookSheets } from './workbook-sheets.ts';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
const OLD_OFFICE = [0xd0, 0xcf, 0x11, 0xe0];

/** The bytes say what a file is; its name and content type often do not. */
export async function openSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const startsWith = (mark: number[]): boolean => mark.every((byte, at) => bytes[at] === byte);
  if (startsWith(OLD_OFFICE)) {
    throw unreadable(
      'This is an old .xls workbook, or one with a password. Save it as xlsx or CSV.',
    );
  }
  return startsWith(ZIP) ? workbookSheets(bytes) : delimitedSheets(bytes);
}
