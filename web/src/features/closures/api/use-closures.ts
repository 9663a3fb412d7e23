import { listClosures, type ClosureRecord } from '@contract/closures/closures.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useClosures(): UseQueryResult<ClosureRecord[]> {
  return useQuery(readOf(listClosures));
}
