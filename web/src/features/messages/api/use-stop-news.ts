import { stopNews } from '@contract/messages/mailings.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useStopNews(): UseMutationResult<unknown, Error, string> {
  return useMutation({ mutationFn: (token) => call(stopNews, { params: { token } }) });
}
