import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listSubscriptions, type Subscription } from '@contract/subscriptions/subscriptions.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useSubscriptions(
  query: RequestOf<typeof listSubscriptions>['query'],
): UseQueryResult<Page<Subscription[]>> {
  return useQuery({
    queryKey: [listSubscriptions.path, query],
    queryFn: () => call(listSubscriptions, { query }),
    placeholderData: keepPreviousData,
  });
}
