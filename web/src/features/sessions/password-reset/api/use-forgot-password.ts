import { forgotPassword } from '@contract/sessions/password-links.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';

export function useForgotPassword(): UseMutationResult<
  { message: string },
  Error,
  { username: string }
> {
  return useMutation({
    mutationFn: (body) => call(forgotPassword, { body }),
    meta: { refresh: false },
  });
}
