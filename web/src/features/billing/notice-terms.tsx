import type { ComingCharge } from '@contract/billing/billing.ts';
import { formatDate } from '@domain/format-date.ts';
import { firstOfMonth } from '@domain/island-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Fact, Facts } from '@/ui/facts.tsx';

interface NoticeTermsProps {
  endDate: string;
  charge: ComingCharge | null;
  /** Thirty days can span two 1sts, and then the next charge is not the last. */
  isLast?: boolean;
}

export function NoticeTerms({
  endDate,
  charge,
  isLast = !charge || charge.date >= firstOfMonth(endDate),
}: NoticeTermsProps): ReactNode {
  return (
    <Facts className="rounded-xl bg-sand-100 p-4">
      <Fact label="Last day of service">{formatDate(endDate)}</Fact>
      <Fact label={isLast ? 'Last charge' : 'Next charge'}>
        {charge
          ? `${formatMoney(charge.totalCents)} on ${formatDate(charge.date)}`
          : 'Nothing more will be billed'}
      </Fact>
    </Facts>
  );
}
