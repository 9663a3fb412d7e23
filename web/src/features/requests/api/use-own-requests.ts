import type { Page } from '@contract/endpoint.ts';
import { listOwnRequests, type CustomerRequest } from '@contract/requests/requests.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';

export const PAGE_SIZE = 10;

export function ownRequestsRead(
  subscriptionId: string,
  offset = 0,
): CallRead<Page<CustomerRequest[]>> {
  const query = { subscriptionId, limit: PAGE_SIZE, offset };
  return readOf(listOwnRequests, { query });
}

export function useOwnRequests(
  subscriptionId: string,
  offset = 0,
): UseQueryResult<Page<CustomerRequest[]>> {
  return useQuery({
    ...ownRequestsRead(subscriptionId, offset),
    placeholderData: keepPreviousData,
  });
}
