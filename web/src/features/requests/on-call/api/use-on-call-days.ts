import { listOnCallDays, type OnCallDay } from '@contract/requests/on-call.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOnCallDays(subscriptionId: string): UseQueryResult<OnCallDay[]> {
  return useQuery({
    queryKey: [listOnCallDays.path, subscriptionId],
    queryFn: () => call(listOnCallDays, { query: { subscriptionId } }),
    gcTime: 0,
  });
}
