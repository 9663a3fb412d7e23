import { getBilling, getOwnBilling, type Billing } from '@contract/billing/billing.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function billingRead(viewer: Viewer, id: string): Read<Billing> {
  return {
    queryKey: [getBilling.path, viewer, id],
    queryFn: () =>
      viewer === 'office'
        ? call(getBilling, { params: { id } })
        : call(getOwnBilling, { query: { subscriptionId: id } }),
  };
}

export function useBilling(viewer: Viewer, id: string): UseQueryResult<Billing> {
  return useQuery(billingRead(viewer, id));
}
