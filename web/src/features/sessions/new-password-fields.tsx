import { PASSWORD_HINT } from '@contract/sessions/password.ts';
import type { ComponentProps, ReactNode } from 'react';
import { z } from 'zod';
import { TextField } from '@/ui/text-field.tsx';

/** A check for the schema of a form with these fields. */
export const passwordConfirmed = z.refine<{ newPassword: string; confirmation: string }>(
  ({ newPassword, confirmation }) => newPassword === confirmation,
  { path: ['confirmation'], error: 'Does not match the new password' },
);

interface NewPasswordFieldsProps {
  field: (name: 'newPassword' | 'confirmation') => Omit<ComponentProps<typeof TextField>, 'label'>;
}

export function NewPasswordFields({ field }: NewPasswordFieldsProps): ReactNode {
  return (
    <>
      <TextField
        label="New Password"
        type="password"
        autoComplete="new-password"
        hint={PASSWORD_HINT}
        {...field('newPassword')}
      />
      <TextField
        label="Confirm New Password"
        type="password"
        autoComplete="new-password"
        {...field('confirmation')}
      />
    </>
  );
}
