import type { ResultOf } from '@contract/endpoint.ts';
import { listRoutes } from '@contract/routes/routes.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export type RouteList = ResultOf<typeof listRoutes>;

export function useRoutes(): UseQueryResult<RouteList> {
  return useQuery(readOf(listRoutes));
}
