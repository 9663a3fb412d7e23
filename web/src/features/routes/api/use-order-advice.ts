import { getOrderAdvice, type OrderAdvice } from '@contract/routes/order-advice.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useOrderAdvice(id: string): UseQueryResult<OrderAdvice> {
  return useQuery({
    queryKey: [getOrderAdvice.path, id],
    queryFn: () => call(getOrderAdvice, { params: { id } }),
  });
}
