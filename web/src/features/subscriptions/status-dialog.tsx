import {
  deleteSubscription,
  updateStatus,
  type SettableStatus,
} from '@contract/billing/billing.ts';
import { LEAVING_REASONS, type LeavingReason } from '@contract/billing/leaving.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import { useState, type ReactNode } from 'react';
import { messageOf } from '@/lib/api-error.ts';
import { changeOf, type Change } from '@/lib/change.ts';
import { toastFailure } from '@/lib/toast.ts';
import { ChangeDialog } from '@/ui/change-dialog.tsx';
import { LeavingField } from '@/ui/leaving-field.tsx';

export type StatusChange = SettableStatus | 'deleted';

const WORDING: Record<StatusChange, { title: string; confirmLabel: string }> = {
  active: { title: 'Make this subscription active?', confirmLabel: 'Make Active' },
  paused: { title: 'Pause this subscription?', confirmLabel: 'Pause' },
  cancelled: { title: 'Cancel this subscription?', confirmLabel: 'Cancel Subscription' },
  deleted: { title: 'Are you sure you want to delete this subscription?', confirmLabel: 'Delete' },
};

const UPDATING = { done: 'Subscription Updated', failed: 'Update Failed', verb: 'update' };
const DELETING = { done: 'Subscription Deleted', failed: 'Delete Failed', verb: 'delete' };

function toChange(id: string, status: StatusChange, reason?: LeavingReason): Change {
  return status === 'deleted'
    ? { ...changeOf(deleteSubscription, { params: { id } }), removes: id }
    : changeOf(updateStatus, { params: { id }, body: { status, reason } });
}

interface StatusDialogProps {
  subscription: Subscription;
  change: StatusChange;
  onDeleted?: () => void;
  onClose: () => void;
}

export function StatusDialog({
  subscription: { id, firstName, lastName, address },
  change,
  onDeleted,
  onClose,
}: StatusDialogProps): ReactNode {
  const { done, failed, verb } = change === 'deleted' ? DELETING : UPDATING;
  const [reason, setReason] = useState<LeavingReason>();

  function giveUp(error: unknown): void {
    const apology = `Failed to ${verb} the subscription. Please try again.`;
    toastFailure(failed, `${apology} ${messageOf(error, '')}`.trim());
    onClose();
  }

  return (
    <ChangeDialog
      {...WORDING[change]}
      danger={change === 'cancelled' || change === 'deleted'}
      done={{ title: done }}
      change={toChange(id, change, reason)}
      onDone={change === 'deleted' ? onDeleted : undefined}
      onRefused={giveUp}
      onClose={onClose}
    >
      <p className="wrap-anywhere">
        <strong>
          {firstName} {lastName}
        </strong>
        , {address}
      </p>
      {change === 'cancelled' && (
        <LeavingField
          viewer="office"
          onChange={({ target }) =>
            setReason(LEAVING_REASONS.find((each) => each === target.value))
          }
        />
      )}
    </ChangeDialog>
  );
}
