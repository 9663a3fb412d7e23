import { createPortalSession } from '@contract/billing/billing.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toastFailure } from '@/lib/toast.ts';

export function useManageBilling(
  subscriptionId: string,
): UseMutationResult<{ url: string }, Error, void> {
  return useMutation({
    mutationFn: () => call(createPortalSession, { query: {}, body: { subscriptionId } }),
    meta: { refresh: false },
    onSuccess: ({ url }) => window.location.assign(url),
    onError: (error) =>
      toastFailure('Error', messageOf(error, 'Failed to access billing portal. Please try again.')),
  });
}
