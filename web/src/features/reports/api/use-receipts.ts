import { getReceipts, type Receipts } from '@contract/reports/exports.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useReceipts(month: string | undefined): UseQueryResult<Receipts> {
  return useQuery({
    queryKey: [getReceipts.path, month],
    queryFn: () => call(getReceipts, { query: { month } }),
    placeholderData: keepPreviousData,
  });
}
