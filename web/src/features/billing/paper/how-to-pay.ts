import type { Invoice } from '@contract/billing/invoices.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';

/** `quote` is what to write on the check. */
export function howToPay(
  { byCard, lateFrom, lateFeeCents }: Pick<Invoice, 'byCard' | 'lateFrom' | 'lateFeeCents'>,
  payee: string,
  quote: string,
): string {
  const way = byCard
    ? 'The new charges go to the card on file.'
    : `Pay in cash, or by check to ${payee}, quoting ${quote}.`;
  if (lateFeeCents === 0) return way;
  return `${way} Payment on or after ${formatDate(lateFrom)} adds a late fee of ${formatMoney(lateFeeCents)}.`;
}
