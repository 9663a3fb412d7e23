import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listOwnRequests, type CustomerRequest } from '@contract/requests/requests.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOwnRequests(
  query: RequestOf<typeof listOwnRequests>['query'],
): UseQueryResult<Page<CustomerRequest[]>> {
  return useQuery({
    queryKey: [listOwnRequests.path, query],
    queryFn: () => call(listOwnRequests, { query }),
    placeholderData: keepPreviousData,
  });
}
