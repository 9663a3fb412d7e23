import type { Invoice, Payment } from '@contract/billing/invoices.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useRemovePayment } from './api/use-remove-payment.ts';
import { useVoidInvoice } from './api/use-void-invoice.ts';

function PaymentRow({ payment }: { payment: Payment }): ReactNode {
  const remove = useRemovePayment(payment.id);
  const amount = formatMoney(payment.amountCents);
  return (
    <Row
      title={`${amount} received ${formatDate(payment.receivedOn, 'short')}`}
      detail="For a slip, or a check that bounced."
    >
      <ConfirmButton
        label="Remove Payment"
        title="Remove this payment?"
        variant="quietDanger"
        danger
        action={remove}
      >
        The customer will owe {amount} on this invoice again. If that makes it late, the late fee
        falls and they are mailed.
      </ConfirmButton>
    </Row>
  );
}

export function Corrections({ invoice }: { invoice: Invoice }): ReactNode {
  const voidInvoice = useVoidInvoice(invoice.id);
  const removable = invoice.byCard ? [] : invoice.payments;
  const voidable = invoice.status === 'open' && invoice.payments.length === 0;
  if (removable.length === 0 && !voidable) return null;

  return (
    <Card title="Corrections" className="print:hidden">
      <Rows>
        {removable.map((payment) => (
          <PaymentRow key={payment.id} payment={payment} />
        ))}
        {voidable && (
          <Row title="Forgive this invoice" detail="It stays in the records, marked void.">
            <ConfirmButton
              label="Void Invoice"
              title="Void this invoice?"
              variant="quietDanger"
              danger
              action={voidInvoice}
            >
              Nothing will be owed on it, and this cannot be undone. Its one-off charges and credits
              move to the next invoice.
            </ConfirmButton>
          </Row>
        )}
      </Rows>
    </Card>
  );
}
