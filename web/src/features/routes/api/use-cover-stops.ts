import type { RequestOf } from '@contract/endpoint.ts';
import { coverStops } from '@contract/routes/covers.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useCoverStops(
  id: string,
): UseMutationResult<unknown, Error, RequestOf<typeof coverStops>['body']> {
  return useMutation({
    mutationFn: (body) => call(coverStops, { params: { id }, body }),
    onSuccess: () =>
      toast({
        title: 'Stops Handed Over',
        description: 'Each phone learns of it when it next has signal.',
      }),
  });
}
