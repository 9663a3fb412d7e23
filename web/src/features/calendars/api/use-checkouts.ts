import { listCheckouts, type Checkout } from '@contract/calendars/calendars.ts';
import { listOwnCheckouts } from '@contract/calendars/own-calendars.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useCheckouts(viewer: Viewer, id: string): UseQueryResult<Checkout[]> {
  return useQuery(
    viewer === 'office'
      ? readOf(listCheckouts, { params: { id } })
      : readOf(listOwnCheckouts, { query: { subscriptionId: id } }),
  );
}
