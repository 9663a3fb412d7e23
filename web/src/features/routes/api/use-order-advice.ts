import { getOrderAdvice, type OrderAdvice } from '@contract/routes/order-advice.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useOrderAdvice(id: string): UseQueryResult<OrderAdvice> {
  return useQuery(readOf(getOrderAdvice, { params: { id } }));
}
