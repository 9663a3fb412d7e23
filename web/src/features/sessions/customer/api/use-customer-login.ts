import type { RequestOf } from '@contract/endpoint.ts';
import { customerLogin } from '@contract/sessions/sessions.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { hasStatus, messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { customerSession } from '@/lib/session.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

type Step = RequestOf<typeof customerLogin>['body'];

/** Past the limit on mails a working one is in the inbox, so the customer goes on to its code. */
function passMailLimit(error: unknown, { code, tokenHash }: Step): null {
  if (!hasStatus(error, 429) || code !== undefined || tokenHash !== undefined) throw error;
  toast({ title: 'Check Your Inbox', description: messageOf(error) });
  return null;
}

/** Asks for the sign-in mail, or signs in with its code or link. Gives false past the limit. */
export function useCustomerLogin(): UseMutationResult<boolean, Error, Step> {
  return useMutation({
    async mutationFn(body) {
      const answer = await call(customerLogin, { body }).catch((error: unknown) =>
        passMailLimit(error, body),
      );
      if (!answer) return false;
      if (!('customer' in answer)) return true;
      customerSession.start(answer.customer, answer);
      toast({
        title: 'Login Successful!',
        description: `Welcome back, ${answer.customer.firstName}!`,
      });
      return true;
    },
    meta: { refresh: false },
    onError: (error) =>
      toastFailure(
        'Login Failed',
        messageOf(error, 'Please check your email address and try again.'),
      ),
  });
}
