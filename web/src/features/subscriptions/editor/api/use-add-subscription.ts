import { addSubscription, type newSubscriptionForm } from '@contract/subscriptions/customers.ts';
import type { Subscription } from '@contract/subscriptions/subscriptions.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useAddSubscription(): UseMutationResult<
  Subscription,
  Error,
  z.output<typeof newSubscriptionForm>
> {
  return useMutation({
    mutationFn: (body) => call(addSubscription, { body }),
    onSuccess: () => toast({ title: 'Customer Added' }),
  });
}
