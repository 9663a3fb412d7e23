import { getStormPack, type StormPack } from '@contract/closures/storm-pack.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

/** It holds gate codes and balances, so it is read afresh for each printing and not kept. */
export function useStormPack(): UseQueryResult<StormPack> {
  return useQuery({
    queryKey: [getStormPack.path],
    queryFn: () => call(getStormPack, { query: {} }),
    gcTime: 0,
  });
}
