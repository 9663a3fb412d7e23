import { newPassword } from '@contract/sessions/password.ts';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { NewPasswordFields, passwordConfirmed } from '../new-password-fields.tsx';
import { useChoosePassword } from './api/use-choose-password.ts';

const passwords = z.object({ newPassword, confirmation: z.string() }).check(passwordConfirmed);

export function ChoosePasswordForm({ token }: { token: string }): ReactNode {
  const choose = useChoosePassword(token);
  const navigate = useNavigate();
  const { field, submit, isSubmitting, failure } = useZodForm(passwords, {
    newPassword: '',
    confirmation: '',
  });

  const save = submit(async (typed) => {
    await choose.mutateAsync(typed.newPassword);
    await navigate('/admin', { replace: true });
  });
  const newLink = (
    <Link to="/admin/reset-password" className={LINK_STYLE}>
      Get a new link
    </Link>
  );

  return (
    <form noValidate className="space-y-4" onSubmit={save}>
      <NewPasswordFields field={field} />
      {failure && (
        <Callout tone="danger" action={newLink}>
          {failure}
        </Callout>
      )}
      <Button type="submit" className="w-full" busy={isSubmitting} busyLabel="Saving...">
        Save and Log In
      </Button>
    </form>
  );
}
