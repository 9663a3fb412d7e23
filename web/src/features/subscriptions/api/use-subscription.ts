import { getSubscription, type Subscription } from '@contract/subscriptions/subscriptions.ts';
import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useSubscription(id: string | undefined): UseQueryResult<Subscription> {
  return useQuery({
    queryKey: [getSubscription.path, id],
    queryFn: id ? () => call(getSubscription, { params: { id } }) : skipToken,
  });
}
