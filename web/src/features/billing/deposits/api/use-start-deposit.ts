import { startDeposit } from '@contract/billing/deposits.ts';
import type { RequestOf } from '@contract/endpoint.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

type Slip = RequestOf<typeof startDeposit>['body'];

export function useStartDeposit(): UseMutationResult<{ id: string }, Error, Slip> {
  return useMutation({ mutationFn: (body) => call(startDeposit, { body }) });
}
