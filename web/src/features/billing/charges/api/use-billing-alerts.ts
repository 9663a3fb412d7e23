import { getBillingAlerts, type BillingAlerts } from '@contract/billing/charges.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useBillingAlerts(): UseQueryResult<BillingAlerts> {
  return useQuery(readOf(getBillingAlerts));
}
