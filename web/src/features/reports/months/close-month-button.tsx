import type { Packet } from '@contract/reports/months.ts';
import { formatDate } from '@domain/format-date.ts';
import { firstOfMonth } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Amount } from '@/ui/amounts.tsx';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { useCloseMonth } from './api/use-close-month.ts';

function CloseDialog({ packet, onClose }: { packet: Packet; onClose: () => void }): ReactNode {
  const closing = useCloseMonth(packet);
  const { month, receivables, stripe, earlierOpenMonths: earlier } = packet;
  const name = formatDate(month, 'month');
  return (
    <ConfirmDialog
      title={`Close ${name}?`}
      confirmLabel="Close for Good"
      cancelLabel="Go Back"
      busy={closing.isPending}
      error={closing.error}
      onConfirm={() => closing.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <dl>
        <Amount label="Billed" cents={receivables.billedCents} />
        <Amount label="Payments" cents={receivables.paymentsCents} />
        <Amount label="Closing receivables" cents={receivables.closingCents} strong />
      </dl>
      <p>
        Its packet will never change, and it cannot be opened again. A payment dated in it will be
        booked on {formatDate(firstOfMonth(month, 1))}.
      </p>
      {earlier[0] && (
        <Callout tone="warning">
          This also closes {plural(earlier.length, 'earlier month')}, from{' '}
          {formatDate(earlier[0], 'month')}.
        </Callout>
      )}
      {!stripe.isReadToEnd && (
        <Callout tone="warning">
          The month&apos;s last days have not been read from Stripe. If you close now, their fees
          and payouts are booked in the next month.
        </Callout>
      )}
      {stripe.differences.some(({ isTiming }) => !isTiming) && (
        <Callout tone="warning">
          Some charges differ from Stripe&apos;s. The packet lists them.
        </Callout>
      )}
    </ConfirmDialog>
  );
}

export function CloseMonthButton({ packet }: { packet: Packet }): ReactNode {
  return (
    <DialogButton label="Close Month" variant="primary">
      {(close) => <CloseDialog packet={packet} onClose={close} />}
    </DialogButton>
  );
}
