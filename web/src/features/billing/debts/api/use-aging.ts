import { getAging, type Aging } from '@contract/billing/debts.ts';
import type { RequestOf } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useAging(query: RequestOf<typeof getAging>['query']): UseQueryResult<Aging> {
  return useQuery({
    queryKey: [getAging.path, query],
    queryFn: () => call(getAging, { query }),
    placeholderData: keepPreviousData,
  });
}
