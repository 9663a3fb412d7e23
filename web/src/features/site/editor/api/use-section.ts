import { getContent, type Section, type SiteContent } from '@contract/site/content.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useSection(section: Section): UseQueryResult<SiteContent> {
  return useQuery({
    queryKey: [getContent.path, section],
    queryFn: () => call(getContent, { params: { section } }),
  });
}
