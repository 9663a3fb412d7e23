import {
  listChases,
  listOwnChases,
  recordPromise,
  withdrawPromise,
  type Chase,
} from '@contract/billing/debts.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf, type CallRead } from '@/lib/read-of.ts';
import type { WhichAccount } from '@/lib/read.ts';
import { toast } from '@/lib/toast.ts';

export function useChases(query: WhichAccount): UseQueryResult<Chase[]> {
  return useQuery(readOf(listChases, { query }));
}

export const ownChasesRead: CallRead<Chase[]> = readOf(listOwnChases);

export function useOwnChases(): UseQueryResult<Chase[]> {
  return useQuery(ownChasesRead);
}

export function useRecordPromise(id: string): UseMutationResult<unknown, Error, { date: string }> {
  return useMutation({
    mutationFn: (body) => call(recordPromise, { params: { id }, body }),
    onSuccess: () => toast({ title: 'Promise Recorded' }),
  });
}

export function useWithdrawPromise(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(withdrawPromise, { params: { id } }),
    onSuccess: () => toast({ title: 'Promise Withdrawn' }),
  });
}
