import { getOwnReferrals, type OwnReferrals } from '@contract/promotions/referrals.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { WhichAccount } from '@/lib/read.ts';

export function ownReferralsRead(query: WhichAccount): CallRead<OwnReferrals> {
  return readOf(getOwnReferrals, { query });
}

export function useOwnReferrals(accountId: string): UseQueryResult<OwnReferrals> {
  return useQuery(ownReferralsRead({ accountId }));
}
