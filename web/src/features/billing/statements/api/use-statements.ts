import {
  listStatements,
  listOwnStatements,
  type StatementSummary,
} from '@contract/billing/statements.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Viewer } from '@/lib/viewer.ts';

export function useStatements(
  viewer: Viewer,
  accountId: string,
  page: { limit: number; offset: number },
): UseQueryResult<Page<StatementSummary[]>> {
  return useQuery({
    queryKey: [listStatements.path, viewer, accountId, page],
    queryFn: () =>
      viewer === 'office'
        ? call(listStatements, { params: { id: accountId }, query: page })
        : call(listOwnStatements, { query: { accountId, ...page } }),
    placeholderData: keepPreviousData,
  });
}
