import { getBillingAlerts, type BillingAlerts } from '@contract/billing/charges.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useBillingAlerts(): UseQueryResult<BillingAlerts> {
  return useQuery({ queryKey: [getBillingAlerts.path], queryFn: () => call(getBillingAlerts) });
}
