import { listAllAreas, type Area } from '@contract/settings/areas.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useAllAreas(): UseQueryResult<Area[]> {
  return useQuery({ queryKey: [listAllAreas.path], queryFn: () => call(listAllAreas) });
}
