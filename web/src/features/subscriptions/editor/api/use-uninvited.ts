import { countUninvited } from '@contract/subscriptions/customers.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useUninvited(subscriptionId?: string): UseQueryResult<{ uninvited: number }> {
  return useQuery(readOf(countUninvited, { query: { subscriptionId } }));
}
