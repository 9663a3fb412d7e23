import {
  listOwnSubscriptions,
  type CustomerSubscription,
} from '@contract/subscriptions/subscriptions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useProperties(): UseQueryResult<CustomerSubscription[]> {
  return useQuery({
    queryKey: [listOwnSubscriptions.path],
    queryFn: () => call(listOwnSubscriptions),
  });
}
