import type { Page } from '@contract/endpoint.ts';
import { listOverdue, type OverdueAccount } from '@contract/billing/invoices.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOverdue(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<OverdueAccount[]>> {
  return useQuery({
    queryKey: [listOverdue.path, query],
    queryFn: () => call(listOverdue, { query }),
    placeholderData: keepPreviousData,
  });
}
