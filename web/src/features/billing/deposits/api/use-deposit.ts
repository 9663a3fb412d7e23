import { getDeposit, type Deposit } from '@contract/billing/deposits.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useDeposit(id: string): UseQueryResult<Deposit> {
  return useQuery({
    queryKey: [getDeposit.path, id],
    queryFn: () => call(getDeposit, { params: { id } }),
  });
}
