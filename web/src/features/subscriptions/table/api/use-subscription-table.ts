import {
  getSubscriptionTable,
  type SubscriptionTable,
  type TableFilter,
} from '@contract/subscriptions/table.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useSubscriptionTable(
  query: TableFilter & { limit: number; offset: number },
): UseQueryResult<SubscriptionTable> {
  return useQuery({
    ...readOf(getSubscriptionTable, { query }),
    placeholderData: keepPreviousData,
  });
}
