import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { fetchJson } from './http.ts';
import type { Read } from './read.ts';

export const PUBLIC_READ = 'public-read';

export function publicReadKey(path: string): [typeof PUBLIC_READ, string] {
  return [PUBLIC_READ, path];
}

export function publicRead<Answer>(path: string): Read<Answer> {
  return { queryKey: publicReadKey(path), queryFn: () => fetchJson<Answer>(path) };
}

/** A read that is the same for everyone, so the build may write its answer into the page. */
export function usePublicRead<Answer, Part = Answer>(
  path: string,
  select?: (answer: Answer) => Part,
): UseQueryResult<Part> {
  return useQuery({
    ...publicRead<Answer>(path),
    select,
    gcTime: Infinity,
  });
}
