import {
  getOwnServiceAddress,
  type ServiceAddress,
} from '@contract/subscriptions/service-address.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOwnAddress(subscriptionId: string): UseQueryResult<ServiceAddress> {
  return useQuery({
    queryKey: [getOwnServiceAddress.path, subscriptionId],
    queryFn: () => call(getOwnServiceAddress, { query: { subscriptionId } }),
  });
}
