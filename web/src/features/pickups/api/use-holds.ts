import { listHolds, listOwnHolds, type ComingHold } from '@contract/billing/holds.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function holdsRead(viewer: Viewer, id: string): Read<ComingHold[]> {
  return {
    queryKey: [listHolds.path, viewer, id],
    queryFn: () =>
      viewer === 'office'
        ? call(listHolds, { params: { id } })
        : call(listOwnHolds, { query: { subscriptionId: id } }),
  };
}

export function useHolds(viewer: Viewer, id: string): UseQueryResult<ComingHold[]> {
  return useQuery(holdsRead(viewer, id));
}
