import { listHolidays } from '@contract/closures/closures.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export type Holiday = ResultOf<typeof listHolidays>[number];

export function useHolidays(): UseQueryResult<Holiday[]> {
  return useQuery(readOf(listHolidays));
}
