import { settleCharge } from '@contract/billing/charges.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useSettleCharge(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(settleCharge, { params: { id } }),
    onSuccess: () => toast({ title: 'Marked as Settled' }),
  });
}
