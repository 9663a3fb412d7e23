import {
  getOwnSubscription,
  type CustomerSubscription,
} from '@contract/subscriptions/subscriptions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOwnSubscription(
  subscriptionId: string | undefined,
  enabled: boolean,
): UseQueryResult<CustomerSubscription> {
  return useQuery({
    queryKey: [getOwnSubscription.path, subscriptionId],
    queryFn: () => call(getOwnSubscription, { query: { subscriptionId } }),
    enabled,
  });
}
