import type { ResultOf } from '@contract/endpoint.ts';
import { getToday } from '@contract/reports/dashboard.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useDaySoFar(): UseQueryResult<ResultOf<typeof getToday>> {
  return useQuery({
    queryKey: [getToday.path],
    queryFn: () => call(getToday),
    staleTime: 0,
    refetchInterval: 60_000,
    refetchOnWindowFocus: true,
  });
}
