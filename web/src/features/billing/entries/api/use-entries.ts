import { listEntries, listOwnEntries, type LedgerLine } from '@contract/billing/entries.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { WhichAccount } from '@/lib/read.ts';
import type { Viewer } from '@/lib/viewer.ts';

export const PAGE_SIZE = 20;

export function ownEntriesRead(which: WhichAccount, offset = 0): CallRead<Page<LedgerLine[]>> {
  const query = { ...which, limit: PAGE_SIZE, offset };
  return readOf(listOwnEntries, { query });
}

export function entriesRead(id: string, offset = 0): CallRead<Page<LedgerLine[]>> {
  return readOf(listEntries, { params: { id }, query: { limit: PAGE_SIZE, offset } });
}

export function useEntries(
  viewer: Viewer,
  accountId: string,
  offset: number,
): UseQueryResult<Page<LedgerLine[]>> {
  const read =
    viewer === 'office' ? entriesRead(accountId, offset) : ownEntriesRead({ accountId }, offset);
  return useQuery({ ...read, placeholderData: keepPreviousData });
}
