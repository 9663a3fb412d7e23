import { listRouteStops, type RouteStop } from '@contract/routes/routes.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useRouteStops(id: string): UseQueryResult<RouteStop[]> {
  return useQuery({
    queryKey: [listRouteStops.path, id],
    queryFn: () => call(listRouteStops, { params: { id } }),
  });
}
