import { endHold, endOwnHold, type ComingHold } from '@contract/billing/holds.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { changeOf } from '@/lib/change.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { ChangeButton } from '@/ui/change-button.tsx';
import { Row } from '@/ui/rows.tsx';

interface HoldRowProps {
  hold: ComingHold;
  viewer: Viewer;
  canEnd?: boolean;
}

export function HoldRow({ hold, viewer, canEnd = true }: HoldRowProps): ReactNode {
  const days = `${formatDate(hold.from, 'short')} to ${formatDate(hold.to, 'short')}`;
  return (
    <Row
      title={days}
      detail={hold.resumesOn && `Pickups resume ${formatDate(hold.resumesOn, 'day')}`}
    >
      {canEnd && (
        <ChangeButton
          label="End Hold"
          variant="quiet"
          title="End this hold?"
          done={{ title: 'Hold Ended' }}
          change={changeOf(viewer === 'office' ? endHold : endOwnHold, { params: { id: hold.id } })}
        >
          <p>Pickups come back on what is left of {days}.</p>
        </ChangeButton>
      )}
    </Row>
  );
}
