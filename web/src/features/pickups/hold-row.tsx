import type { Hold } from '@contract/billing/holds.ts';
import { formatDate } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { ConfirmButton } from '@/ui/confirm-button.tsx';
import { Row } from '@/ui/rows.tsx';
import { useEndHold } from './api/use-end-hold.ts';

export function HoldRow({ hold, viewer }: { hold: Hold; viewer: Viewer }): ReactNode {
  const end = useEndHold(viewer, hold.id);
  const days = `${formatDate(hold.from, 'short')} to ${formatDate(hold.to, 'short')}`;

  return (
    <Row title={days}>
      <ConfirmButton label="End Hold" variant="quiet" title="End this hold?" action={end}>
        Pickups come back on what is left of {days}. If that is in a month that was not billed, the
        rest of the month is charged.
      </ConfirmButton>
    </Row>
  );
}
