import type { Entry } from '@contract/billing/entries.ts';
import { refundForm, refundPayment } from '@contract/billing/payments.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { typedHundredths } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { AmountField, typedAmount } from '../amount-field.tsx';

const typedRefund = refundForm.extend({ amountCents: typedAmount });

export function RefundDialog({
  payment,
  onClose,
}: {
  payment: Entry;
  onClose: () => void;
}): ReactNode {
  const { id, description, date, method, openCents, reversibleCents } = payment;
  const form = useZodForm(typedRefund, {
    // What is usually given back is what was paid too much.
    amountCents: typedHundredths(Math.abs(openCents) || reversibleCents),
    onceKey: useOnceKey(),
  });

  return (
    <ChangeFormDialog
      title="Refund a Payment"
      confirmLabel={method === 'card' ? 'Refund to Card' : 'Record Refund'}
      danger
      showsBills={false}
      done={{ title: method === 'card' ? 'Refund Sent' : 'Refund Recorded' }}
      form={form}
      toChange={(body) => changeOf(refundPayment, { params: { id }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <p className="wrap-anywhere">
            {description}, {formatDate(date)}.
            {method === 'card' && ' A refund to a card cannot be undone.'}
          </p>
          <AmountField hint={`Up to ${formatMoney(reversibleCents)}.`} {...field('amountCents')} />
        </>
      )}
    </ChangeFormDialog>
  );
}
