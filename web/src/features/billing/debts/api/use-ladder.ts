import { getLadder, setLadder, type Ladder } from '@contract/billing/debts.ts';
import {
  useMutation,
  useQuery,
  type UseMutationResult,
  type UseQueryResult,
} from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { readOf } from '@/lib/read-of.ts';
import { toast } from '@/lib/toast.ts';

export function useLadder(): UseQueryResult<Ladder> {
  return useQuery(readOf(getLadder));
}

export function useSaveLadder(): UseMutationResult<Ladder, Error, Ladder> {
  return useMutation({
    mutationFn: (body) => call(setLadder, { body }),
    onSuccess: ({ isOn }) => toast({ title: isOn ? 'The Ladder Is On' : 'The Ladder Is Off' }),
  });
}
