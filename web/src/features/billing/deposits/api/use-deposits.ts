import { listDeposits, type DepositSummary } from '@contract/billing/deposits.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useDeposits(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<DepositSummary[]>> {
  return useQuery({
    queryKey: [listDeposits.path, query],
    queryFn: () => call(listDeposits, { query }),
    placeholderData: keepPreviousData,
  });
}
