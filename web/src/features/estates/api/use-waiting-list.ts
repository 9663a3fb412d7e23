import {
  deleteWaiting,
  listDemand,
  tickOffWaiting,
  type Demand,
} from '@contract/estates/waiting-list.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useDemand(status: 'waiting' | 'done'): UseQueryResult<Demand[]> {
  return useQuery(readOf(listDemand, { query: { status } }));
}

export function useTickOff(id: string): UseMutationResult<unknown, Error, boolean> {
  return useMutation({
    mutationFn: (isDone) => call(tickOffWaiting, { params: { id }, body: { isDone } }),
    onSuccess: (_, isDone) => toast({ title: isDone ? 'Ticked Off' : 'Waiting Again' }),
    onError: (error) => toastFailure('Update Failed', messageOf(error)),
  });
}

export function useDeleteWaiting(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(deleteWaiting, { params: { id } }),
    onSuccess: () => toast({ title: 'Name Deleted' }),
  });
}
