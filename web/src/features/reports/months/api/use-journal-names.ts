import type { ResultOf } from '@contract/endpoint.ts';
import { getJournalNames } from '@contract/reports/journal.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useJournalNames(): UseQueryResult<ResultOf<typeof getJournalNames>> {
  return useQuery(readOf(getJournalNames));
}
