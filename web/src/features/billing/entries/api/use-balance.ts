import { getBalance } from '@contract/billing/entries.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useBalance(id: string, on: string): UseQueryResult<ResultOf<typeof getBalance>> {
  return useQuery({
    queryKey: [getBalance.path, id, on],
    queryFn: () => call(getBalance, { params: { id }, query: { on } }),
  });
}
