import { getAmountToPay, type AmountToPay } from '@contract/billing/pay-now.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { askAgainUntil } from '@/lib/ask-again.ts';
import { readOf } from '@/lib/read-of.ts';

/** `awaitsPayment` is for someone who is back from Stripe, whose bank may not have answered yet. */
export function useAmountToPay(token: string, awaitsPayment = false): UseQueryResult<AmountToPay> {
  return useQuery({
    ...readOf(getAmountToPay, { params: { token } }),
    refetchInterval:
      awaitsPayment && askAgainUntil<AmountToPay>(({ balanceCents }) => balanceCents <= 0),
    gcTime: 0,
  });
}
