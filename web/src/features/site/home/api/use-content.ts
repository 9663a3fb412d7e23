import type { UseQueryResult } from '@tanstack/react-query';
import type { SiteContent } from '@contract/site/content.ts';
import { usePublicRead } from '@/lib/use-public-read.ts';

export function useContent(): UseQueryResult<SiteContent[]> {
  return usePublicRead('/api/site-content');
}
