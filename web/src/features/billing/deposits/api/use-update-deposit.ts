import { updateDeposit, type Deposit } from '@contract/billing/deposits.ts';
import type { RequestOf } from '@contract/endpoint.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

type Changes = RequestOf<typeof updateDeposit>['body'];

export function useUpdateDeposit(id: string): UseMutationResult<Deposit, Error, Changes> {
  return useMutation({ mutationFn: (body) => call(updateDeposit, { params: { id }, body }) });
}
