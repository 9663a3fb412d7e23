import { getOwnAccount, type OwnAccount } from '@contract/accounts/accounts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { askAgainUntil } from '@/lib/ask-again.ts';
import type { Read, WhichAccount } from '@/lib/read.ts';

export function ownAccountRead(query: WhichAccount): Read<OwnAccount> {
  return { queryKey: [getOwnAccount.path, query], queryFn: () => call(getOwnAccount, { query }) };
}

/** `awaitsCard` is for a customer who is back from saving one, often before Stripe has told us. */
export function useOwnAccount(accountId: string, awaitsCard = false): UseQueryResult<OwnAccount> {
  return useQuery({
    ...ownAccountRead({ accountId }),
    refetchInterval: awaitsCard && askAgainUntil<OwnAccount>(({ card }) => card !== null),
  });
}
