import { listHolds, listOwnHolds, type Hold } from '@contract/billing/holds.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useHolds(viewer: Viewer, id: string): UseQueryResult<Hold[]> {
  return useQuery({
    queryKey: [listHolds.path, viewer, id],
    queryFn: () =>
      viewer === 'office'
        ? call(listHolds, { params: { id } })
        : call(listOwnHolds, { query: { subscriptionId: id } }),
  });
}
