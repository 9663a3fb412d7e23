import { changeOwnPlans, changePlans } from '@contract/billing/billing.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useChangePlans(
  viewer: Viewer,
  id: string,
): UseMutationResult<unknown, Error, z.output<typeof changePlans.body>> {
  return useMutation({
    mutationFn: ({ planIds, monthlyPrice }) =>
      viewer === 'office'
        ? call(changePlans, { params: { id }, body: { planIds, monthlyPrice } })
        : call(changeOwnPlans, { body: { subscriptionId: id, planIds } }),
    onSuccess: () => toast({ title: 'Plans Updated' }),
  });
}
