import { listEntries, listOwnEntries, type LedgerLine } from '@contract/billing/entries.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useEntries(
  viewer: Viewer,
  accountId: string,
  page: { limit: number; offset: number },
): UseQueryResult<Page<LedgerLine[]>> {
  return useQuery({
    queryKey: [listEntries.path, viewer, accountId, page],
    queryFn: () =>
      viewer === 'office'
        ? call(listEntries, { params: { id: accountId }, query: page })
        : call(listOwnEntries, { query: { accountId, ...page } }),
    placeholderData: keepPreviousData,
  });
}
