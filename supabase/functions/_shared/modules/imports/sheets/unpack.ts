import { Unzip, UnzipPassThrough } from 'fflate';
import { damagedWorkbook, UnreadableFile } from '../../../domain/imports/sheet.ts';
import { checkDeclaredSizes } from '../../../domain/imports/unpacked-size.ts';
import type { Part } from './xml.ts';

/** By their paths in lower case. */
export type Parts = Map<string, Part>;

// Deflate expands at most about a thousandfold, so one step adds at most 16 MB.
const STEP_BYTES = 16 * 1024;
const TAG_END = '>'.charCodeAt(0);

interface PackedPart {
  path: string;
  isDeflated: boolean;
  steps: Uint8Array<ArrayBuffer>[];
  declaredSize: number;
}

/** Leaves inflating to the runtime, which is several times as fast. */
class KeepDeflated extends UnzipPassThrough {
  static override compression = 8;
}

function packedParts(bytes: Uint8Array): PackedPart[] {
  const sizes = checkDeclaredSizes(bytes);
  const parts: PackedPart[] = [];
  const unzip = new Unzip((file) => {
    if (!/\.(?:xml|rels)$/i.test(file.name)) return;
    const steps: PackedPart['steps'] = [];
    const path = file.name.toLowerCase().replaceAll('\\', '/');
    parts.push({
      path,
      isDeflated: file.compression !== 0,
      steps,
      declaredSize: sizes.get(file.name) ?? 0,
    });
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

function refuse(error: unknown): never {
  throw error instanceof UnreadableFile ? error : damagedWorkbook();
}

async function* textOf(part: PackedPart): AsyncGenerator<string> {
  const decoder = new TextDecoder();
  let size = 0;
  try {
    for await (const bytes of inflated(part)) {
      size += bytes.length;
      if (size > part.declaredSize) throw damagedWorkbook();
      // Whole tags, decoded by themselves, are a text that parses a third faster.
      const [start, end] = [bytes.indexOf(TAG_END) + 1, bytes.lastIndexOf(TAG_END) + 1];
      yield decoder.decode(bytes.subarray(0, start), { stream: true });
      yield new TextDecoder().decode(bytes.subarray(start, end));
      yield decoder.decode(bytes.subarray(end), { stream: true });
    }
  } catch (error) {
    refuse(error);
  }
}

export function unpack(bytes: Uint8Array): Parts {
  try {
    return new Map(packedParts(bytes).map((part) => [part.path, () => textOf(part)]));
  } catch (error) {
    return refuse(error);
  }
}
