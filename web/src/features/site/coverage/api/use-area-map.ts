import type { UseQueryResult } from '@tanstack/react-query';
import type { ServedArea } from '@contract/settings/areas.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

export function useAreaMap(): UseQueryResult<ServedArea[]> {
  return usePublicRead('/api/service-areas/map');
}
