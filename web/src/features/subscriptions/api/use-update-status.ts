import { updateStatus, type SettableStatus } from '@contract/billing/billing.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';
import { explainFailure } from './explain-failure.ts';

export function useUpdateStatus(id: string): UseMutationResult<unknown, Error, SettableStatus> {
  return useMutation({
    mutationFn: (status) => call(updateStatus, { params: { id }, body: { status } }),
    onSuccess: () => toast({ title: 'Subscription Updated' }),
    onError: (error) => toastFailure('Update Failed', explainFailure('update', error)),
  });
}
