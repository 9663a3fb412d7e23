import type { UseQueryResult } from '@tanstack/react-query';
import type { Area } from '@contract/settings/areas.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

export function useAreaMap(): UseQueryResult<Area[]> {
  return usePublicRead('/api/service-areas/map');
}
