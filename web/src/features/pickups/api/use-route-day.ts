import { getRouteDay } from '@contract/pickups/board.ts';
import type { Day } from '@contract/driver/driver.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';
import { LIVE } from './use-board.ts';

export function useRouteDay(id: string, date: string): UseQueryResult<Day> {
  return useQuery({
    ...LIVE,
    ...readOf(getRouteDay, { params: { id }, query: { date } }),
  });
}
