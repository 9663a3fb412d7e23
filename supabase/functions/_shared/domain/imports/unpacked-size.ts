import { unzipSync } from 'fflate';
import { MAX_UNPACKED_BYTES, TooLargeFile } from './sheet.ts';

/** Refuses a giant without unpacking it. Gives what the zip says that each file unpacks to. */
export function checkDeclaredSizes(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  let total = 0;
  unzipSync(zip, {
    filter({ name, originalSize }) {
      sizes.set(name, originalSize);
      total += originalSize;
      return false;
    },
  });
  if (total > MAX_UNPACKED_BYTES) {
    throw new TooLargeFile(
      'The workbook unpacks to more than 50 MB. Save the customer sheet alone, as CSV.',
    );
  }
  return sizes;
}
