import {
  listStatements,
  listOwnStatements,
  type StatementSummary,
} from '@contract/billing/statements.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { WhichAccount } from '@/lib/read.ts';
import type { Viewer } from '@/lib/viewer.ts';

export const PAGE_SIZE = 6;

export function ownStatementsRead(
  which: WhichAccount,
  offset = 0,
): CallRead<Page<StatementSummary[]>> {
  const query = { ...which, limit: PAGE_SIZE, offset };
  return readOf(listOwnStatements, { query });
}

export function statementsRead(id: string, offset = 0): CallRead<Page<StatementSummary[]>> {
  return readOf(listStatements, { params: { id }, query: { limit: PAGE_SIZE, offset } });
}

export function useStatements(
  viewer: Viewer,
  accountId: string,
  offset: number,
): UseQueryResult<Page<StatementSummary[]>> {
  const read =
    viewer === 'office'
      ? statementsRead(accountId, offset)
      : ownStatementsRead({ accountId }, offset);
  return useQuery({ ...read, placeholderData: keepPreviousData });
}
