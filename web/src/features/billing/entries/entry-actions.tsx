import { reverseCredit } from '@contract/billing/credits.ts';
import type { Entry } from '@contract/billing/entries.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { ChangeDialog } from '@/ui/change-dialog.tsx';
import { DialogMenu } from '@/ui/dialog-menu.tsx';
import { VoidDialog } from '../invoices/void-dialog.tsx';
import { RefundDialog } from '../payments/refund-dialog.tsx';
import { ReverseDialog } from '../payments/reverse-dialog.tsx';

/** The corrections that the office can make to one entry. */
export function EntryActions({ entry }: { entry: Entry }): ReactNode {
  const { id, kind, method, amountCents, openCents, reversibleCents } = entry;
  const description = `${entry.description}, ${formatMoney(Math.abs(amountCents))}, ${formatDate(entry.date)}`;
  const isStandingPayment = kind === 'payment' && reversibleCents > 0;

  return (
    <DialogMenu
      label={`Correct ${description}`}
      items={[
        isStandingPayment &&
          method !== 'card' && {
            label: 'Reverse',
            needs: 'payments',
            dialog: (close) => (
              <ReverseDialog paymentId={id} description={description} onClose={close} />
            ),
          },
        isStandingPayment && {
          label: 'Refund',
          needs: 'refunds',
          dialog: (close) => <RefundDialog payment={entry} onClose={close} />,
        },
        kind === 'credit' &&
          reversibleCents > 0 && {
            label: 'Take Back',
            needs: 'write-offs',
            dialog: (close) => (
              <ChangeDialog
                title="Take this credit back?"
                confirmLabel="Take Back"
                danger
                showsBills={false}
                done={{ title: 'Taken Back' }}
                change={changeOf(reverseCredit, { params: { id } })}
                onClose={close}
              >
                <p className="wrap-anywhere">{description}.</p>
              </ChangeDialog>
            ),
          },
        kind === 'invoice' &&
          openCents > 0 && {
            label: 'Void',
            needs: 'payments',
            danger: true,
            dialog: (close) => <VoidDialog id={id} onClose={close} />,
          },
      ]}
    />
  );
}
