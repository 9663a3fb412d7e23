import { listClosures, type ClosureRecord } from '@contract/closures/closures.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useClosures(): UseQueryResult<ClosureRecord[]> {
  return useQuery({ queryKey: [listClosures.path], queryFn: () => call(listClosures) });
}
