import { getContent, type Section, type SiteContent } from '@contract/site/content.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useSection(section: Section): UseQueryResult<SiteContent> {
  return useQuery(readOf(getContent, { params: { section } }));
}
