import { getAccount, type Account } from '@contract/accounts/accounts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useAccount(id: string): UseQueryResult<Account> {
  return useQuery({
    queryKey: [getAccount.path, id],
    queryFn: () => call(getAccount, { params: { id } }),
  });
}
