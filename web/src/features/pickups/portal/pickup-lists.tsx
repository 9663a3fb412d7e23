import type { Pickup } from '@contract/pickups/pickups.ts';
import { formatDate } from '@domain/format-date.ts';
import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { customerSession } from '@/lib/session.ts';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { useOwnPickups } from '../api/use-own-pickups.ts';
import { PickupRow } from '../pickup-row.tsx';
import { sortPickups } from '../sort-pickups.ts';

interface PickupListProps {
  subscriptionId: string;
  today: IslandDate;
}

interface ListProps {
  pickups: Pickup[];
  today: IslandDate;
  label: string;
  empty: string;
}

function List({ pickups, today, label, empty }: ListProps): ReactNode {
  const newYear = `${today.slice(0, 4)}-01-01`;
  if (pickups.length === 0) return <EmptyState>{empty}</EmptyState>;
  return (
    <ShortList label={label} first={4}>
      {pickups.map((pickup) => (
        <PickupRow
          key={pickup.date}
          pickup={pickup}
          session={customerSession}
          title={formatDate(pickup.date, pickup.date < newYear ? 'long' : 'day')}
          badge={pickup.status === 'scheduled' ? false : undefined}
        />
      ))}
    </ShortList>
  );
}

export function ComingPickupsCard({ subscriptionId, today }: PickupListProps): ReactNode {
  return (
    <Card title="Coming Pickups">
      <Loaded query={useOwnPickups(subscriptionId)}>
        {(pickups) => (
          <List
            pickups={sortPickups(pickups, today).coming}
            today={today}
            label="coming pickups"
            empty="None in the next eight weeks."
          />
        )}
      </Loaded>
    </Card>
  );
}

interface PastPickupsCardProps extends PickupListProps {
  /** Draws the card's buttons. `lastDue` is the last day on which the truck was due. */
  actions: (lastDue: IslandDate | undefined) => ReactNode;
}

export function PastPickupsCard({
  subscriptionId,
  today,
  actions,
}: PastPickupsCardProps): ReactNode {
  const query = useOwnPickups(subscriptionId);
  const lastDue = query.data?.findLast(({ date, status }) => date <= today && status !== 'skipped');
  return (
    <Card title="Past Pickups" actions={actions(lastDue?.date)}>
      <Loaded query={query}>
        {(pickups) => (
          <List
            pickups={sortPickups(pickups, today).past}
            today={today}
            label="past pickups"
            empty="No pickups yet."
          />
        )}
      </Loaded>
    </Card>
  );
}
