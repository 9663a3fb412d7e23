import { staffLogin, type staffLoginForm } from '@contract/sessions/sessions.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import type { z } from 'zod';
import { ApiError, hasStatus, messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { staffSession } from '@/lib/session.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

const INVALID = 'Invalid username or password';

function explain(error: Error): string {
  const refused = error instanceof ApiError && error.status < 500;
  return refused && !hasStatus(error, 429) ? INVALID : messageOf(error);
}

export function useStaffLogin(): UseMutationResult<void, Error, z.infer<typeof staffLoginForm>> {
  return useMutation({
    async mutationFn(body) {
      const { user, ...tokens } = await call(staffLogin, { body });
      staffSession.start(user, tokens);
    },
    meta: { refresh: false },
    onSuccess: () => toast({ title: 'Login successful' }),
    onError: (error) => toastFailure('Login failed', explain(error)),
  });
}
