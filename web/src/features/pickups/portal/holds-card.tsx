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
  canChange,
}: {
  subscriptionId: string;
  today: IslandDate;
  /** A hold changes the bill, so it is for the account's billing contacts. */
  canChange: boolean;
}): ReactNode {
  const add = canChange && (
    <PlaceHoldButton viewer="customer" subscriptionId={subscriptionId} today={today} />
  );

  return (
    <Card title="Going Away?" actions={add}>
      <Loaded query={useHolds('customer', subscriptionId)}>
        {(holds) =>
          holds.length === 0 ? (
            <p className="text-sm text-ink-600">
              {canChange
                ? 'Put pickups on hold between two dates. Whole months away are not billed.'
                : 'To put pickups on hold, ask whoever pays for this property.'}
            </p>
          ) : (
            <Rows label="Holds">
              {holds.map((hold) => (
                <HoldRow key={hold.id} hold={hold} viewer="customer" canEnd={canChange} />
              ))}
            </Rows>
          )
        }
      </Loaded>
    </Card>
  );
}
