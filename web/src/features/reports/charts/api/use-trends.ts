import type { ResultOf } from '@contract/endpoint.ts';
import { getTrends } from '@contract/reports/charts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useTrends(): UseQueryResult<ResultOf<typeof getTrends>> {
  return useQuery(readOf(getTrends));
}
