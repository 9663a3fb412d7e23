import { getStormPack, type StormPack } from '@contract/closures/storm-pack.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

/** It holds gate codes and balances, so it is read afresh for each printing and not kept. */
export function useStormPack(): UseQueryResult<StormPack> {
  return useQuery({
    ...readOf(getStormPack, { query: {} }),
    gcTime: 0,
  });
}
