import { unsubscribe } from '@contract/reminders/reminders.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useUnsubscribe(): UseMutationResult<unknown, Error, string> {
  return useMutation({ mutationFn: (token) => call(unsubscribe, { params: { token } }) });
}
