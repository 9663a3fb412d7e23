import { getDeposit, type Deposit } from '@contract/billing/deposits.ts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readOf } from '@/lib/read-of.ts';

export function useDeposit(id: string): UseQueryResult<Deposit> {
  return useQuery(readOf(getDeposit, { params: { id } }));
}
