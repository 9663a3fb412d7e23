import { countUninvited } from '@contract/subscriptions/customers.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useUninvited(subscriptionId?: string): UseQueryResult<{ uninvited: number }> {
  return useQuery({
    queryKey: [countUninvited.path, subscriptionId],
    queryFn: () => call(countUninvited, { query: { subscriptionId } }),
  });
}
