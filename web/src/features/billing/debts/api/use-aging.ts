import { getAging, type Aging } from '@contract/billing/debts.ts';
import type { RequestOf } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useAging(query: RequestOf<typeof getAging>['query']): UseQueryResult<Aging> {
  return useQuery({
    ...readOf(getAging, { query }),
    placeholderData: keepPreviousData,
  });
}
