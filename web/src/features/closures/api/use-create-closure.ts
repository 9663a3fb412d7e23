import {
  createClosure,
  type ClosureForm,
  type ClosureRecord,
} from '@contract/closures/closures.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { toast } from '@/lib/toast.ts';
import { describeClosure } from '../describe-closure.ts';

export function useCreateClosure(): UseMutationResult<ClosureRecord, Error, ClosureForm> {
  return useMutation({
    mutationFn: (body) => call(createClosure, { body }),
    onSuccess: (closure) =>
      toast({ title: 'Closure Announced', description: describeClosure(closure) }),
  });
}
