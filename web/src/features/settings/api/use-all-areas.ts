import { listAllAreas, type Area } from '@contract/settings/areas.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useAllAreas(): UseQueryResult<Area[]> {
  return useQuery(readOf(listAllAreas));
}
