import type { CustomerSubscription } from '@contract/subscriptions/subscriptions.ts';
import { useOutletContext } from 'react-router-dom';

/** The subscription that the portal is showing. */
export function useProperty(): CustomerSubscription {
  return useOutletContext<CustomerSubscription>();
}
