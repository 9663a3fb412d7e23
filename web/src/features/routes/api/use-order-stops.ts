import { orderRouteStops } from '@contract/routes/routes.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOrderStops(id: string): UseMutationResult<unknown, Error, string[]> {
  return useMutation({
    mutationFn: (subscriptionIds) =>
      call(orderRouteStops, { params: { id }, body: { subscriptionIds } }),
    // Quick moves are saved one after another, so that the last one made is the one kept.
    scope: { id },
  });
}
