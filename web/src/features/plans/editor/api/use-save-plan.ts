import { createPlan, updatePlan, type Plan, type planForm } from '@contract/plans/plans.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import type { Edit } from '@/lib/form.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

/** Updates the plan with that id, or creates one. */
export function useSavePlan(
  id?: string,
): UseMutationResult<Plan, Error, Edit<z.input<typeof planForm>>> {
  return useMutation({
    mutationFn: ({ values, changes }) =>
      id ? call(updatePlan, { params: { id }, body: changes }) : call(createPlan, { body: values }),
    onSuccess: () => toast({ title: id ? 'Plan Updated' : 'Plan Created' }),
    onError: (error) =>
      toastFailure(
        id ? 'Update Failed' : 'Creation Failed',
        `Failed to ${id ? 'update' : 'create'} the pricing plan. Please try again. ${messageOf(error, '')}`.trim(),
      ),
  });
}
