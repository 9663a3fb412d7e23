import type { RequestOf } from '@contract/endpoint.ts';
import { bookOnCall } from '@contract/requests/on-call.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useBookOnCall(): UseMutationResult<
  unknown,
  Error,
  RequestOf<typeof bookOnCall>['body']
> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (body) => call(bookOnCall, { body }),
    onSuccess: () =>
      toast({
        title: 'Pickup Booked',
        description: 'You can cancel it under Requests until the day before.',
      }),
    // The days or the price may have changed since they were shown.
    onError: () => client.invalidateQueries(),
  });
}
