import type { Pickup } from '@contract/pickups/pickups.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { staffSession } from '@/lib/session.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { PickupRow } from '../pickup-row.tsx';
import { RecordDialog } from './record-dialog.tsx';

interface StopRowProps {
  stop: Pickup & { name: string; address: string };
  today: string;
  /** Follows the customer's name. */
  contact?: ReactNode;
  badge?: ReactNode;
}

export function StopRow({ stop, today, contact, badge }: StopRowProps): ReactNode {
  const title = (
    <>
      {stop.address}
      <span className="flex flex-wrap gap-x-3 text-sm *:py-0.5">
        <Link to={`/admin/subscriptions/${stop.subscriptionId}`} className={LINK_STYLE}>
          {stop.name}
        </Link>
        {contact}
      </span>
    </>
  );

  return (
    <PickupRow pickup={stop} session={staffSession} title={title} badge={badge}>
      {stop.date <= today && (
        <DialogButton label="Mark" aria-label={`Mark ${stop.address}`}>
          {(close) => <RecordDialog stop={stop} onClose={close} />}
        </DialogButton>
      )}
    </PickupRow>
  );
}
