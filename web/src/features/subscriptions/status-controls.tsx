import { SETTABLE_STATUSES } from '@contract/billing/billing.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import { useState, type ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { useMay } from '@/lib/use-may.ts';
import { Button } from '@/ui/button.tsx';
import { SelectField } from '@/ui/select-field.tsx';
import { StatusDialog, type StatusChange } from './status-dialog.tsx';

interface StatusControlsProps {
  subscription: Subscription;
  onDeleted?: () => void;
}

export function StatusControls({ subscription, onDeleted }: StatusControlsProps): ReactNode {
  const [change, setChange] = useState<StatusChange>();
  if (!useMay()('customers')) return null;

  return (
    <div className="flex items-center gap-1">
      <SelectField
        label="Status"
        hideLabel
        className="w-34"
        value={subscription.status}
        onChange={({ target }) =>
          setChange(SETTABLE_STATUSES.find((status) => status === target.value))
        }
      >
        {subscription.status === 'pending' && (
          <option value="pending" disabled>
            Pending
          </option>
        )}
        {SETTABLE_STATUSES.map((status) => (
          <option key={status} value={status}>
            {capitalise(status)}
          </option>
        ))}
      </SelectField>
      <Button variant="quietDanger" size="sm" onClick={() => setChange('deleted')}>
        Delete
      </Button>
      {change && (
        <StatusDialog
          subscription={subscription}
          change={change}
          onDeleted={onDeleted}
          onClose={() => setChange(undefined)}
        />
      )}
    </div>
  );
}
