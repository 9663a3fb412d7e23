import type { Page } from '@contract/endpoint.ts';
import { listUnrouted, type RouteStop } from '@contract/routes/routes.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useUnrouted(query: {
  limit: number;
  offset: number;
}): UseQueryResult<Page<RouteStop[]>> {
  return useQuery({
    queryKey: [listUnrouted.path, query],
    queryFn: () => call(listUnrouted, { query }),
    placeholderData: keepPreviousData,
  });
}
