import type { ResultOf } from '@contract/endpoint.ts';
import { getToday } from '@contract/reports/dashboard.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useDaySoFar(): UseQueryResult<ResultOf<typeof getToday>> {
  return useQuery({
    ...readOf(getToday),
    staleTime: 0,
    refetchInterval: 60_000,
    refetchOnWindowFocus: true,
  });
}
