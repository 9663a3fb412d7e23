import {
  keepPreviousData,
  useQuery,
  useQueryClient,
  type UseQueryResult,
} from '@tanstack/react-query';
import { useEffect } from 'react';
import type { OfferedQuote } from '@contract/billing/quote.ts';
import { hasCode } from '@/lib/api-error.ts';
import type { Read } from '@/lib/read.ts';
import { PUBLIC_READ } from '@/lib/use-public-read.ts';
import type { Draft } from '../draft.ts';
import type { Till } from '../till.ts';
import { visitorTill } from './visitor-till.ts';

export function quoteRead({ plans, startDate, promoCode }: Draft, till: Till): Read<OfferedQuote> {
  const query = { plans: plans.join(), startDate, promoCode: promoCode.trim() || undefined };
  return { queryKey: ['quote', till.name, query], queryFn: () => till.quote(query) };
}

export function useQuote(draft: Draft, till = visitorTill): UseQueryResult<OfferedQuote> {
  const client = useQueryClient();
  const quote = useQuery({
    ...quoteRead(draft, till),
    placeholderData: keepPreviousData,
    // The hour changes a quote, and so does a new price: an old one is never shown again.
    gcTime: 0,
  });

  const isRetired = hasCode(quote.error, 'unknown_plan');
  useEffect(() => {
    if (isRetired) void client.invalidateQueries({ queryKey: [PUBLIC_READ] });
  }, [isRetired, client]);
  return quote;
}
