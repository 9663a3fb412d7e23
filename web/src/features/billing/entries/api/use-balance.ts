import { getBalance } from '@contract/billing/entries.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useBalance(id: string, on: string): UseQueryResult<ResultOf<typeof getBalance>> {
  return useQuery(readOf(getBalance, { params: { id }, query: { on } }));
}
