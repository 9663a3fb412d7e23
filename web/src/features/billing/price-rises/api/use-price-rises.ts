import { listPriceRises, listRaisedPrices, undoPriceRise } from '@contract/billing/price-rises.ts';
import type { ResultOf } from '@contract/endpoint.ts';
import {
  keepPreviousData,
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast } from '@/lib/toast.ts';

export function usePriceRises(): UseQueryResult<ResultOf<typeof listPriceRises>> {
  return useQuery(readOf(listPriceRises));
}

export function useRaisedPrices(
  id: string,
  query: { limit: number; offset: number },
): UseQueryResult<ResultOf<typeof listRaisedPrices>> {
  return useQuery({
    ...readOf(listRaisedPrices, { params: { id }, query }),
    placeholderData: keepPreviousData,
  });
}

export function useUndoRise(
  id: string,
  subscriptionId?: string,
): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(undoPriceRise, { params: { id }, body: { subscriptionId } }),
    onSuccess: ({ alreadyInvoiced }) =>
      toast({
        title: 'Price Rise Undone',
        description:
          alreadyInvoiced.length > 0
            ? `Already invoiced at the higher price, so give a credit: ${alreadyInvoiced.join('; ')}.`
            : undefined,
      }),
  });
}
