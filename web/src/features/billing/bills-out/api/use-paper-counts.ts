import { countPaperStatements, type PaperCounts } from '@contract/billing/bills-out.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function usePaperCounts(month: string | null): UseQueryResult<PaperCounts> {
  return useQuery({
    queryKey: [countPaperStatements.path, month],
    queryFn: () => call(countPaperStatements, { query: { month: month ?? undefined } }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
}
