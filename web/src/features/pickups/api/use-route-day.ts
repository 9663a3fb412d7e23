import { getRouteDay } from '@contract/pickups/board.ts';
import type { Day } from '@contract/driver/driver.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { LIVE } from './use-board.ts';

export function useRouteDay(id: string, date: string): UseQueryResult<Day> {
  return useQuery({
    ...LIVE,
    queryKey: [getRouteDay.path, id, date],
    queryFn: () => call(getRouteDay, { params: { id }, query: { date } }),
  });
}
