import {
  getSubscriptionTable,
  type SubscriptionTable,
  type TableFilter,
} from '@contract/subscriptions/table.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useSubscriptionTable(
  query: TableFilter & { limit: number; offset: number },
): UseQueryResult<SubscriptionTable> {
  return useQuery({
    queryKey: [getSubscriptionTable.path, query],
    queryFn: () => call(getSubscriptionTable, { query }),
    placeholderData: keepPreviousData,
  });
}
