import type { Invoice } from '@contract/billing/invoices.ts';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { buttonStyle } from '@/ui/button-style.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { PaymentDialog } from '../payments/payment-dialog.tsx';

/** The office records a payment. A customer pays on Stripe's page, where the invoice has one. */
export function PayButton({ viewer, invoice }: { viewer: Viewer; invoice: Invoice }): ReactNode {
  if (invoice.status !== 'open') return null;
  if (viewer === 'office') {
    return (
      <DialogButton label="Record Payment" needs="payments">
        {(close) => (
          <PaymentDialog
            accountId={invoice.accountId}
            payer={invoice.billTo.name}
            owedCents={invoice.balanceCents}
            invoice={invoice}
            onClose={close}
          />
        )}
      </DialogButton>
    );
  }
  return (
    invoice.payUrl && (
      <a href={invoice.payUrl} className={buttonStyle({ size: 'sm' })}>
        Pay Now
      </a>
    )
  );
}
