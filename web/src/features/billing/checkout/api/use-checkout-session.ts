import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { CheckoutSession } from '@contract/billing/checkout.ts';
import { fetchJson } from '@/lib/http.ts';
import type { Read } from '@/lib/read.ts';

export function checkoutSessionRead(sessionId: string): Read<CheckoutSession> {
  const url = `/api/checkout-session/${encodeURIComponent(sessionId)}`;
  return { queryKey: [url], queryFn: () => fetchJson(url) };
}

export function useCheckoutSession(sessionId: string | null): UseQueryResult<CheckoutSession> {
  return useQuery({ ...checkoutSessionRead(sessionId ?? ''), enabled: Boolean(sessionId) });
}
