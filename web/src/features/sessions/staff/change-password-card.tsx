import { MIN_PASSWORD_LENGTH, typedPassword } from '@contract/sessions/password.ts';
import type { ReactNode } from 'react';
import type { FieldErrors } from 'react-hook-form';
import { z } from 'zod';
import { useZodForm } from '@/lib/form.ts';
import { toastFailure } from '@/lib/toast.ts';
import { Button } from '@/ui/button.tsx';
import { Card } from '@/ui/card.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { NewPasswordFields, passwordConfirmed } from '../new-password-fields.tsx';
import { useChangePassword } from './api/use-change-password.ts';

const MISMATCH = 'New password and confirm password do not match.';
const TOO_SHORT = `Password must be at least ${MIN_PASSWORD_LENGTH} characters long`;

// The rules beyond length are the server's to check.
const passwords = z
  .object({
    currentPassword: typedPassword('Current password is required'),
    newPassword: z.string().min(MIN_PASSWORD_LENGTH, TOO_SHORT),
    confirmation: z.string(),
  })
  .check(passwordConfirmed);

function announce(errors: FieldErrors<z.input<typeof passwords>>): void {
  if (errors.confirmation) {
    toastFailure('Password mismatch', MISMATCH);
  } else if (errors.newPassword) {
    toastFailure(
      'Password too weak',
      `${TOO_SHORT} and include uppercase, lowercase, digit, and special character.`,
    );
  }
}

export function ChangePasswordCard(): ReactNode {
  const change = useChangePassword();
  const { form, field, submit, isSubmitting } = useZodForm(passwords, {
    currentPassword: '',
    newPassword: '',
    confirmation: '',
  });
  const save = submit(async ({ currentPassword, newPassword }) => {
    await change.mutateAsync({ currentPassword, newPassword });
    form.reset();
  }, announce);

  return (
    <Card title="Change Password" description="This logs you out everywhere else.">
      <form noValidate className="space-y-4" onSubmit={save}>
        <TextField
          label="Current Password"
          type="password"
          autoComplete="current-password"
          {...field('currentPassword')}
        />
        <NewPasswordFields field={field} />
        <Button type="submit" busy={isSubmitting} busyLabel="Changing...">
          Change Password
        </Button>
      </form>
    </Card>
  );
}
