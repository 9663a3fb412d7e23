import type { Deposit } from '@contract/billing/deposits.ts';
import { reversePayment } from '@contract/billing/payments.ts';
import { formatMoney, totalOf } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { changeOf } from '@/lib/change.ts';
import { plural } from '@/lib/plural.ts';
import { useMay } from '@/lib/use-may.ts';
import { Amount, Amounts } from '@/ui/amounts.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { ChangeButton } from '@/ui/change-button.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { accountPage } from '../pages.ts';

/** While it is open, the newest stands first, under the form. */
export function DepositPayments({ deposit }: { deposit: Deposit }): ReactNode {
  const { payments, isFinished, totalCents } = deposit;
  const mayRemove = useMay()('payments') && !isFinished;
  if (payments.length === 0) return <EmptyState>No payments yet.</EmptyState>;
  const checks = payments.filter(({ method }) => method === 'check');
  const sums = [
    { description: plural(checks.length, 'check'), amountCents: totalOf(checks) },
    { description: 'Cash', amountCents: totalCents - totalOf(checks) },
  ];

  return (
    <>
      <table className="w-full text-left text-sm tabular-nums print:text-[9pt] [&_td]:py-1 print:[&_td]:py-0 [&_th]:pb-1">
        <thead className="text-ink-600">
          <tr>
            <th>From</th>
            <th className="px-2 max-sm:hidden">Account</th>
            <th className="px-2">Check</th>
            <th className="text-right">Amount</th>
            {mayRemove && <td className="w-0 print:hidden" />}
          </tr>
        </thead>
        <tbody>
          {(isFinished ? payments : payments.toReversed()).map(({ id, name, ...payment }) => (
            <tr key={id} className="border-t border-sand-200">
              <td className="wrap-anywhere">
                <Link
                  to={accountPage('office', payment.accountId)}
                  className={`${LINK_STYLE} print:no-underline`}
                >
                  {name}
                </Link>
              </td>
              <td className="px-2 max-sm:hidden">{payment.accountNumber}</td>
              <td className="px-2 wrap-anywhere">
                {payment.method === 'cash' ? 'Cash' : payment.reference}
              </td>
              <td className="text-right font-medium">{formatMoney(payment.amountCents)}</td>
              {mayRemove && (
                <td className="sm:pl-2 print:hidden">
                  <ChangeButton
                    label="Remove"
                    variant="quiet"
                    title={`Take back ${formatMoney(payment.amountCents)} from ${name}?`}
                    showsBills={false}
                    danger
                    done={{ title: 'Payment Removed' }}
                    change={changeOf(reversePayment, { params: { id }, body: { reason: 'slip' } })}
                  />
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
      <div className="mt-3 break-inside-avoid sm:ml-auto sm:w-72">
        <Amounts lines={sums}>
          <Amount label="Total" cents={totalCents} strong />
        </Amounts>
      </div>
    </>
  );
}
