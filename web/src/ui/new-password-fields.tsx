import { PASSWORD_HINT } from '@contract/sessions/password.ts';
import type { ComponentProps, ReactNode } from 'react';
import { TextField } from './text-field.tsx';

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
