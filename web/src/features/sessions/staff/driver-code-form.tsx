import { driverLogin } from '@contract/sessions/driver-links.ts';
import type { ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { useZodForm } from '@/lib/form.ts';
import { Button } from '@/ui/button.tsx';
import { Callout } from '@/ui/callout.tsx';
import { TextField } from '@/ui/text-field.tsx';
import { useDriverLogin } from './api/use-driver-login.ts';

/** The code in the page's address: blank to type one, and null for the password form. */
export function useLinkedCode(): string | null {
  return new URLSearchParams(useLocation().hash.slice(1)).get('code');
}

/** A button spends the code, since messaging apps open links to preview them. */
export function DriverCodeForm({ code }: { code: string }): ReactNode {
  const login = useDriverLogin();
  const navigate = useNavigate();
  const { field, submit, isSubmitting, failure } = useZodForm(driverLogin.body, { code });

  return (
    <form
      noValidate
      className="space-y-4"
      onSubmit={submit((body) =>
        login.mutateAsync(body).then(() => navigate('/driver', { replace: true })),
      )}
    >
      <TextField
        label="Code from the office"
        hint="It works once. On an iPhone, add this page to the Home Screen first, and enter the code there."
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        {...field('code')}
      />
      {failure && <Callout tone="danger">{failure}</Callout>}
      <Button type="submit" className="w-full" busy={isSubmitting} busyLabel="Logging in...">
        Open My Stops
      </Button>
    </form>
  );
}
