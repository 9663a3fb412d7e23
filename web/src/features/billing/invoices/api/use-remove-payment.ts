import { removePayment } from '@contract/billing/invoices.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useRemovePayment(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(removePayment, { params: { id } }),
    onSuccess: () => toast({ title: 'Payment Removed' }),
  });
}
