import type { Page, RequestOf, ResultOf } from '@contract/endpoint.ts';
import {
  listMailings,
  previewMailing,
  stopMailing,
  testMailing,
  writeMailing,
  type Mailing,
  type MailingPreview,
} from '@contract/messages/mailings.ts';
import { formatInstant } from '@domain/format-date.ts';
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

export type Draft = RequestOf<typeof previewMailing>['body'];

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

export function usePreviewMailing(): UseMutationResult<MailingPreview, Error, Draft> {
  return useMutation({
    mutationFn: (body) => call(previewMailing, { body }),
    meta: { refresh: false },
  });
}

export function useWriteMailing(): UseMutationResult<
  Mailing,
  Error,
  RequestOf<typeof writeMailing>['body']
> {
  return useMutation({
    mutationFn: (body) => call(writeMailing, { body }),
    onSuccess: ({ status, sendAt }) =>
      toast(
        status === 'scheduled'
          ? { title: 'Message Scheduled', description: `It goes on ${formatInstant(sendAt)}.` }
          : { title: 'Message Queued', description: 'It starts going out in a minute or so.' },
      ),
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
