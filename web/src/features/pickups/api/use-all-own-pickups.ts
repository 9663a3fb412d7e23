import { listOwnPickups, type Pickup } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

/** Of every property, from that day on. */
export function useAllOwnPickups(from: string): UseQueryResult<Pickup[]> {
  return useQuery({
    queryKey: [listOwnPickups.path, { from }],
    queryFn: () => call(listOwnPickups, { query: { from } }),
  });
}
