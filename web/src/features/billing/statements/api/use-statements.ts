import {
  listStatements,
  listOwnStatements,
  type StatementSummary,
} from '@contract/billing/statements.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read, WhichAccount } from '@/lib/read.ts';
import type { Viewer } from '@/lib/viewer.ts';

export const PAGE_SIZE = 6;

export function ownStatementsRead(which: WhichAccount, offset = 0): Read<Page<StatementSummary[]>> {
  const query = { ...which, limit: PAGE_SIZE, offset };
  return {
    queryKey: [listOwnStatements.path, query],
    queryFn: () => call(listOwnStatements, { query }),
  };
}

function officeRead(id: string, offset: number): Read<Page<StatementSummary[]>> {
  return {
    queryKey: [listStatements.path, id, offset],
    queryFn: () => call(listStatements, { params: { id }, query: { limit: PAGE_SIZE, offset } }),
  };
}

export function useStatements(
  viewer: Viewer,
  accountId: string,
  offset: number,
): UseQueryResult<Page<StatementSummary[]>> {
  const read =
    viewer === 'office' ? officeRead(accountId, offset) : ownStatementsRead({ accountId }, offset);
  return useQuery({ ...read, placeholderData: keepPreviousData });
}
