import type { ResultOf } from '@contract/endpoint.ts';
import { getRevenue } from '@contract/reports/charts.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useRevenue(month: string | undefined): UseQueryResult<ResultOf<typeof getRevenue>> {
  return useQuery({
    ...readOf(getRevenue, { query: { month } }),
    placeholderData: keepPreviousData,
  });
}
