import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listCalls, recordCall, type ListedCall } from '@contract/messages/calls.ts';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';

// Two people may be working down the list.
const REFRESH_MS = 30_000;

export function useCalls(
  query: RequestOf<typeof listCalls>['query'],
): UseQueryResult<Page<ListedCall[]>> {
  return useQuery({
    ...readOf(listCalls, { query }),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
}

export type CallRecord = RequestOf<typeof recordCall>['body'];

export function useRecordCall(id: string): UseMutationResult<ListedCall, Error, CallRecord> {
  return useMutation({ mutationFn: (body) => call(recordCall, { params: { id }, body }) });
}
