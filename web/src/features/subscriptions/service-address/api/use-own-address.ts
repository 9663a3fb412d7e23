import {
  getOwnServiceAddress,
  type ServiceAddress,
} from '@contract/subscriptions/service-address.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read } from '@/lib/read.ts';

export function ownAddressRead(subscriptionId: string): Read<ServiceAddress> {
  return {
    queryKey: [getOwnServiceAddress.path, subscriptionId],
    queryFn: () => call(getOwnServiceAddress, { query: { subscriptionId } }),
  };
}

export function useOwnAddress(subscriptionId: string): UseQueryResult<ServiceAddress> {
  return useQuery(ownAddressRead(subscriptionId));
}
