import type { Page } from '@contract/endpoint.ts';
import { listPastGrace, type Debtor } from '@contract/billing/invoices.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOverdue(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<Debtor[]>> {
  return useQuery({
    queryKey: [listPastGrace.path, query],
    queryFn: () => call(listPastGrace, { query }),
    placeholderData: keepPreviousData,
  });
}
