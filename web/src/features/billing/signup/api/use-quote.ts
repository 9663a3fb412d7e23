import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { getQuote, type Quote } from '@contract/billing/quote.ts';
import { request } from '@/lib/request.ts';

export function useQuote(plans: string[], startDate: string): UseQueryResult<Quote> {
  const query = { plans: plans.join(), startDate };
  return useQuery({
    queryKey: ['quote', query],
    queryFn: () => request(getQuote, { query }),
    placeholderData: keepPreviousData,
    // The hour changes a quote, and so does a new price: an old one is never shown again.
    gcTime: 0,
  });
}
