import { listOwnPickups, type Pickup } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

/** With the whole history, unless `from` is given. */
export function useOwnPickups(subscriptionId: string, from?: string): UseQueryResult<Pickup[]> {
  const query = { subscriptionId, from };
  return useQuery({
    queryKey: [listOwnPickups.path, query],
    queryFn: () => call(listOwnPickups, { query }),
  });
}
