import type { ReactNode } from 'react';
import { Button } from '@/ui/button.tsx';
import { useCustomerLogin } from './api/use-customer-login.ts';

/**
 * A sign-in link works once, and mail scanners open links. So it is used only when the person
 * presses this button.
 */
export function LinkStep({
  tokenHash,
  onDone,
}: {
  tokenHash: string;
  onDone: () => void;
}): ReactNode {
  const login = useCustomerLogin();
  return (
    <div className="space-y-4">
      <p>Press the button to finish signing in on this device.</p>
      <Button
        className="w-full"
        busy={login.isPending}
        busyLabel="Signing In..."
        onClick={() => login.mutate({ tokenHash }, { onSuccess: onDone })}
      >
        Access My Account
      </Button>
      {login.isError && (
        <>
          <p className="text-sm text-ink-600">A link works once, for 15 minutes.</p>
          <Button variant="secondary" className="w-full" onClick={onDone}>
            Get a new link
          </Button>
        </>
      )}
    </div>
  );
}
