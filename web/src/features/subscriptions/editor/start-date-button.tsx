import { changeStartDate } from '@contract/subscriptions/customers.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { SharedChangeDialog } from '@/ui/shared-change-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';

export function StartDateButton({ subscription }: { subscription: Subscription }): ReactNode {
  const { startDate } = subscription;
  if (subscription.billingMethod === 'card' || subscription.status === 'cancelled') return null;
  return (
    <DialogButton label="Change Start Date" needs="customers">
      {(close) => (
        <SharedChangeDialog
          title="Change Start Date"
          done={{ title: 'Start Date Updated' }}
          schema={changeStartDate.body}
          stored={{ startDate, previousStartDate: startDate }}
          toChange={(body) => changeOf(changeStartDate, { params: { id: subscription.id }, body })}
          onClose={close}
        >
          {(field) => (
            <TextField
              label="Start Date"
              type="date"
              hint="If service has not begun, the first pickup moves too. Tell the customer yourself."
              {...field('startDate')}
            />
          )}
        </SharedChangeDialog>
      )}
    </DialogButton>
  );
}
