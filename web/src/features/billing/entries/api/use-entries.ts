import { listEntries, listOwnEntries, type LedgerLine } from '@contract/billing/entries.ts';
import type { Page } from '@contract/endpoint.ts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import type { Read, WhichAccount } from '@/lib/read.ts';
import type { Viewer } from '@/lib/viewer.ts';

export const PAGE_SIZE = 20;

export function ownEntriesRead(which: WhichAccount, offset = 0): Read<Page<LedgerLine[]>> {
  const query = { ...which, limit: PAGE_SIZE, offset };
  return { queryKey: [listOwnEntries.path, query], queryFn: () => call(listOwnEntries, { query }) };
}

function officeRead(id: string, offset: number): Read<Page<LedgerLine[]>> {
  return {
    queryKey: [listEntries.path, id, offset],
    queryFn: () => call(listEntries, { params: { id }, query: { limit: PAGE_SIZE, offset } }),
  };
}

export function useEntries(
  viewer: Viewer,
  accountId: string,
  offset: number,
): UseQueryResult<Page<LedgerLine[]>> {
  const read =
    viewer === 'office' ? officeRead(accountId, offset) : ownEntriesRead({ accountId }, offset);
  return useQuery({ ...read, placeholderData: keepPreviousData });
}
