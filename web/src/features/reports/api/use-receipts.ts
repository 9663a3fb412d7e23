import { getReceipts, type Receipts } from '@contract/reports/exports.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useReceipts(month: string | undefined): UseQueryResult<Receipts> {
  return useQuery({
    ...readOf(getReceipts, { query: { month } }),
    placeholderData: keepPreviousData,
  });
}
