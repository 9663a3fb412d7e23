import { editStorm, type Storm } from '@contract/closures/storms.ts';
import type { RequestOf } from '@contract/endpoint.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useEditStorm(
  id: string,
): UseMutationResult<Storm, Error, RequestOf<typeof editStorm>['body']> {
  return useMutation({
    mutationFn: (body) => call(editStorm, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Storm Changed' }),
  });
}
