import type { RequestOf } from '@contract/endpoint.ts';
import {
  createPromotion,
  endPromotion,
  listPromotions,
  type Promotion,
} from '@contract/promotions/promotions.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast } from '@/lib/toast.ts';

export function usePromotions(): UseQueryResult<Promotion[]> {
  return useQuery(readOf(listPromotions));
}

export function useCreatePromotion(): UseMutationResult<
  Promotion,
  Error,
  RequestOf<typeof createPromotion>['body']
> {
  return useMutation({
    mutationFn: (body) => call(createPromotion, { body }),
    onSuccess: ({ code }) => toast({ title: `Code ${code} Created` }),
  });
}

export function useEndPromotion(id: string): UseMutationResult<Promotion, Error, void> {
  return useMutation({
    mutationFn: () => call(endPromotion, { params: { id } }),
    onSuccess: ({ code }) => toast({ title: `Code ${code} Ended` }),
  });
}
