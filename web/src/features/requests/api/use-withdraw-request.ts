import { withdrawRequest, type CustomerRequest } from '@contract/requests/requests.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { useReportClash } from './use-report-failure.ts';

export function useWithdrawRequest(id: string): UseMutationResult<CustomerRequest, Error, void> {
  return useMutation({
    mutationFn: () => call(withdrawRequest, { params: { id } }),
    onSuccess: ({ status }) =>
      toast({ title: status === 'declined' ? 'Offer Declined' : 'Request Withdrawn' }),
    onError: useReportClash('Not Withdrawn'),
  });
}
