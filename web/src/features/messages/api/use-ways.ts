import type { RequestOf, ResultOf } from '@contract/endpoint.ts';
import {
  getOwnWays,
  listBounces,
  listWays,
  tryAddressAgain,
  updateOwnWays,
  updateWays,
  type Ways,
} from '@contract/messages/ways.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { WhichAccount } from '@/lib/read.ts';
import { toast } from '@/lib/toast.ts';

export const ownWaysRead: CallRead<Ways> = readOf(getOwnWays);

export function useOwnWays(): UseQueryResult<Ways> {
  return useQuery(ownWaysRead);
}

export function useWays(query: WhichAccount): UseQueryResult<Ways[]> {
  return useQuery(readOf(listWays, { query }));
}

/** The office names the contact. Without an id, a customer saves their own. */
export function useSaveWays(
  id?: string,
): UseMutationResult<Ways, Error, RequestOf<typeof updateWays>['body']> {
  return useMutation({
    mutationFn: (body) =>
      id ? call(updateWays, { params: { id }, body }) : call(updateOwnWays, { body }),
    onSuccess: () => toast({ title: 'Choices Saved' }),
  });
}

export function useBounces(): UseQueryResult<ResultOf<typeof listBounces>> {
  return useQuery(readOf(listBounces));
}

export function useTryAddressAgain(address: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(tryAddressAgain, { body: { address } }),
    onSuccess: () => toast({ title: 'Address Back in Use' }),
  });
}
