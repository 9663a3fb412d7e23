import { getRouteStop, type RouteStop } from '@contract/routes/routes.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useRouteStop(id: string): UseQueryResult<RouteStop> {
  return useQuery(readOf(getRouteStop, { params: { id } }));
}
