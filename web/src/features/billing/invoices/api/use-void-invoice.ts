import { voidInvoice } from '@contract/billing/invoices.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useVoidInvoice(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(voidInvoice, { params: { id } }),
    onSuccess: () => toast({ title: 'Invoice Voided' }),
  });
}
