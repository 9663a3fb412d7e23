import { addCharge } from '@contract/billing/charges.ts';
import type { RequestOf } from '@contract/endpoint.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useAddCharge(
  id: string,
): UseMutationResult<unknown, Error, RequestOf<typeof addCharge>['body']> {
  return useMutation({
    mutationFn: (body) => call(addCharge, { params: { id }, body }),
    onSuccess: ({ kind }) => toast({ title: kind === 'credit' ? 'Credit Added' : 'Charge Added' }),
  });
}
