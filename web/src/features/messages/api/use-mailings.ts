import type { Page, ResultOf } from '@contract/endpoint.ts';
import {
  listMailings,
  stopMailing,
  testMailing,
  type Mailing,
} from '@contract/messages/mailings.ts';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast } from '@/lib/toast.ts';
import type { Draft } from './sending.ts';

const PROGRESS_MS = 10_000;

export function useMailings(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<Mailing[]>> {
  return useQuery({
    ...readOf(listMailings, { query }),
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      state.data?.rows.some(({ waiting }) => waiting > 0) === true && PROGRESS_MS,
  });
}

export function useTestMailing(): UseMutationResult<ResultOf<typeof testMailing>, Error, Draft> {
  return useMutation({
    mutationFn: (body) => call(testMailing, { body }),
    meta: { refresh: false },
  });
}

export function useStopMailing(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(stopMailing, { params: { id } }),
    onSuccess: () => toast({ title: 'Message Stopped' }),
  });
}
