import type { ResultOf } from '@contract/endpoint.ts';
import { listMonths } from '@contract/reports/months.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useBookMonths(): UseQueryResult<ResultOf<typeof listMonths>> {
  return useQuery(readOf(listMonths));
}
