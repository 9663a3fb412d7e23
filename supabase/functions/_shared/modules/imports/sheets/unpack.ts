import { Unzip, UnzipPassThrough } from 'fflate';
import { damagedWorkbook, UnreadableFile } from '../../../domain/imports/sheet.ts';
import { checkDeclaredSize, sizeLimit } from '../../../domain/imports/unpacked-size.ts';

/** A workbook's XML files by their paths in lower case. Each is unpacked as it is read. */
export type Parts = Map<string, () => AsyncIterable<string>>;

// Deflate expands at most about a thousandfold, so one step adds at most 16 MB.
const STEP_BYTES = 16 * 1024;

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
    const path = file.name.toLowerCase().replaceAll('\\', '/');
    parts.push({ path, isDeflated: file.compression !== 0, steps });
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

async function* textOf(part: PackedPart): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  for await (const bytes of inflated(part)) yield decoder.decode(bytes, { stream: true });
}

/** The declared size refuses an honest giant at once; counting as it unpacks stops one that lies. */
export async function unpack(bytes: Uint8Array): Promise<Parts> {
  try {
    checkDeclaredSize(bytes);
    const parts = packedParts(bytes);
    const count = sizeLimit();
    // Unpacking twice costs less than holding 50 MB of text.
    for (const part of parts) for await (const { length } of inflated(part)) count(length);
    return new Map(parts.map((part) => [part.path, () => textOf(part)]));
  } catch (error) {
    throw error instanceof UnreadableFile ? error : damagedWorkbook();
  }
}
