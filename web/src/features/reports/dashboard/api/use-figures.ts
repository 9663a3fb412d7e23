import { getDashboardStats } from '@contract/reports/dashboard.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export type DashboardFigures = ResultOf<typeof getDashboardStats>;

export function useFigures(): UseQueryResult<DashboardFigures> {
  return useQuery(readOf(getDashboardStats));
}
