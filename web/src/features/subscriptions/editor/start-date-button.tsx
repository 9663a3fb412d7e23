import { changeStartDate } from '@contract/subscriptions/customers.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import { formatDate } from '@domain/format-date.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { SharedChangeDialog } from '@/ui/shared-change-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';

interface StartDateButtonProps {
  subscription: Subscription;
  reload: UseQueryResult<Subscription>['refetch'];
}

export function StartDateButton({ subscription, reload }: StartDateButtonProps): ReactNode {
  if (subscription.billingMethod === 'card' || subscription.status === 'cancelled') return null;
  return (
    <DialogButton label="Change Start Date" needs="customers">
      {(close) => (
        <SharedChangeDialog
          title="Change Start Date"
          done={{ title: 'Start Date Updated' }}
          stored={subscription}
          schema={changeStartDate.body}
          toFields={({ startDate }) => ({ startDate, previousStartDate: startDate })}
          describe={({ startDate }) => ({ 'Start date': formatDate(startDate) })}
          toChange={(body) => changeOf(changeStartDate, { params: { id: subscription.id }, body })}
          reload={reload}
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
