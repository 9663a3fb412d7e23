import { createPortalSession } from '@contract/billing/billing.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import type { WhichAccount } from '@/lib/read.ts';
import { toastFailure } from '@/lib/toast.ts';

export function useManageBilling(
  which: WhichAccount,
): UseMutationResult<{ url: string }, Error, void> {
  return useMutation({
    mutationFn: () => call(createPortalSession, { query: {}, body: which }),
    meta: { refresh: false },
    onSuccess: ({ url }) => window.location.assign(url),
    onError: (error) =>
      toastFailure('Error', messageOf(error, 'Failed to access billing portal. Please try again.')),
  });
}
