import { getAccount, type Account } from '@contract/accounts/accounts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useAccount(id: string): UseQueryResult<Account> {
  return useQuery(readOf(getAccount, { params: { id } }));
}
