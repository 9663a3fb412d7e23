import { getSubscription, type Subscription } from '@contract/subscriptions/subscriptions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useSubscription(id: string): UseQueryResult<Subscription> {
  return useQuery({
    queryKey: [getSubscription.path, id],
    queryFn: () => call(getSubscription, { params: { id } }),
  });
}
