import { timingSafeEqual } from 'hono/utils/buffer';
import { decodeBase64, encodeBase64 } from 'hono/utils/encode';

const TOLERANCE_SECONDS = 5 * 60;

async function hmac(hash: string, secret: Uint8Array<ArrayBuffer>, text: string): Promise<string> {
  const key = await crypto.subtle.importKey('raw', secret, { name: 'HMAC', hash }, false, ['sign']);
  return encodeBase64(await crypto.subtle.sign('HMAC', key, new TextEncoder().encode(text)));
}

/** Resend signs as Svix does. */
export async function isFromResend(
  secret: string,
  headers: Headers,
  body: string,
  nowMs = Date.now(),
): Promise<boolean> {
  const timestamp = headers.get('svix-timestamp');
  if (!(Math.abs(nowMs / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS)) return false;
  const key = decodeBase64(secret.replace(/^whsec_/, ''));
  const expected = await hmac('SHA-256', key, [headers.get('svix-id'), timestamp, body].join('.'));
  // There are several while a secret is being replaced.
  const given = (headers.get('svix-signature') ?? '').split(' ');
  const matches = await Promise.all(given.map((each) => timingSafeEqual(each, `v1,${expected}`)));
  return matches.includes(true);
}

/** `url` is the public one that Twilio was given, and not the one that the function sees. */
export async function isFromTwilio(
  authToken: string,
  headers: Headers,
  url: string,
  form: URLSearchParams,
): Promise<boolean> {
  const sorted = new URLSearchParams(form);
  sorted.sort();
  const signed = url + [...sorted].flat().join('');
  const expected = await hmac('SHA-1', new TextEncoder().encode(authToken), signed);
  return timingSafeEqual(headers.get('x-twilio-signature') ?? '', expected);
}
