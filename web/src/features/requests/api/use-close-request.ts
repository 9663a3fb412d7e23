import type { RequestOf } from '@contract/endpoint.ts';
import { closeRequest } from '@contract/requests/requests.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { useReportClash } from './use-report-failure.ts';

type Closing = RequestOf<typeof closeRequest>['body'];

export function useCloseRequest(id: string): UseMutationResult<unknown, Error, Closing> {
  return useMutation({
    mutationFn: (body) => call(closeRequest, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Request Closed' }),
    onError: useReportClash('Not Closed'),
  });
}
