import { orderPlans, type Plan } from '@contract/plans/plans.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useOrderPlans(): UseMutationResult<Plan[], Error, string[]> {
  return useMutation({
    mutationFn: (planIds) => call(orderPlans, { body: { planIds } }),
    onSuccess: () => toast({ title: 'Order Saved' }),
  });
}
