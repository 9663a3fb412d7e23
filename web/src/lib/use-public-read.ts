import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { fetchJson } from './http.ts';

export const PUBLIC_READ = 'public-read';

export function publicReadKey(path: string): [typeof PUBLIC_READ, string] {
  return [PUBLIC_READ, path];
}

/** A read that is the same for everyone, so the build may write its answer into the page. */
export function usePublicRead<Answer, Part = Answer>(
  path: string,
  select?: (answer: Answer) => Part,
): UseQueryResult<Part> {
  return useQuery({
    queryKey: publicReadKey(path),
    queryFn: () => fetchJson<Answer>(path),
    select,
    gcTime: Infinity,
  });
}
