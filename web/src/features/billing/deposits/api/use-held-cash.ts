import { listHeldCash, type HeldCash } from '@contract/billing/deposits.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useHeldCash(): UseQueryResult<HeldCash[]> {
  return useQuery({
    ...readOf(listHeldCash),
    // Drivers add to it all day.
    refetchInterval: 60_000,
    staleTime: 0,
  });
}
