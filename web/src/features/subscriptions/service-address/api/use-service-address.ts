import { getServiceAddress, type ServiceAddress } from '@contract/subscriptions/service-address.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useServiceAddress(id: string): UseQueryResult<ServiceAddress> {
  return useQuery({
    queryKey: [getServiceAddress.path, id],
    queryFn: () => call(getServiceAddress, { params: { id } }),
  });
}
