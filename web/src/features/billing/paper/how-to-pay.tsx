import type { Invoice } from '@contract/billing/invoices.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';

interface HowToPayProps {
  bill: Pick<Invoice, 'byCard' | 'lateFrom' | 'lateFeeCents'>;
  payee: string;
  /** What to write on the check. */
  quote: string;
}

export function HowToPay({ bill, payee, quote }: HowToPayProps): ReactNode {
  return (
    <>
      {bill.byCard
        ? 'The new charges go to the card on file. '
        : `Pay in cash, or by check to ${payee}, quoting ${quote}. `}
      {bill.lateFeeCents > 0 &&
        `Payment on or after ${formatDate(bill.lateFrom)} adds a late fee of ${formatMoney(bill.lateFeeCents)}.`}
    </>
  );
}
