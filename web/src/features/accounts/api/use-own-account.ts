import { getOwnAccount, type OwnAccount } from '@contract/accounts/accounts.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import { askAgainUntil } from '@/lib/ask-again.ts';
import type { WhichAccount } from '@/lib/read.ts';

export function ownAccountRead(query: WhichAccount): CallRead<OwnAccount> {
  return readOf(getOwnAccount, { query });
}

/** `awaitsCard` is for a customer who is back from saving one, often before Stripe has told us. */
export function useOwnAccount(accountId: string, awaitsCard = false): UseQueryResult<OwnAccount> {
  return useQuery({
    ...ownAccountRead({ accountId }),
    refetchInterval: awaitsCard && askAgainUntil<OwnAccount>(({ card }) => card !== null),
  });
}
