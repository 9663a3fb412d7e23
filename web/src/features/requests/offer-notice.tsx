import { REQUEST_NAMES } from '@domain/request-kinds.ts';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { useOwnRequests } from './api/use-own-requests.ts';

export function OfferNotice({ subscriptionId }: { subscriptionId: string }): ReactNode {
  const first = useOwnRequests(subscriptionId).data?.rows[0];
  if (first?.status !== 'offered' || first.hidesPrice) return null;
  const link = (
    <ButtonLink to={`/customer/requests?subscriptionId=${subscriptionId}`} variant="primary">
      See the Offer
    </ButtonLink>
  );
  return (
    <Callout action={link}>
      We have a day and a price for your {REQUEST_NAMES[first.kind].toLowerCase()}.
    </Callout>
  );
}
