import { listRouteStops, type RouteStop } from '@contract/routes/routes.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useRouteStops(id: string): UseQueryResult<RouteStop[]> {
  return useQuery(readOf(listRouteStops, { params: { id } }));
}
