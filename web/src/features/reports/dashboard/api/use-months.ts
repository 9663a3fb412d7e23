import { getDashboardMonths } from '@contract/reports/dashboard.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export type Months = ResultOf<typeof getDashboardMonths>;

export function useMonths(): UseQueryResult<Months> {
  return useQuery(readOf(getDashboardMonths));
}
