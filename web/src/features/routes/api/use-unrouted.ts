import type { Page } from '@contract/endpoint.ts';
import { listUnrouted, type RouteStop } from '@contract/routes/routes.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useUnrouted(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<RouteStop[]>> {
  return useQuery({
    ...readOf(listUnrouted, { query }),
    placeholderData: keepPreviousData,
  });
}
