import { OFFICE_PAYMENT_METHODS, paymentForm, type Invoice } from '@contract/billing/invoices.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { useZodForm } from '@/lib/form.ts';
import { hundredthsField, typedHundredths } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { FormDialog } from '@/ui/form-dialog.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useRecordPayment } from './api/use-record-payment.ts';

const typedPayment = paymentForm.extend({
  amountCents: hundredthsField(paymentForm.shape.amountCents, 'Must be from 0.01 to 999,999.99'),
});

export function PaymentDialog({
  invoice,
  onClose,
}: {
  invoice: Invoice;
  onClose: () => void;
}): ReactNode {
  const record = useRecordPayment(invoice.id);
  const { field, submit, isSubmitting, failure } = useZodForm(typedPayment, {
    amountCents: typedHundredths(invoice.balanceCents),
    method: 'cash',
    receivedOn: '',
    reference: '',
    onceKey: useOnceKey(),
  });

  return (
    <FormDialog
      title="Record a Payment"
      submitLabel="Record Payment"
      busy={isSubmitting}
      failure={failure}
      onSubmit={submit((payment) => record.mutateAsync(payment).then(onClose))}
      onClose={onClose}
    >
      <p className="text-[0.9375rem]">
        {invoice.billTo.name} owes {formatMoney(invoice.balanceCents)} on invoice {invoice.number}.{' '}
        {invoice.byCard
          ? 'It is a card invoice, so it can only be paid whole.'
          : 'You can record part of it.'}
      </p>
      <div className="grid grid-cols-2 gap-3">
        <TextField
          label="Amount ($)"
          inputMode="decimal"
          autoComplete="off"
          readOnly={invoice.byCard}
          {...field('amountCents')}
        />
        <SelectField label="Method" {...field('method')}>
          {OFFICE_PAYMENT_METHODS.map((method) => (
            <option key={method} value={method}>
              {capitalise(method)}
            </option>
          ))}
        </SelectField>
      </div>
      <TextField
        label="Received On"
        type="date"
        hint="Leave it empty for today. The late fee goes by this date."
        {...field('receivedOn')}
      />
      <TextField
        label="Reference (optional)"
        autoComplete="off"
        hint="A check or receipt number."
        {...field('reference')}
      />
    </FormDialog>
  );
}
