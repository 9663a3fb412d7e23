import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listHistory, type HistoryEntry } from '@contract/history/history.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useHistory(
  query: RequestOf<typeof listHistory>['query'],
): UseQueryResult<Page<HistoryEntry[]>> {
  return useQuery({
    ...readOf(listHistory, { query }),
    placeholderData: keepPreviousData,
  });
}
