import { getSubscription, type Subscription } from '@contract/subscriptions/subscriptions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useSubscription(id = ''): UseQueryResult<Subscription> {
  return useQuery({ ...readOf(getSubscription, { params: { id } }), enabled: id !== '' });
}
