import type { Invoice } from '@contract/billing/invoices.ts';
import { GRACE_IN_A_STORM } from '@domain/deadlines.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';

/** `quote` is what to write on the check. */
export function howToPay(
  {
    byCard,
    lateFrom,
    lateFeeCents,
    stormGrace,
  }: Pick<Invoice, 'byCard' | 'lateFrom' | 'lateFeeCents' | 'stormGrace'>,
  payee: string,
  quote: string,
): string {
  const way = byCard
    ? 'The new charges go to the card on file.'
    : `Pay in cash, or by check to ${payee}, quoting ${quote}.`;
  if (lateFeeCents === 0) return way;
  const day = stormGrace ? stormGrace.lateFrom : lateFrom;
  if (!day) return `${way} ${GRACE_IN_A_STORM}`;
  return `${way} ${stormGrace ? 'The storm gives you longer: payment' : 'Payment'} on or after ${formatDate(day)} adds a late fee of ${formatMoney(lateFeeCents)}.`;
}
