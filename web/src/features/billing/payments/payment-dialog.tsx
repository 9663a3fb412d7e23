import type { Account } from '@contract/accounts/accounts.ts';
import { accountPaymentForm, recordAccountPayment } from '@contract/billing/payments.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { hasCode } from '@/lib/api-error.ts';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { dayOrToday, typedHundredths } from '@/lib/typed-fields.ts';
import { useOnceKey } from '@/lib/use-once-key.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { DayField } from '@/ui/day-field.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { AmountField, typedAmount } from '../amount-field.tsx';
import { InvoiceChoices } from './invoice-choices.tsx';
import { MethodField } from './method-field.tsx';

const typedPayment = accountPaymentForm.extend({
  amountCents: typedAmount,
  receivedOn: dayOrToday,
});

interface PaymentDialogProps {
  accountId: string;
  payer: string;
  owedCents: number;
  /** The invoice to pay first, when the office came from one. */
  invoice?: { id: string; number: number };
  /** Otherwise, those to choose from. */
  openInvoices?: Account['openInvoices'];
  onClose: () => void;
}

export function PaymentDialog({
  accountId,
  payer,
  owedCents,
  invoice,
  openInvoices = [],
  onClose,
}: PaymentDialogProps): ReactNode {
  const form = useZodForm(typedPayment, {
    amountCents: owedCents > 0 ? typedHundredths(owedCents) : '',
    method: 'check',
    receivedOn: '',
    reference: '',
    invoiceIds: invoice ? [invoice.id] : [],
    isAnotherCheck: false,
    onceKey: useOnceKey(),
  });
  const { invoiceIds = [], isAnotherCheck } = useWatch({ control: form.form.control });

  return (
    <ChangeFormDialog
      title="Record a Payment"
      confirmLabel="Record Payment"
      showsBills={false}
      done={{ title: 'Payment Recorded' }}
      form={form}
      toChange={(body) => changeOf(recordAccountPayment, { params: { id: accountId }, body })}
      onClose={onClose}
    >
      {(field, refusal) => (
        <>
          <p className="wrap-anywhere">
            {payer} owes {owedCents > 0 ? formatMoney(owedCents) : 'nothing'}
            {invoice && ` on invoice ${invoice.number}`}.
          </p>
          <div className="grid grid-cols-2 gap-3">
            <AmountField {...field('amountCents')} />
            <MethodField {...field('method')} />
          </div>
          <div className="grid gap-x-3 gap-y-4 min-[380px]:grid-cols-2">
            <TextField
              label="Reference (optional)"
              autoComplete="off"
              hint="Check or receipt no."
              {...field('reference')}
            />
            <DayField label="Received On" hint="Empty for today." {...field('receivedOn')} />
          </div>
          {openInvoices.length > 1 && (
            <InvoiceChoices
              invoices={openInvoices}
              chosen={invoiceIds}
              onChange={(chosen) => form.form.setValue('invoiceIds', chosen)}
            />
          )}
          {(hasCode(refusal, 'same_check') || isAnotherCheck) && (
            <Checkbox label="This is another check: record it too" {...field('isAnotherCheck')} />
          )}
        </>
      )}
    </ChangeFormDialog>
  );
}
