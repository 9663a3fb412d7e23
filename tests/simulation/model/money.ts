export interface Fees {
  percent: number;
  fixed: number;
  late: number;
}

export const DEFAULT_FEES: Fees = { percent: 5, fixed: 30, late: 2500 };
export const SMALLEST_CHARGE = 50;

export const sum = (amounts: Iterable<number>) =>
  [...amounts].reduce((total, amount) => total + amount, 0);

export const halfUp = (numerator: number, denominator: number) =>
  Math.floor((2 * numerator + denominator) / (2 * denominator));

export const cardFee = (cents: number, { percent, fixed }: Fees) =>
  halfUp(cents * percent, 100) + fixed;
