import { getBilling, getOwnBilling, type Billing } from '@contract/billing/billing.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function billingRead(viewer: Viewer, id: string): CallRead<Billing> {
  return viewer === 'office'
    ? readOf(getBilling, { params: { id } })
    : readOf(getOwnBilling, { query: { subscriptionId: id } });
}

export function useBilling(viewer: Viewer, id: string): UseQueryResult<Billing> {
  return useQuery(billingRead(viewer, id));
}
