import { payNow } from '@contract/billing/pay-now.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { hasStatus } from '@/lib/api-error.ts';
import { request } from '@/lib/request.ts';

/** Goes to Stripe's page, if the total that was shown still holds. If not, the new one is read. */
export function usePayNow(
  token: string,
  fromPortal: boolean,
): UseMutationResult<{ checkoutUrl: string }, Error, number> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (totalCents) =>
      request(payNow, { params: { token }, body: { totalCents, fromPortal } }),
    meta: { refresh: false },
    onSuccess: ({ checkoutUrl }) => window.location.assign(checkoutUrl),
    onError: (error) => hasStatus(error, 409) && client.invalidateQueries(),
  });
}
