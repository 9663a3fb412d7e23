import type { ResultOf } from '@contract/endpoint.ts';
import { getJournalNames } from '@contract/reports/journal.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useJournalNames(): UseQueryResult<ResultOf<typeof getJournalNames>> {
  return useQuery({ queryKey: [getJournalNames.path], queryFn: () => call(getJournalNames) });
}
