import { blankable, text } from '../fields.ts';

/** Case, spaces and punctuation mean nothing in a code, and people paste the whole link too. */
export function tidyCode(typed: string): string {
  const code = /[?&]promo=([^&#]*)/i.exec(typed)?.[1] ?? typed;
  return code.toUpperCase().replace(/[\s\p{P}]/gu, '');
}

/** A promotion or referral code, as a signup sends it. */
export const enteredCode = blankable(text({ max: 200 }).transform(tidyCode));

/** The address that opens the signup with a code filled in. */
export const linkWithCode = (origin: string, code: string): string =>
  `${origin}/?promo=${code}#signup`;
