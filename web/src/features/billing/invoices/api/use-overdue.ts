import type { Page } from '@contract/endpoint.ts';
import { listPastGrace, type Debtor } from '@contract/billing/invoices.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useOverdue(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<Debtor[]>> {
  return useQuery({
    ...readOf(listPastGrace, { query }),
    placeholderData: keepPreviousData,
  });
}
