import { listTableIds, type TableFilter } from '@contract/subscriptions/table.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toastFailure } from '@/lib/toast.ts';

export function useMatchingIds(): UseMutationResult<string[], Error, TableFilter> {
  return useMutation({
    mutationFn: async (query) => (await call(listTableIds, { query })).rows,
    meta: { refresh: false },
    onError: (error) => toastFailure('Not Selected', messageOf(error)),
  });
}
