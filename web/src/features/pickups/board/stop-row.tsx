import type { DispatchedPickup } from '@contract/driver/driver.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { staffSession } from '@/lib/session.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { PickupRow } from '../pickup-row.tsx';
import { RecordDialog } from './record-dialog.tsx';
import { SendBackButton } from './send-back-button.tsx';

interface StopRowProps {
  stop: DispatchedPickup & { name: string; address: string };
  today: string;
  /** Follows the customer's name. */
  contact?: ReactNode;
  badge?: ReactNode;
  /** Its place in the driving order. */
  number?: number;
  remark?: string;
  /** More buttons. */
  children?: ReactNode;
}

export function StopRow({
  stop,
  today,
  contact,
  badge,
  number,
  remark,
  children,
}: StopRowProps): ReactNode {
  const title = (
    <>
      {number && <span className="mr-2 text-ink-600 tabular-nums">{number}.</span>}
      {stop.address}
      <span className="flex flex-wrap gap-x-3 text-sm *:py-0.5">
        <Link to={`/admin/subscriptions/${stop.subscriptionId}`} className={LINK_STYLE}>
          {stop.name}
        </Link>
        {contact}
      </span>
      {remark && <span className="block text-sm font-normal text-ink-800">{remark}</span>}
    </>
  );

  return (
    <PickupRow pickup={stop} session={staffSession} title={title} badge={badge}>
      {children}
      {stop.date === today && stop.recordedAt && <SendBackButton stop={stop} />}
      {stop.date <= today && (
        <DialogButton label="Mark" aria-label={`Mark ${stop.address}`}>
          {(close) => <RecordDialog stop={stop} onClose={close} />}
        </DialogButton>
      )}
    </PickupRow>
  );
}
