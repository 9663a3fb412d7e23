import { listOnCallDays, type OnCallDay } from '@contract/requests/on-call.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useOnCallDays(subscriptionId: string): UseQueryResult<OnCallDay[]> {
  return useQuery({
    ...readOf(listOnCallDays, { query: { subscriptionId } }),
    gcTime: 0,
  });
}
