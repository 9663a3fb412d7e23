import { listCheckouts, type Checkout } from '@contract/calendars/calendars.ts';
import { listOwnCheckouts } from '@contract/calendars/own-calendars.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useCheckouts(viewer: Viewer, id: string): UseQueryResult<Checkout[]> {
  return useQuery({
    queryKey: [listCheckouts.path, viewer, id],
    queryFn: () =>
      viewer === 'office'
        ? call(listCheckouts, { params: { id } })
        : call(listOwnCheckouts, { query: { subscriptionId: id } }),
  });
}
