import { formatCount } from './format-count.ts';

/** Whole US cents. A credit is negative. */
export type Cents = number;

export interface CardFee {
  /** Hundredths of a percent: 500 is 5%. */
  basisPoints: number;
  fixedCents: Cents;
}

export const NO_FEE: CardFee = { basisPoints: 0, fixedCents: 0 };

/** Stripe charges nothing smaller. */
export const SMALLEST_CHARGE: Cents = 50;

/** Stripe charges nothing larger. */
export const LARGEST_CHARGE: Cents = 99_999_999;

/** `parts` out of `whole` of an amount, rounded half up, in whole numbers throughout. */
export function share(amount: Cents, parts: number, whole: number): Cents {
  return Math.floor((2 * amount * parts + whole) / (2 * whole));
}

export function feeOn(amount: Cents, fee: CardFee): Cents {
  return share(amount, fee.basisPoints, 10_000) + fee.fixedCents;
}

export function totalOf(lines: readonly { amountCents: Cents }[]): Cents {
  return lines.reduce((total, line) => total + line.amountCents, 0);
}

/** Reads a price such as "19.99". It rounds, since in floating point 19.99 × 100 is not 1999. */
export function priceInCents(price: string): Cents {
  return Math.round(Number(price) * 100);
}

/** $1,200.00, or -$5.00 for a credit. */
export function formatMoney(amount: Cents): string {
  const cents = Math.round(Math.abs(amount));
  const dollars = formatCount(Math.floor(cents / 100));
  return `${amount < 0 ? '-' : ''}$${dollars}.${String(cents % 100).padStart(2, '0')}`;
}

/** "5% + $0.30", "3%", or nothing when there is no fee. */
export function formatFee({ basisPoints, fixedCents }: CardFee): string {
  return [basisPoints > 0 && `${basisPoints / 100}%`, fixedCents > 0 && formatMoney(fixedCents)]
    .filter(Boolean)
    .join(' + ');
}
