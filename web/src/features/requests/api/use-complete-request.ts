import { completeRequest } from '@contract/requests/requests.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { useReportFailure } from './use-report-failure.ts';

export function useCompleteRequest(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(completeRequest, { params: { id } }),
    onSuccess: () => toast({ title: 'Marked Done' }),
    onError: useReportFailure('Not Marked Done'),
  });
}
