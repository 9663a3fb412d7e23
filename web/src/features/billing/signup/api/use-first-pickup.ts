import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { getFirstPickup } from '@contract/pickups/pickups.ts';
import type { FirstPickup } from '@domain/schedule/first-pickup.ts';
import { request } from '@/lib/request.ts';

export function useFirstPickup(startDate: string, areaId: string): UseQueryResult<FirstPickup> {
  const query = { startDate, areaId };
  return useQuery({
    queryKey: ['first-pickup', query],
    queryFn: () => request(getFirstPickup, { query }),
    gcTime: 0,
  });
}
