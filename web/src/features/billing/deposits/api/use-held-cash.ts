import { listHeldCash, type HeldCash } from '@contract/billing/deposits.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useHeldCash(): UseQueryResult<HeldCash[]> {
  return useQuery({
    queryKey: [listHeldCash.path],
    queryFn: () => call(listHeldCash),
    // Drivers add to it all day.
    refetchInterval: 60_000,
    staleTime: 0,
  });
}
