import { forgotPasswordForm } from '@contract/sessions/password-links.ts';
import type { ReactNode } from 'react';
import { useZodForm } from '@/lib/form.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useForgotPassword } from './api/use-forgot-password.ts';

export function ForgotPasswordForm(): ReactNode {
  const forgot = useForgotPassword();
  const { field, submit, isSubmitting, failure } = useZodForm(forgotPasswordForm, { username: '' });

  return (
    <form noValidate className="space-y-4" onSubmit={submit(forgot.mutateAsync)}>
      <TextField
        label="Username or email"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...field('username')}
      />
      {failure && <Callout tone="danger">{failure}</Callout>}
      <div role="status" className="empty:mb-0">
        {forgot.data && <Callout tone="success">{forgot.data.message}</Callout>}
      </div>
      <Button type="submit" className="w-full" busy={isSubmitting} busyLabel="Sending...">
        Mail Me a Link
      </Button>
    </form>
  );
}
