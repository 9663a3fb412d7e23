import { listStorms, type Storm } from '@contract/closures/storms.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

const WHILE_POSTING_MS = 5_000;

export function useStorms(): UseQueryResult<Storm[]> {
  return useQuery({
    ...readOf(listStorms),
    refetchInterval: ({ state }) =>
      state.data?.some(({ creditsWaiting }) => creditsWaiting > 0) ? WHILE_POSTING_MS : false,
  });
}
