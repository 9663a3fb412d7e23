import { listRouteStops, orderRouteStops, type RouteStop } from '@contract/routes/routes.ts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';

/** Any that are not named follow, as they were. */
export function inOrder(stops: RouteStop[], ids: string[]): RouteStop[] {
  const places = new Map(ids.map((id, place) => [id, place]));
  const placeOf = (stop: RouteStop): number => places.get(stop.subscriptionId) ?? ids.length;
  return stops.toSorted((one, other) => placeOf(one) - placeOf(other));
}

export function useOrderStops(id: string): UseMutationResult<unknown, Error, string[]> {
  const client = useQueryClient();
  return useMutation({
    mutationFn: (subscriptionIds) =>
      call(orderRouteStops, { params: { id }, body: { subscriptionIds } }),
    onSuccess: (_, ids) =>
      client.setQueryData<RouteStop[]>(
        readOf(listRouteStops, { params: { id } }).queryKey,
        (stops) => stops && inOrder(stops, ids),
      ),
    // Quick moves are saved one after another, so that the last one made is the one kept.
    scope: { id },
  });
}
