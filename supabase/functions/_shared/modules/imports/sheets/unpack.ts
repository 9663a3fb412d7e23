import { Unzip, UnzipPassThrough, unzipSync } from 'fflate';
import { ApiError } from '../../../platform/api-error.ts';
import { tooLarge, unreadable } from './sheet.ts';
import { inWholePieces } from './xml.ts';

/** Unpacks one XML file of a workbook as it is read, in pieces. One that is missing has none. */
export type ReadPart = (path: string) => AsyncIterable<string>;

const MAX_UNPACKED_BYTES = 50 * 1024 * 1024;
// Deflate expands at most about a thousandfold, so one step adds at most 16 MB.
const STEP_BYTES = 16 * 1024;

/** Adds up sizes, and throws once they pass the limit. */
function sizeLimit(): (bytes: number) => void {
  let total = 0;
  return (bytes) => {
    total += bytes;
    if (total > MAX_UNPACKED_BYTES) {
      throw tooLarge(
        'The workbook unpacks to more than 50 MB. Save the customer sheet alone, as CSV.',
      );
    }
  };
}

function checkDeclaredSize(bytes: Uint8Array): void {
  const count = sizeLimit();
  unzipSync(bytes, {
    filter({ originalSize }) {
      count(originalSize);
      return false;
    },
  });
}

interface PackedPart {
  path: string;
  isDeflated: boolean;
  steps: Uint8Array<ArrayBuffer>[];
}

/** Leaves inflating to the runtime, which is several times as fast. */
class KeepDeflated extends UnzipPassThrough {
  static override compression = 8;
}

function packedParts(bytes: Uint8Array): PackedPart[] {
  const parts: PackedPart[] = [];
  const unzip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/i.test(file.name)) return;
    const steps: PackedPart['steps'] = [];
    parts.push({ path: file.name.toLowerCase(), isDeflated: file.compression !== 0, steps });
    file.ondata = (error, step) => {
      if (error) throw error;
      if (step.length > 0) steps.push(step.slice());
    };
    file.start();
  });
  unzip.register(KeepDeflated);
  for (let at = 0; at < bytes.length; at += STEP_BYTES) {
    unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length);
  }
  return parts;
}

function inflated({ isDeflated, steps }: PackedPart): ReadableStream<Uint8Array<ArrayBuffer>> {
  const packed = new ReadableStream<Uint8Array<ArrayBuffer>>({
    start(stream) {
      for (const step of steps) stream.enqueue(step);
      stream.close();
    },
  });
  return isDeflated ? packed.pipeThrough(new DecompressionStream('deflate-raw')) : packed;
}

async function* textOf(part: PackedPart | undefined): AsyncGenerator<string> {
  if (!part) return;
  const decoder = new TextDecoder();
  for await (const bytes of inflated(part)) yield decoder.decode(bytes, { stream: true });
}

/** The declared size refuses an honest giant at once; counting as it unpacks stops one that lies. */
export async function unpack(bytes: Uint8Array): Promise<ReadPart> {
  try {
    checkDeclaredSize(bytes);
    const parts = packedParts(bytes);
    const count = sizeLimit();
    // Unpacking twice costs less than holding 50 MB of text.
    for (const part of parts) for await (const { length } of inflated(part)) count(length);
    return (wanted) => inWholePieces(textOf(parts.find(({ path }) => path === wanted)));
  } catch (error) {
    if (error instanceof ApiError) throw error;
    throw unreadable('The workbook is damaged. Open it, and save it again.');
  }
}
