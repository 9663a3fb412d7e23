import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { useSubscriptionPickups } from '@/features/pickups/api/use-subscription-pickups.ts';
import { useSubscription } from '@/features/subscriptions/api/use-subscription.ts';
import { staffSession } from '@/lib/session.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { RecordSheet } from '../record-sheet.tsx';

export function RecordPage(): ReactNode {
  const { id = '' } = useParams();
  const pickups = useSubscriptionPickups(id);
  return (
    <>
      <BackLink to={`/admin/subscriptions/${id}`}>Subscription</BackLink>
      <Loaded query={useSubscription(id)}>
        {({ address }) => (
          <RecordSheet address={address} pickups={pickups} session={staffSession} />
        )}
      </Loaded>
    </>
  );
}
