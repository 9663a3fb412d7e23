import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Callout } from '@/ui/callout.tsx';
import { portalLink } from './portal-link.ts';
import { usePlace } from './use-place.ts';

export function NoProperty(): ReactNode {
  const portal = usePlace();
  const [params] = useSearchParams();
  const title = params.get('subscriptionId')
    ? 'That property is not one of yours, or no longer is'
    : 'No property is on this account';
  if (portal.properties.length > 0) {
    return (
      <Callout tone="warning" title={title}>
        Choose a property above.
      </Callout>
    );
  }
  const add = <ButtonLink to={portalLink('add-property', portal)}>Add a Property</ButtonLink>;
  return (
    <Callout title={title} action={add}>
      {portal.account && 'Your statements and payments stay under Billing.'}
    </Callout>
  );
}
