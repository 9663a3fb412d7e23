import type { Board, Exception } from '@contract/pickups/board.ts';
import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { PhoneLink } from '@/ui/contact-links.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Rows } from '@/ui/rows.tsx';
import { ChargeBagsButton } from './charge-bags-button.tsx';
import { describeException } from './describe-exception.ts';
import { StopRow } from './stop-row.tsx';

const PROBLEMS: Record<Exception['problem'], { label: string; tone: Tone }> = {
  clash: { label: 'Marks differ', tone: 'red' },
  unseen_booking: { label: 'Booking not seen', tone: 'red' },
  sent_back: { label: 'Sent back', tone: 'yellow' },
  not_collected: { label: 'Not collected', tone: 'red' },
  unrecorded: { label: 'Never marked', tone: 'red' },
  no_area: { label: 'No area', tone: 'yellow' },
  suspended: { label: 'Suspended', tone: 'grey' },
  extra_bags: { label: 'Extra bags', tone: 'blue' },
};

export function ExceptionsCard({ board: { exceptions, today } }: { board: Board }): ReactNode {
  return (
    <Card title="Exceptions" actions={exceptions.length > 0 && <Badge>{exceptions.length}</Badge>}>
      {exceptions.length === 0 ? (
        <EmptyState>Nothing needs your attention.</EmptyState>
      ) : (
        <Rows>
          {exceptions.map((stop) => (
            <StopRow
              key={stop.subscriptionId}
              stop={stop}
              today={today}
              contact={stop.phone && <PhoneLink phone={stop.phone} />}
              badge={
                <Badge tone={PROBLEMS[stop.problem].tone}>{PROBLEMS[stop.problem].label}</Badge>
              }
              remark={describeException(stop)}
            >
              <ChargeBagsButton stop={stop} />
            </StopRow>
          ))}
        </Rows>
      )}
    </Card>
  );
}
