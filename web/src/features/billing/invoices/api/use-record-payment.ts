import type { RequestOf } from '@contract/endpoint.ts';
import { recordPayment } from '@contract/billing/invoices.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useRecordPayment(
  id: string,
): UseMutationResult<unknown, Error, RequestOf<typeof recordPayment>['body']> {
  return useMutation({
    mutationFn: (body) => call(recordPayment, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Payment Recorded' }),
  });
}
