import type { RequestOf } from '@contract/endpoint.ts';
import { answerRequest, type OfficeRequest } from '@contract/requests/requests.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { useReportClash } from './use-report-failure.ts';

type Answer = RequestOf<typeof answerRequest>['body'];

export function useAnswerRequest(id: string): UseMutationResult<OfficeRequest, Error, Answer> {
  return useMutation({
    mutationFn: (body) => call(answerRequest, { params: { id }, body }),
    onSuccess: ({ status }) =>
      toast({ title: status === 'offered' ? 'Offer Sent' : 'Pickup Booked' }),
    onError: useReportClash('Not Sent'),
  });
}
