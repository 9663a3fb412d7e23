import { listDeposits, type DepositSummary } from '@contract/billing/deposits.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useDeposits(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<DepositSummary[]>> {
  return useQuery({
    ...readOf(listDeposits, { query }),
    placeholderData: keepPreviousData,
  });
}
