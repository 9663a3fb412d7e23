import { deductCredit } from '@contract/billing/charges.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useDeductCredit(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(deductCredit, { params: { id } }),
    onSuccess: () => toast({ title: 'Credit Deducted' }),
  });
}
