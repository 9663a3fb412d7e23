import {
  getOwnSubscription,
  type CustomerSubscription,
} from '@contract/subscriptions/subscriptions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

export function ownSubscriptionRead(subscriptionId: string): Read<CustomerSubscription> {
  return {
    queryKey: [getOwnSubscription.path, subscriptionId],
    queryFn: () => call(getOwnSubscription, { query: { subscriptionId } }),
  };
}

export function useOwnSubscription(subscriptionId: string): UseQueryResult<CustomerSubscription> {
  return useQuery(ownSubscriptionRead(subscriptionId));
}
