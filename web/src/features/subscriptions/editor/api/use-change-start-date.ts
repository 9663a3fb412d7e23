import { changeStartDate } from '@contract/subscriptions/customers.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useChangeStartDate(
  id: string,
): UseMutationResult<unknown, Error, z.output<typeof changeStartDate.body>> {
  return useMutation({
    mutationFn: (body) => call(changeStartDate, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Start Date Updated' }),
  });
}
