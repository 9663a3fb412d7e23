import { billByInvoice } from '@contract/billing/billing.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useBillByInvoice(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(billByInvoice, { params: { id } }),
    onSuccess: () => toast({ title: 'Now Billed by Invoice' }),
  });
}
