import { dismissDisagreement } from '@contract/billing/charges.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useDismissDisagreement(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(dismissDisagreement, { params: { id } }),
    onSuccess: () => toast({ title: 'Warning Dismissed' }),
  });
}
