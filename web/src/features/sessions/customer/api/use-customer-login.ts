import type { RequestOf } from '@contract/endpoint.ts';
import { customerLogin } from '@contract/sessions/sessions.ts';
import { useMutation, type UseMutationResult } from '@tanstack/react-query';
import { messageOf } from '@/lib/api-error.ts';
import { call } from '@/lib/api.ts';
import { customerSession } from '@/lib/session.ts';
import { toast, toastFailure } from '@/lib/toast.ts';

type Step = RequestOf<typeof customerLogin>['body'];

/** Asks for the sign-in mail, or signs in with its code or link. */
export function useCustomerLogin(): UseMutationResult<void, Error, Step> {
  return useMutation({
    async mutationFn(body) {
      const answer = await call(customerLogin, { body });
      if (!('customer' in answer)) return;
      customerSession.start(answer.customer, answer);
      toast({
        title: 'Login Successful!',
        description: `Welcome back, ${answer.customer.firstName}!`,
      });
    },
    meta: { refresh: false },
    onError: (error) =>
      toastFailure(
        'Login Failed',
        messageOf(error, 'Please check your email address and try again.'),
      ),
  });
}
