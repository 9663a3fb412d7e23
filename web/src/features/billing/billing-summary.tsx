import type { Billing } from '@contract/billing/billing.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { Amounts } from '@/ui/amounts.tsx';
import { Disclosure } from '@/ui/disclosure.tsx';
import { Fact, Facts } from '@/ui/facts.tsx';

const FIGURE = 'block font-display text-2xl font-semibold text-sea-900';

function paysBy({ billingMethod, card }: Billing): string {
  if (billingMethod === 'invoice') return 'Invoice, in cash or by check';
  return card ? `${capitalise(card.brand)} ending in ${card.last4}` : 'Card';
}

export function BillingSummary({ billing }: { billing: Billing }): ReactNode {
  const { balanceCents, pastGraceCents, nextCharge } = billing;
  return (
    <>
      <Facts className="grid-cols-2">
        <Fact label="Balance">
          <span className={FIGURE}>{formatMoney(balanceCents)}</span>
          {pastGraceCents > 0 && (
            <span className="font-semibold text-coral-700">
              {formatMoney(pastGraceCents)} overdue
            </span>
          )}
          {balanceCents === 0 && 'Nothing to pay'}
        </Fact>
        <Fact label="Next charge">
          <span className={FIGURE}>{nextCharge ? formatMoney(nextCharge.totalCents) : 'None'}</span>
          {nextCharge && formatDate(nextCharge.date, 'short')}
        </Fact>
        <Fact label="Pays by" className="col-span-full">
          {paysBy(billing)}
        </Fact>
      </Facts>
      {nextCharge && (
        <Disclosure summary="What is in the next charge" className="mt-2">
          <Amounts lines={nextCharge.lines} />
        </Disclosure>
      )}
    </>
  );
}
