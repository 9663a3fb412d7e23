export const JPEG = 'image/jpeg';

/** How each kind of file begins, in Latin-1. */
const SIGNATURES = { [JPEG]: /^ÿØÿ/, 'image/png': /^.PNG/, 'image/webp': /^RIFF.{4}WEBP/s };

/** The media type of a JPEG, PNG or WebP, by its first bytes and whatever its sender calls it. */
export function pictureTypeOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(start))?.[0];
}
