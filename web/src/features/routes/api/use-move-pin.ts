import type { RouteStop } from '@contract/routes/routes.ts';
import { updateServiceAddress } from '@contract/subscriptions/service-address.ts';
import type { Pin } from '@domain/pin.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';

export function useMovePin(): UseMutationResult<unknown, Error, { stop: RouteStop; pin: Pin }> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: ({ stop, pin }) =>
      call(updateServiceAddress, {
        params: { id: stop.subscriptionId },
        body: { pin, version: stop.addressVersion },
      }),
    onSuccess: () => toast({ title: 'Pin Saved' }),
    // After a clash, the next try goes with the address as it now is.
    onError: () => client.invalidateQueries(),
  });
}
