import { getRouteStop, type RouteStop } from '@contract/routes/routes.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useRouteStop(id: string): UseQueryResult<RouteStop> {
  return useQuery({
    queryKey: [getRouteStop.path, id],
    queryFn: () => call(getRouteStop, { params: { id } }),
  });
}
