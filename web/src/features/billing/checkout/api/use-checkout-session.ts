import { skipToken, useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CheckoutSession } from '@contract/billing/checkout.ts';
import { fetchJson } from '@/lib/http.ts';

export function useCheckoutSession(sessionId: string | null): UseQueryResult<CheckoutSession> {
  return useQuery({
    queryKey: ['checkout-session', sessionId],
    queryFn: sessionId
      ? () => fetchJson<CheckoutSession>(`/api/checkout-session/${encodeURIComponent(sessionId)}`)
      : skipToken,
  });
}
