import { voidInvoice } from '@contract/billing/invoices.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { ChangeDialog } from '@/ui/change-dialog.tsx';

export function VoidDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  return (
    <ChangeDialog
      title="Void this invoice?"
      confirmLabel="Void Invoice"
      danger
      done={{ title: 'Invoice Voided' }}
      change={changeOf(voidInvoice, { params: { id } })}
      onClose={onClose}
    >
      <p>Nothing will be owed on it, and this cannot be undone.</p>
    </ChangeDialog>
  );
}
