import type { ResultOf } from '@contract/endpoint.ts';
import { listMonths } from '@contract/reports/months.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useBookMonths(): UseQueryResult<ResultOf<typeof listMonths>> {
  return useQuery({ queryKey: [listMonths.path], queryFn: () => call(listMonths) });
}
