import { listOwnPickups, type Pickup } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

/** With the whole history: asking for less would first need today's date from the server. */
export function ownPickupsRead(subscriptionId: string): Read<Pickup[]> {
  return {
    queryKey: [listOwnPickups.path, subscriptionId],
    queryFn: () => call(listOwnPickups, { query: { subscriptionId } }),
  };
}

export function useOwnPickups(subscriptionId: string): UseQueryResult<Pickup[]> {
  return useQuery(ownPickupsRead(subscriptionId));
}
