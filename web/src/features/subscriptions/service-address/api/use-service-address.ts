import { getServiceAddress, type ServiceAddress } from '@contract/subscriptions/service-address.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useServiceAddress(id: string): UseQueryResult<ServiceAddress> {
  return useQuery(readOf(getServiceAddress, { params: { id } }));
}
