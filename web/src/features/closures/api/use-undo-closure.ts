import { undoClosure, type ClosureRecord } from '@contract/closures/closures.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useUndoClosure(id: string): UseMutationResult<ClosureRecord, Error, void> {
  return useMutation({
    mutationFn: () => call(undoClosure, { params: { id } }),
    onSuccess: () => toast({ title: 'Closure Undone' }),
  });
}
