import type { RequestOf } from '@contract/endpoint.ts';
import {
  getReferralTerms,
  setReferralTerms,
  type ReferralTerms,
} from '@contract/promotions/referrals.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast } from '@/lib/toast.ts';

export function useReferralTerms(): UseQueryResult<ReferralTerms> {
  return useQuery(readOf(getReferralTerms));
}

export function useSetReferralTerms(): UseMutationResult<
  ReferralTerms,
  Error,
  RequestOf<typeof setReferralTerms>['body']
> {
  return useMutation({
    mutationFn: (body) => call(setReferralTerms, { body }),
    onSuccess: ({ rewardCents }) =>
      toast({ title: rewardCents ? 'Referrals Are On' : 'Referrals Are Off' }),
  });
}
