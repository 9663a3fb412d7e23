import { listVersions, type SiteVersions } from '@contract/site/versions.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useVersions(): UseQueryResult<SiteVersions> {
  return useQuery(readOf(listVersions));
}
