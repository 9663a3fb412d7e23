import { callOffReturn, sendBack } from '@contract/pickups/dispatch.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useSendBack(
  id: string,
): UseMutationResult<unknown, Error, { note?: string | null }> {
  return useMutation({
    mutationFn: (body) => call(sendBack, { params: { id }, body }),
    onSuccess: () =>
      toast({
        title: 'Truck Sent Back',
        description: 'The phone shows it when it next has signal.',
      }),
  });
}

export function useCallOffReturn(id: string): UseMutationResult<unknown, Error, void> {
  return useMutation({
    mutationFn: () => call(callOffReturn, { params: { id } }),
    onSuccess: () => toast({ title: 'Return Called Off' }),
    onError: (error) => toastFailure('Not Called Off', messageOf(error)),
  });
}
