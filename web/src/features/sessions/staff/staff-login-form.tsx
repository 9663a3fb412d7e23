import { staffLoginForm } from '@contract/sessions/sessions.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useZodForm } from '@/lib/form.ts';
import { staffSession } from '@/lib/session.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useStaffLogin } from './api/use-staff-login.ts';

export function StaffLoginForm(): ReactNode {
  const login = useStaffLogin();
  const { field, submit, isSubmitting } = useZodForm(staffLoginForm, {
    username: '',
    password: '',
  });

  return (
    <form noValidate className="space-y-4" onSubmit={submit(login.mutateAsync)}>
      {staffSession.wasEnded() && (
        <Callout>Your session has ended. Log in to carry on where you were.</Callout>
      )}
      <TextField
        label="Username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        {...field('username')}
      />
      <TextField
        label="Password"
        type="password"
        autoComplete="current-password"
        {...field('password')}
      />
      <Button type="submit" className="w-full" busy={isSubmitting} busyLabel="Logging in...">
        Login
      </Button>
      <p className="mt-4 text-center text-sm">
        <Link to="/admin/reset-password" className={LINK_STYLE}>
          Forgot your password?
        </Link>
      </p>
    </form>
  );
}
