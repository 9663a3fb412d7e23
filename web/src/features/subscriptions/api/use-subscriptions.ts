import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listSubscriptions, type Subscription } from '@contract/subscriptions/subscriptions.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useSubscriptions(
  query: RequestOf<typeof listSubscriptions>['query'],
): UseQueryResult<Page<Subscription[]>> {
  return useQuery({
    ...readOf(listSubscriptions, { query }),
    placeholderData: keepPreviousData,
  });
}
