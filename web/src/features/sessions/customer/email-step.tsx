import { loginEmail } from '@contract/sessions/sessions.ts';
import type { ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { customerSession } from '@/lib/session.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useCustomerLogin } from './api/use-customer-login.ts';

const emailForm = z.object({
  email: z.string().trim().min(1, 'Please enter a valid email address').pipe(loginEmail),
});

export function EmailStep({ onSent }: { onSent: (email: string) => void }): ReactNode {
  const login = useCustomerLogin();
  const { field, submit, isSubmitting } = useZodForm(emailForm, { email: '' });
  const ask = submit(async ({ email }) => {
    await login.mutateAsync({ email });
    onSent(email);
  });

  return (
    <form noValidate className="space-y-4" onSubmit={ask}>
      {customerSession.wasEnded() && (
        <Callout tone="warning">
          Your session has ended. Sign in to carry on where you were.
        </Callout>
      )}
      <TextField label="Email Address" type="email" autoComplete="email" {...field('email')} />
      <Button type="submit" className="w-full" busy={isSubmitting} busyLabel="Signing In...">
        Access My Account
      </Button>
      <Callout title="Need help?">
        Use the email address you gave when you signed up. We send it a link and a code, so there is
        no password to remember.
      </Callout>
    </form>
  );
}
