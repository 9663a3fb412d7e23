import { billByInvoice } from '@contract/billing/billing.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { ChangeButton } from '@/ui/change-button.tsx';

/** It applies to the whole account, which any of its subscriptions can name. */
export function BillByInvoiceButton({ subscriptionId }: { subscriptionId: string }): ReactNode {
  return (
    <ChangeButton
      label="Bill by Invoice"
      needs="customers"
      title="Stop charging the card?"
      done={{ title: 'Now Billed by Invoice' }}
      change={changeOf(billByInvoice, { params: { id: subscriptionId } })}
    >
      <p>
        This goes for the whole account, and you record what they pay. They can move back to a card
        from the portal.
      </p>
    </ChangeButton>
  );
}
