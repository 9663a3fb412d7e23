import { listOwnPickups, type Pickup } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';

/** Of every property, from five weeks back. */
export const allOwnPickupsRead: CallRead<Pickup[]> = readOf(listOwnPickups, {
  query: { daysBack: 35 },
});

export function useAllOwnPickups(): UseQueryResult<Pickup[]> {
  return useQuery(allOwnPickupsRead);
}
