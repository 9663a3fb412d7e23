import type { RequestOf } from '@contract/endpoint.ts';
import {
  getMailAllowance,
  setMailAllowance,
  type MailAllowance,
} from '@contract/messages/allowance.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast } from '@/lib/toast.ts';

export function useAllowance(): UseQueryResult<MailAllowance> {
  return useQuery(readOf(getMailAllowance));
}

export function useSetAllowance(): UseMutationResult<
  unknown,
  Error,
  RequestOf<typeof setMailAllowance>['body']
> {
  return useMutation({
    mutationFn: (body) => call(setMailAllowance, { body }),
    onSuccess: () => toast({ title: 'Allowance Saved' }),
  });
}
