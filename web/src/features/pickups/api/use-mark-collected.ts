import { markCollected } from '@contract/pickups/dispatch.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { plural } from '@/lib/plural.ts';
import { toast } from '@/lib/toast.ts';

export function useMarkCollected(
  id: string,
  date: string,
): UseMutationResult<{ marked: number }, Error, string[]> {
  return useMutation({
    mutationFn: (subscriptionIds) =>
      call(markCollected, { params: { id }, body: { date, subscriptionIds } }),
    onSuccess: ({ marked }, named) =>
      toast({
        title: `${plural(marked, 'Stop')} Marked Collected`,
        description:
          marked < named.length ? 'The others had been marked or taken off meanwhile.' : undefined,
      }),
  });
}
