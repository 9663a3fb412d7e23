import { formatMoney } from '@domain/money.ts';

/** "$40.00", or "$440.00 on account" where a minus sign would leave people guessing. */
export function describeBalance(cents: number): string {
  return cents < 0 ? `${formatMoney(-cents)} on account` : formatMoney(cents);
}
