import { dismissCash } from '@contract/billing/deposits.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useDismissCash(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({ mutationFn: () => call(dismissCash, { params: { id } }) });
}
