import { listHolidays } from '@contract/closures/closures.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export type Holiday = ResultOf<typeof listHolidays>[number];

export function useHolidays(): UseQueryResult<Holiday[]> {
  return useQuery({ queryKey: [listHolidays.path], queryFn: () => call(listHolidays) });
}
