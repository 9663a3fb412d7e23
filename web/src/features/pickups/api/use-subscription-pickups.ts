import { listSubscriptionPickups, type Pickup } from '@contract/pickups/pickups.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useSubscriptionPickups(id: string): UseQueryResult<Pickup[]> {
  return useQuery(readOf(listSubscriptionPickups, { params: { id }, query: {} }));
}
