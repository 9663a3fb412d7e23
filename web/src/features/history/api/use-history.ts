import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listHistory, type HistoryEntry } from '@contract/history/history.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useHistory(
  query: RequestOf<typeof listHistory>['query'],
): UseQueryResult<Page<HistoryEntry[]>> {
  return useQuery({
    queryKey: [listHistory.path, query],
    queryFn: () => call(listHistory, { query }),
    placeholderData: keepPreviousData,
  });
}
