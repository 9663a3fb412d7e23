import { listSubscriptionPickups, type Pickup } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useSubscriptionPickups(id: string): UseQueryResult<Pickup[]> {
  return useQuery({
    queryKey: [listSubscriptionPickups.path, id],
    queryFn: () => call(listSubscriptionPickups, { params: { id }, query: {} }),
  });
}
