import type { ResultOf } from '@contract/endpoint.ts';
import { getRevenue } from '@contract/reports/charts.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useRevenue(month: string | undefined): UseQueryResult<ResultOf<typeof getRevenue>> {
  return useQuery({
    queryKey: [getRevenue.path, month],
    queryFn: () => call(getRevenue, { query: { month } }),
    placeholderData: keepPreviousData,
  });
}
