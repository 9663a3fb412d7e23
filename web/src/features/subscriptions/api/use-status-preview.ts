import { previewStatus, type SettableStatus } from '@contract/billing/billing.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export type Change = SettableStatus | 'deleted';

export function useStatusPreview(
  id: string,
  status: Change,
): UseQueryResult<ResultOf<typeof previewStatus>> {
  return useQuery({
    queryKey: [previewStatus.path, id, status],
    queryFn: () => call(previewStatus, { params: { id }, query: { status } }),
    // The amounts depend on the day, so each dialog fetches its own preview, and keeps it while
    // open.
    gcTime: 0,
    staleTime: 'static',
  });
}
