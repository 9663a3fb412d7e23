import { holdForm, placeHold, placeOwnHold } from '@contract/billing/holds.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import { useZodForm } from '@/lib/form.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { ChangeFormDialog } from '@/ui/change-form-dialog.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { TextField } from '@/ui/text-field.tsx';

interface PlaceHoldProps {
  viewer: Viewer;
  subscriptionId: string;
  today: string;
}

function HoldDialog({
  viewer,
  subscriptionId,
  today,
  onClose,
}: PlaceHoldProps & { onClose: () => void }): ReactNode {
  return (
    <ChangeFormDialog
      title="Place a Hold"
      confirmLabel="Place Hold"
      done={{ title: 'Hold Placed', description: 'Pickups start again by themselves.' }}
      form={useZodForm(holdForm, { from: '', to: '' })}
      toChange={(days) =>
        viewer === 'office'
          ? changeOf(placeHold, { params: { id: subscriptionId }, body: days })
          : changeOf(placeOwnHold, { body: { ...days, subscriptionId } })
      }
      onClose={onClose}
    >
      {(field) => (
        <>
          <p>
            Pickups stop on these days and start again by themselves. A calendar month that lies
            wholly inside the hold is not billed.
          </p>
          <div className="grid gap-3 min-[380px]:grid-cols-2">
            <TextField label="First day" type="date" min={today} {...field('from')} />
            <TextField label="Last day" type="date" min={today} {...field('to')} />
          </div>
        </>
      )}
    </ChangeFormDialog>
  );
}

export function PlaceHoldButton(props: PlaceHoldProps): ReactNode {
  return (
    <DialogButton label="Place a Hold">
      {(close) => <HoldDialog {...props} onClose={close} />}
    </DialogButton>
  );
}
