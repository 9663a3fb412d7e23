import { formatMoney } from '@domain/money.ts';

/** "$40.00", or "$440.00 on account" where a minus sign would leave people guessing. */
export function describeBalance(cents: number): string {
  return cents < 0 ? `${formatMoney(-cents)} on account` : formatMoney(cents);
}

/** The same where no label says what the figure is: "owes $40.00". */
export function describeOwing(cents: number): string {
  return `${cents < 0 ? '' : 'owes '}${describeBalance(cents)}`;
}
