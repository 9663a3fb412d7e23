import {
  getOwnSubscription,
  type CustomerSubscription,
} from '@contract/subscriptions/subscriptions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';

export function ownSubscriptionRead(subscriptionId: string): CallRead<CustomerSubscription> {
  return readOf(getOwnSubscription, { query: { subscriptionId } });
}

export function useOwnSubscription(subscriptionId: string): UseQueryResult<CustomerSubscription> {
  return useQuery(ownSubscriptionRead(subscriptionId));
}
