import type { UseQueryResult } from '@tanstack/react-query';
import type { Site } from '@contract/site/site.ts';
import type { IslandDate } from '@domain/island-date.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

/**
 * Every answer differs in `now`. Pass `select`, so that a component is drawn again only when its
 * own part changes.
 */
export function useSite<Part = Site>(select?: (site: Site) => Part): UseQueryResult<Part> {
  return usePublicRead('/api/site', select);
}

export function useToday(): IslandDate | undefined {
  return useSite((site) => site.today).data;
}
