import { driverLogin } from '@contract/sessions/driver-links.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { call } from '@/lib/api.ts';
import { staffSession } from '@/lib/session.ts';

export function useDriverLogin(): UseMutationResult<void, Error, { code: string }> {
  return useMutation({
    async mutationFn(body) {
      const { user, ...tokens } = await call(driverLogin, { body });
      // A shared phone may still hold the last driver's session.
      void staffSession.signOut();
      staffSession.start(user, tokens);
    },
    meta: { refresh: false },
  });
}
