import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import type { ReactNode } from 'react';
import { useOwnPickups } from '@/features/pickups/api/use-own-pickups.ts';
import { customerSession } from '@/lib/session.ts';
import { RecordSheet } from '../record-sheet.tsx';
import { NoProperty } from './no-property.tsx';
import { usePlace } from './use-place.ts';

function OwnRecord({ property }: { property: CustomerSubscription }): ReactNode {
  return (
    <RecordSheet
      address={property.address}
      pickups={useOwnPickups(property.id)}
      session={customerSession}
    />
  );
}

export function RecordPage(): ReactNode {
  const { property } = usePlace();
  return property ? <OwnRecord property={property} /> : <NoProperty />;
}
