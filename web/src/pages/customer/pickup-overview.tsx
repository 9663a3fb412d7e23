import type { ReactNode } from 'react';
import { NextPickupCard } from '@/features/pickups/portal/next-pickup-card.tsx';
import { OfferNotice } from '@/features/requests/offer-notice.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useProperty } from './use-property.ts';

/**
 * The top of the dashboard. If today's date fails to load, the dashboard's contact card offers the
 * retry.
 */
export function PickupOverview(): ReactNode {
  const subscription = useProperty();
  const site = useSite();
  if (!site.data) return site.isPending && <Skeleton className="h-40" />;

  return (
    <>
      <NextPickupCard subscription={subscription} today={site.data.today}>
        <ButtonLink to="/customer/pickups">All Pickups</ButtonLink>
        <ButtonLink to="/customer/requests">Make a Request</ButtonLink>
      </NextPickupCard>
      <OfferNotice subscriptionId={subscription.id} />
    </>
  );
}
