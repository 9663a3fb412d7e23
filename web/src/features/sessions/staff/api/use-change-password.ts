import type { RequestOf } from '@contract/endpoint.ts';
import { changePassword } from '@contract/sessions/sessions.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

type Passwords = RequestOf<typeof changePassword>['body'];

export function useChangePassword(): UseMutationResult<unknown, Error, Passwords> {
  return useMutation({
    mutationFn: (body) => call(changePassword, { body }),
    onSuccess: () =>
      toast({
        title: 'Password changed successfully',
        description: 'All other sessions have been logged out.',
      }),
    onError: (error) =>
      toastFailure(
        'Password change failed',
        messageOf(error, 'Failed to change password. Please try again.'),
      ),
  });
}
