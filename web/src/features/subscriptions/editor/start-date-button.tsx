import { changeStartDate } from '@contract/subscriptions/customers.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import { formatDate } from '@domain/format-date.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { SharedEditDialog } from '@/ui/shared-edit-dialog.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useChangeStartDate } from './api/use-change-start-date.ts';

interface StartDateButtonProps {
  subscription: Subscription;
  reload: UseQueryResult<Subscription>['refetch'];
}

export function StartDateButton({ subscription, reload }: StartDateButtonProps): ReactNode {
  const change = useChangeStartDate(subscription.id);
  if (subscription.billingMethod === 'card' || subscription.status === 'cancelled') return null;
  return (
    <DialogButton label="Change Start Date">
      {(close) => (
        <SharedEditDialog
          title="Change Start Date"
          stored={subscription}
          schema={changeStartDate.body}
          toFields={({ startDate }) => ({ startDate, previousStartDate: startDate })}
          describe={({ startDate }) => ({ 'Start date': formatDate(startDate) })}
          save={change.mutateAsync}
          reload={reload}
          onClose={close}
        >
          {({ field }) => (
            <TextField
              label="Start Date"
              type="date"
              hint="If service has not begun, the first pickup and invoice move too, and a start in this month can be invoiced at once. Tell the customer yourself."
              {...field('startDate')}
            />
          )}
        </SharedEditDialog>
      )}
    </DialogButton>
  );
}
