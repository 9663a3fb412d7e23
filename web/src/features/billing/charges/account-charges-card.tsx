import type { OwnAccount } from '@contract/accounts/accounts.ts';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { Card } from '@/ui/card.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { ChargeRow } from './charge-row.tsx';

export function AccountChargesCard({
  viewer,
  account,
}: {
  viewer: Viewer;
  account: OwnAccount;
}): ReactNode {
  const { waitingCharges, properties, nextStatement } = account;
  if (waitingCharges.length === 0) return null;

  const addressOf = (id: string): string | undefined =>
    properties.find(({ subscriptionId }) => subscriptionId === id)?.address;
  return (
    <Card title="Waiting Charges" description="Not in the balance until a statement carries them.">
      <ShortList label="waiting charges" first={5}>
        {waitingCharges.map((charge) => (
          <ChargeRow
            key={charge.id}
            viewer={viewer}
            charge={charge}
            hasNextInvoice={nextStatement !== null}
            address={properties.length > 1 ? addressOf(charge.subscriptionId) : undefined}
          />
        ))}
      </ShortList>
    </Card>
  );
}
