import type { Pickup } from '@contract/pickups/pickups.ts';
import type { ReactNode } from 'react';
import { staffSession } from '@/lib/session.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { useHolds } from './api/use-holds.ts';
import { useSubscriptionPickups } from './api/use-subscription-pickups.ts';
import { HoldRow } from './hold-row.tsx';
import { PickupRow } from './pickup-row.tsx';
import { PlaceHoldButton } from './place-hold-button.tsx';
import { sortPickups } from './sort-pickups.ts';

function Part({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  if (children.length === 0) return null;
  return (
    <div className="mt-4 border-t border-sand-200 pt-3">
      <h3 className="mb-2 text-sm font-semibold text-ink-600">{title}</h3>
      <ShortList label={title.toLowerCase()} first={3}>
        {children}
      </ShortList>
    </div>
  );
}

const rowOf = (pickup: Pickup): ReactNode => (
  <PickupRow key={pickup.date} pickup={pickup} session={staffSession} />
);

interface SubscriptionPickupsCardProps {
  subscriptionId: string;
  today: string | undefined;
  /** Shown at the top of the card: the subscription's pickup days. */
  children: ReactNode;
}

export function SubscriptionPickupsCard({
  subscriptionId,
  today = '',
  children,
}: SubscriptionPickupsCardProps): ReactNode {
  const addHold = <PlaceHoldButton viewer="office" subscriptionId={subscriptionId} today={today} />;

  return (
    <Card
      title="Pickups"
      actions={
        <>
          <ButtonLink to={`/admin/subscriptions/${subscriptionId}/record`}>
            Monthly Record
          </ButtonLink>
          {addHold}
        </>
      }
    >
      {children}
      <Loaded query={useHolds('office', subscriptionId)} skeleton={<></>}>
        {(holds) => (
          <Part title="Holds">
            {holds.map((hold) => (
              <HoldRow key={hold.id} hold={hold} viewer="office" />
            ))}
          </Part>
        )}
      </Loaded>
      <Loaded query={useSubscriptionPickups(subscriptionId)}>
        {(pickups) => {
          const { coming, past } = sortPickups(pickups, today);
          return (
            <>
              <Part title="Coming pickups">{coming.map(rowOf)}</Part>
              <Part title="Past pickups">{past.map(rowOf)}</Part>
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
