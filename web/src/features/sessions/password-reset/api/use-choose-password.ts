import { choosePassword } from '@contract/sessions/password-links.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { staffSession } from '@/lib/session.ts';
import { toast } from '@/lib/toast.ts';

export function useChoosePassword(token: string): UseMutationResult<void, Error, string> {
  return useMutation({
    async mutationFn(newPassword) {
      const { user, ...tokens } = await call(choosePassword, { body: { token, newPassword } });
      staffSession.start(user, tokens);
    },
    meta: { refresh: false },
    onSuccess: () => toast({ title: 'Password saved' }),
  });
}
