import { countPaperStatements, type PaperCounts } from '@contract/billing/bills-out.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function usePaperCounts(month: string | null): UseQueryResult<PaperCounts> {
  return useQuery({
    ...readOf(countPaperStatements, { query: { month: month ?? undefined } }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
