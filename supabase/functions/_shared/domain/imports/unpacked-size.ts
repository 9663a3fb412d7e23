import { unzipSync } from 'fflate';
import { MAX_UNPACKED_BYTES, TooLargeFile } from './sheet.ts';

/** Adds up sizes, and throws once they pass the limit. */
export function sizeLimit(): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > MAX_UNPACKED_BYTES) {
      throw new TooLargeFile(
        'The workbook unpacks to more than 50 MB. Save the customer sheet alone, as CSV.',
      );
    }
  };
}

/** Refuses an honest giant without unpacking it. */
export function checkDeclaredSize(zip: Uint8Array): void {
  const count = sizeLimit();
  unzipSync(zip, {
    filter({ originalSize }) {
      count(originalSize);
      return false;
    },
  });
}
