import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { Callout } from '@/ui/callout.tsx';
import { ConfirmDialog } from '@/ui/confirm-dialog.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useDeleteSubscription } from './api/use-delete-subscription.ts';
import { useStatusPreview, type Change } from './api/use-status-preview.ts';
import { useUpdateStatus } from './api/use-update-status.ts';

const WORDING: Record<Change, { title: string; confirmLabel: string }> = {
  active: { title: 'Make this subscription active?', confirmLabel: 'Make Active' },
  paused: { title: 'Pause this subscription?', confirmLabel: 'Pause' },
  cancelled: { title: 'Cancel this subscription?', confirmLabel: 'Cancel Subscription' },
  deleted: { title: 'Are you sure you want to delete this subscription?', confirmLabel: 'Delete' },
};

interface StatusDialogProps {
  subscription: Subscription;
  change: Change;
  onDeleted?: () => void;
  onClose: () => void;
}

/** Says what a change will do to billing before it is made. */
export function StatusDialog({
  subscription,
  change,
  onDeleted,
  onClose,
}: StatusDialogProps): ReactNode {
  const { id, firstName, lastName, address } = subscription;
  const preview = useStatusPreview(id, change);
  const update = useUpdateStatus(id);
  const remove = useDeleteSubscription(id);

  function confirm(): void {
    if (change === 'deleted')
      remove.mutate(undefined, { onSuccess: onDeleted, onSettled: onClose });
    else update.mutate(change, { onSettled: onClose });
  }

  return (
    <ConfirmDialog
      {...WORDING[change]}
      cancelLabel="Go Back"
      danger={change === 'cancelled' || change === 'deleted'}
      disabled={!preview.data}
      busy={update.isPending || remove.isPending}
      onConfirm={confirm}
      onClose={onClose}
    >
      <p className="wrap-anywhere">
        <strong>
          {firstName} {lastName}
        </strong>
        , {address}
      </p>
      <div aria-live="polite">
        <Loaded query={preview}>
          {({ message, chargeNowCents }) => (
            <Callout
              tone={chargeNowCents > 0 ? 'warning' : 'info'}
              title="What this does to billing"
            >
              {message}
            </Callout>
          )}
        </Loaded>
      </div>
    </ConfirmDialog>
  );
}
