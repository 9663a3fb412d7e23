import { listAccounts, type AccountSummary } from '@contract/accounts/accounts.ts';
import type { Page, RequestOf } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useAccounts(
  query: RequestOf<typeof listAccounts>['query'],
): UseQueryResult<Page<AccountSummary[]>> {
  return useQuery({
    ...readOf(listAccounts, { query }),
    placeholderData: keepPreviousData,
  });
}
