import type { Invoice, Payment } from '@contract/billing/invoices.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { WaiveButton } from '../charges/charge-row.tsx';
import { ReverseDialog } from '../payments/reverse-dialog.tsx';
import { VoidDialog } from './void-dialog.tsx';

function PaymentRow({ payment }: { payment: Payment }): ReactNode {
  const description = `${formatMoney(payment.amountCents)} received ${formatDate(payment.receivedOn, 'short')}`;
  return (
    <Row title={description} detail="For a slip, or a check that bounced.">
      <DialogButton label="Reverse Payment" variant="quietDanger">
        {(close) => (
          <ReverseDialog
            paymentId={payment.id}
            description={`${description} for this invoice`}
            onClose={close}
          />
        )}
      </DialogButton>
    </Row>
  );
}

export function Corrections({ invoice }: { invoice: Invoice }): ReactNode {
  const reversible = invoice.payments.filter(({ method }) => method !== 'card');
  const voidable = invoice.status === 'open' && invoice.payments.length === 0;
  if (reversible.length + invoice.waivable.length === 0 && !voidable) return null;

  return (
    <Card title="Corrections" className="print:hidden">
      <Rows>
        {reversible.map((payment) => (
          <PaymentRow key={payment.id} payment={payment} />
        ))}
        {invoice.waivable.map((charge) => (
          <Row key={charge.id} title={charge.description} detail={formatMoney(charge.amountCents)}>
            <WaiveButton charge={charge} />
          </Row>
        ))}
        {voidable && (
          <Row title="Void this invoice" detail="It stays in the records, marked void.">
            <DialogButton label="Void Invoice" variant="quietDanger">
              {(close) => <VoidDialog id={invoice.id} onClose={close} />}
            </DialogButton>
          </Row>
        )}
      </Rows>
    </Card>
  );
}
