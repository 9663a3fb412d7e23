import type { ComingCharge } from '@contract/billing/preview.ts';
import { formatMoney } from '@domain/money.ts';
import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Amounts } from './amounts.tsx';

interface ComingBillProps {
  label: string;
  bill: ComingCharge;
  isOpen?: boolean;
}

/** A bill's total, which opens to show its lines. */
export function ComingBill({ label, bill, isOpen }: ComingBillProps): ReactNode {
  return (
    <details className="group" open={isOpen}>
      <summary className="flex cursor-pointer list-none items-center gap-1 py-1.5 text-[0.9375rem] [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 shrink-0 text-ink-600 transition-transform group-open:rotate-90" />
        <span className="grow">{label}</span>
        <span className="font-semibold tabular-nums">{formatMoney(bill.totalCents)}</span>
      </summary>
      <div className="pl-5 text-ink-600 *:text-sm">
        <Amounts lines={bill.lines} />
      </div>
    </details>
  );
}
