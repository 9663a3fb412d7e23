import { loginCode } from '@contract/sessions/sessions.ts';
import { useEffect, type ReactNode } from 'react';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { toast } from '@/lib/toast.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useCustomerLogin } from './api/use-customer-login.ts';

const codeForm = z.object({ code: loginCode });

export function CodeStep({ email, onBack }: { email: string; onBack: () => void }): ReactNode {
  const login = useCustomerLogin();
  const resend = useCustomerLogin();
  const { form, field, submit, isSubmitting } = useZodForm(codeForm, { code: '' });
  useEffect(() => form.setFocus('code'), [form]);

  const sendAgain = (): void =>
    resend.mutate(
      { email },
      {
        onSuccess(isSent) {
          if (isSent) toast({ title: 'Sent again', description: 'Use the newest email.' });
        },
      },
    );

  return (
    <form
      noValidate
      className="space-y-4"
      onSubmit={submit(({ code }) => login.mutateAsync({ email, code }))}
    >
      <Callout tone="success" title="Check your email">
        If <strong>{email}</strong> has an account with us, a link and a code are on their way.
        Either works once, for 15 minutes.
      </Callout>
      <TextField
        label="10-digit code"
        inputMode="numeric"
        autoComplete="one-time-code"
        hint="Type it from our email, or open the link there."
        {...field('code')}
      />
      <Button type="submit" className="w-full" busy={isSubmitting} busyLabel="Signing In...">
        Sign In
      </Button>
      <div className="flex flex-wrap justify-center">
        <Button variant="quiet" size="sm" busy={resend.isPending} onClick={sendAgain}>
          Send it again
        </Button>
        <Button variant="quiet" size="sm" onClick={onBack}>
          Use another address
        </Button>
      </div>
    </form>
  );
}
