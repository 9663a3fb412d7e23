import type { Page, RequestOf } from '@contract/endpoint.ts';
import { listCodeUses, type CodeUse } from '@contract/promotions/promotions.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useCodeUses(
  query: RequestOf<typeof listCodeUses>['query'],
): UseQueryResult<Page<CodeUse[]>> {
  return useQuery({
    ...readOf(listCodeUses, { query }),
    placeholderData: keepPreviousData,
  });
}
