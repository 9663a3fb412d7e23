import { listOwnPickups, type Pickup } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';

/** With the whole history: asking for less would first need today's date from the server. */
export function ownPickupsRead(subscriptionId: string): CallRead<Pickup[]> {
  return readOf(listOwnPickups, { query: { subscriptionId } });
}

export function useOwnPickups(subscriptionId: string): UseQueryResult<Pickup[]> {
  return useQuery({
    ...ownPickupsRead(subscriptionId),
    // Read ahead before the property was known, the answer holds every property's.
    select: (pickups) => pickups.filter((pickup) => pickup.subscriptionId === subscriptionId),
  });
}
