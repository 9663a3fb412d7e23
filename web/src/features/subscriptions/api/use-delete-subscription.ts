import { deleteSubscription } from '@contract/billing/billing.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';
import { explainFailure } from './explain-failure.ts';

export function useDeleteSubscription(id: string): UseMutationResult<unknown, Error, void> {
  const queries = useQueryClient();
  return useMutation({
    mutationFn: () => call(deleteSubscription, { params: { id } }),
    // The usual refresh would ask again for what is now gone.
    meta: { refresh: false },
    onSuccess() {
      void queries.invalidateQueries({ refetchType: 'none' });
      void queries.refetchQueries({
        type: 'active',
        predicate: ({ queryHash }) => !queryHash.includes(id),
      });
      toast({ title: 'Subscription Deleted' });
    },
    onError: (error) => toastFailure('Delete Failed', explainFailure('delete', error)),
  });
}
