import type { Pickup, PickupStatus } from '@contract/pickups/pickups.ts';
import { formatDate } from '@domain/format-date.ts';
import { Camera } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import type { Authoriser } from '@/lib/session.ts';
import { Badge, type Tone } from '@/ui/badge.tsx';
import { DialogButton } from '@/ui/dialog-button.tsx';
import { Dialog } from '@/ui/dialog.tsx';
import { Row } from '@/ui/rows.tsx';
import { describePickup } from './describe-pickup.ts';
import { PickupPhoto } from './pickup-photo.tsx';

const TONES: Record<PickupStatus, Tone> = {
  scheduled: 'blue',
  collected: 'green',
  missed: 'red',
  skipped: 'grey',
};

interface PickupRowProps {
  pickup: Pickup;
  /** Whose token fetches the photo. */
  session: Authoriser;
  /** The date, unless given. */
  title?: ReactNode;
  /** In place of the status. */
  badge?: ReactNode;
  /** Buttons at the row's end. */
  children?: ReactNode;
}

export function PickupRow({ pickup, session, title, badge, children }: PickupRowProps): ReactNode {
  const { subscriptionId, date, photoId, status } = pickup;
  const day = formatDate(date, 'day');

  return (
    <Row title={title ?? day} detail={describePickup(pickup)}>
      {photoId && (
        <DialogButton
          variant="quiet"
          label={
            <>
              <Camera /> Photo
            </>
          }
        >
          {(close) => (
            <Dialog title={day} onClose={close}>
              <PickupPhoto session={session} photo={{ subscriptionId, date, photoId }} />
            </Dialog>
          )}
        </DialogButton>
      )}
      {badge ?? <Badge tone={TONES[status]}>{capitalise(status)}</Badge>}
      {children}
    </Row>
  );
}
