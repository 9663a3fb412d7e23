import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ResultOf } from '@contract/endpoint.ts';
import { getFirstPickup } from '@contract/pickups/pickups.ts';
import { request } from '@/lib/request.ts';

export function useFirstPickup(
  startDate: string,
  areaId: string,
  everyWeeks?: number,
): UseQueryResult<ResultOf<typeof getFirstPickup>> {
  const query = { startDate, areaId, everyWeeks };
  return useQuery({
    queryKey: ['first-pickup', query],
    queryFn: () => request(getFirstPickup, { query }),
    gcTime: 0,
  });
}
