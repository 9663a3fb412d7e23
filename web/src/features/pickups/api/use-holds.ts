import { listHolds, listOwnHolds, type ComingHold } from '@contract/billing/holds.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function holdsRead(viewer: Viewer, id: string): CallRead<ComingHold[]> {
  return viewer === 'office'
    ? readOf(listHolds, { params: { id } })
    : readOf(listOwnHolds, { query: { subscriptionId: id } });
}

export function useHolds(viewer: Viewer, id: string): UseQueryResult<ComingHold[]> {
  return useQuery(holdsRead(viewer, id));
}
