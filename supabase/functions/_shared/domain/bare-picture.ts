export interface BarePicture {
  type: 'image/jpeg' | 'image/png' | 'image/webp';
  bytes: Uint8Array<ArrayBuffer>;
}

const viewOf = (bytes: Uint8Array): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
const lettersAt = (bytes: Uint8Array, start: number, length = 4): string =>
  String.fromCharCode(...bytes.subarray(start, start + length));

function joined(parts: Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

const [START_OF_SCAN, END_OF_IMAGE, COMMENT] = [0xda, 0xd9, 0xfe];
// APP0 is the JFIF header, and APP14 says how the colours are encoded.
const isNote = (marker: number): boolean =>
  marker === COMMENT || (marker > 0xe0 && marker <= 0xef && marker !== 0xee);

/** Within a scan, 0xff is followed only by 0 or a restart marker. */
function endOfScan(view: DataView, start: number): number {
  let at = start;
  const isMarker = (pair: number): boolean => pair > 0xff00 && (pair < 0xffd0 || pair > 0xffd7);
  while (!isMarker(view.getUint16(at))) at += 1;
  return at;
}

function bareJpeg(bytes: Uint8Array): Uint8Array[] {
  const view = viewOf(bytes);
  const kept = [bytes.subarray(0, 2)];
  let at = 2;
  // What follows the end is dropped too: a phone keeps a second picture or a film there.
  while (view.getUint8(at + 1) !== END_OF_IMAGE) {
    if (view.getUint8(at) !== 0xff) throw new RangeError('No marker');
    const marker = view.getUint8(at + 1);
    const next = at + 2 + view.getUint16(at + 2);
    const end = marker === START_OF_SCAN ? endOfScan(view, next) : next;
    if (!isNote(marker)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return [...kept, bytes.subarray(at, at + 2)];
}

const PNG_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'sRGB', 'gAMA', 'IDAT', 'IEND'];

function barePng(bytes: Uint8Array): Uint8Array[] {
  const kept = [bytes.subarray(0, 8)];
  for (let at = 8, name = ''; name !== 'IEND';) {
    const end = at + 12 + viewOf(bytes).getUint32(at);
    if (end > bytes.length) throw new RangeError('Cut short');
    name = lettersAt(bytes, at + 4);
    if (PNG_CHUNKS.includes(name)) kept.push(bytes.subarray(at, end));
    at = end;
  }
  return kept;
}

const WEBP_CHUNKS = ['VP8X', 'VP8 ', 'VP8L', 'ALPH'];
const HAS_ALPHA = 0x10;

function bareWebp(bytes: Uint8Array): Uint8Array[] {
  const header = bytes.slice(0, 12);
  const kept: Uint8Array[] = [];
  for (let at = 12; at < viewOf(bytes).getUint32(4, true) + 8;) {
    const size = viewOf(bytes).getUint32(at + 4, true);
    const chunk = bytes.slice(at, at + 8 + size + (size % 2));
    if (chunk.length < 8 + size) throw new RangeError('Cut short');
    const name = lettersAt(chunk, 0);
    // Its flags announce the chunks that are dropped here.
    if (name === 'VP8X') chunk[8] = viewOf(chunk).getUint8(8) & HAS_ALPHA;
    if (WEBP_CHUNKS.includes(name)) kept.push(chunk);
    at += chunk.length;
  }
  viewOf(header).setUint32(4, joined(kept).length + 4, true);
  return [header, ...kept];
}

/**
 * The picture without its notes: where and when it was taken, and with what. Null for a file that
 * is no whole JPEG, PNG or WebP.
 */
export function barePicture(bytes: Uint8Array): BarePicture | null {
  try {
    if (lettersAt(bytes, 0, 3) === '\xff\xd8\xff')
      return { type: 'image/jpeg', bytes: joined(bareJpeg(bytes)) };
    if (lettersAt(bytes, 0) === '\x89PNG')
      return { type: 'image/png', bytes: joined(barePng(bytes)) };
    if (lettersAt(bytes, 8) === 'WEBP')
      return { type: 'image/webp', bytes: joined(bareWebp(bytes)) };
    return null;
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}
