import {
  getOwnServiceAddress,
  type ServiceAddress,
} from '@contract/subscriptions/service-address.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';

export function ownAddressRead(subscriptionId: string): CallRead<ServiceAddress> {
  return readOf(getOwnServiceAddress, { query: { subscriptionId } });
}

export function useOwnAddress(subscriptionId: string): UseQueryResult<ServiceAddress> {
  return useQuery(ownAddressRead(subscriptionId));
}
