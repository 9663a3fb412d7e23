import type { ResultOf } from '@contract/endpoint.ts';
import { getTrends } from '@contract/reports/charts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useTrends(): UseQueryResult<ResultOf<typeof getTrends>> {
  return useQuery({ queryKey: [getTrends.path], queryFn: () => call(getTrends) });
}
