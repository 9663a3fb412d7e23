import { retryMail } from '@contract/messages/mail-log.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

export function useRetryMail(): UseMutationResult<unknown, Error, string> {
  return useMutation({
    mutationFn: (id) => call(retryMail, { params: { id } }),
    onSuccess: () => toast({ title: 'Mail Queued', description: 'It goes out in a minute or so.' }),
    onError: (error) => toastFailure('Mail Not Queued', messageOf(error)),
  });
}
