import { reversePayment } from '@contract/billing/payments.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { Checkbox } from '@/ui/checkbox.tsx';
import { FieldGroup } from '@/ui/field-group.tsx';

interface ReverseDialogProps {
  paymentId: string;
  /** Which payment it is, in words. */
  description: string;
  onClose: () => void;
}

export function ReverseDialog({ paymentId, description, onClose }: ReverseDialogProps): ReactNode {
  return (
    <ChangeFormDialog
      title="Reverse this payment?"
      confirmLabel="Reverse Payment"
      cancelLabel="Go Back"
      danger
      showsBills={false}
      done={{ title: 'Payment Reversed' }}
      form={useZodForm(reversePayment.body, { reason: 'slip' })}
      toChange={(body) => changeOf(reversePayment, { params: { id: paymentId }, body })}
      onClose={onClose}
    >
      {(field) => (
        <>
          <p className="wrap-anywhere">
            {description}. The whole payment is taken back as of today, and stays in the records.
          </p>
          <FieldGroup label="Why">
            <Checkbox type="radio" label="Recorded by mistake" value="slip" {...field('reason')} />
            <Checkbox type="radio" label="The check bounced" value="bounced" {...field('reason')} />
          </FieldGroup>
        </>
      )}
    </ChangeFormDialog>
  );
}
