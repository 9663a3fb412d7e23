import { inviteCustomers } from '@contract/subscriptions/customers.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { plural } from '@/lib/plural.ts';
import { toast } from '@/lib/toast.ts';

/** Invites the customer of one subscription or, without one, all who were imported. */
export function useInvite(
  subscriptionId?: string,
): UseMutationResult<{ invited: number }, Error, void> {
  return useMutation({
    mutationFn: () => call(inviteCustomers, { body: { subscriptionId, all: !subscriptionId } }),
    onSuccess: ({ invited }) =>
      toast({
        title: `${plural(invited, 'Invitation')} Queued`,
        description: 'The Delivery Log shows when each has left.',
      }),
  });
}
