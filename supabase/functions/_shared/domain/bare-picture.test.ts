import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { barePicture } from './bare-picture.ts';

const NOTE = Buffer.from('GPS 18.33N 64.79W!');
const bare = (bytes: Buffer) => Buffer.from(barePicture(new Uint8Array(bytes))!.bytes);
const JPEG = bare(readFileSync('web/public/share.jpg'));
const PNG = bare(readFileSync('web/public/icons/driver-192.png'));
const WEBP = bare(readFileSync('web/src/assets/hero-poster.webp'));

test('a JPEG loses its notes and what follows its end, and keeps its picture', () => {
  const exif = Buffer.from([0xff, 0xe1, 0, NOTE.length + 2]);
  const noted = Buffer.concat([JPEG.subarray(0, 2), exif, NOTE, JPEG.subarray(2), NOTE]);
  expect(bare(noted).equals(JPEG)).toBe(true);
  expect(
    JPEG.subarray(-20_000).equals(readFileSync('web/public/share.jpg').subarray(-20_000)),
  ).toBe(true);
});

test('so does a PNG', () => {
  const chunk = Buffer.concat([
    Buffer.from([0, 0, 0, NOTE.length]),
    Buffer.from('eXIf'),
    NOTE,
    Buffer.alloc(4),
  ]);
  expect(bare(Buffer.concat([PNG.subarray(0, 33), chunk, PNG.subarray(33)])).equals(PNG)).toBe(
    true,
  );
  expect(PNG.includes('IDAT')).toBe(true);
});

test('and a WebP', () => {
  const noted = Buffer.concat([
    WEBP,
    Buffer.from('EXIF'),
    Buffer.from([NOTE.length, 0, 0, 0]),
    NOTE,
  ]);
  noted.writeUInt32LE(noted.length - 8, 4);
  expect(bare(noted).equals(readFileSync('web/src/assets/hero-poster.webp'))).toBe(true);
});

test('a picture that is cut short, and anything else, is no picture', () => {
  fc.assert(
    fc.property(fc.constantFrom(JPEG, PNG, WEBP), fc.nat(), (whole, length) => {
      expect(
        barePicture(new Uint8Array(whole.subarray(0, length % (whole.length - 1)))),
      ).toBeNull();
    }),
    { seed: 340, numRuns: 60 },
  );
  expect(barePicture(new TextEncoder().encode('<svg onload="alert(1)"/>'))).toBeNull();
});
