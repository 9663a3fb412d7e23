import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listRequests, type OfficeRequest } from '@contract/requests/requests.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

/** Fetched again on coming back to the tab: requests arrive while the office is elsewhere. */
export function useRequests(
  query: RequestOf<typeof listRequests>['query'],
): UseQueryResult<Page<OfficeRequest[]>> {
  return useQuery({
    ...readOf(listRequests, { query }),
    placeholderData: keepPreviousData,
    staleTime: 0,
    refetchOnWindowFocus: true,
  });
}
