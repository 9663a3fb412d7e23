import type { IslandDate } from '@domain/island-date.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Rows } from '@/ui/rows.tsx';
import { useHolds } from '../api/use-holds.ts';
import { HoldRow } from '../hold-row.tsx';
import { PlaceHoldButton } from '../place-hold-button.tsx';

export function HoldsCard({
  subscriptionId,
  today,
}: {
  subscriptionId: string;
  today: IslandDate;
}): ReactNode {
  const add = <PlaceHoldButton viewer="customer" subscriptionId={subscriptionId} today={today} />;

  return (
    <Card title="Going Away?" actions={add}>
      <Loaded query={useHolds('customer', subscriptionId)}>
        {(holds) =>
          holds.length === 0 ? (
            <p className="text-sm text-ink-600">
              Put pickups on hold between two dates. Whole months away are not billed.
            </p>
          ) : (
            <Rows label="Holds">
              {holds.map((hold) => (
                <HoldRow key={hold.id} hold={hold} viewer="customer" />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
