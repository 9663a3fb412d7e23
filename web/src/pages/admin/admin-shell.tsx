import type { ReactNode } from 'react';
import { Navigate } from 'react-router-dom';
import { useWipeWhenSignedOut } from '@/features/driver/use-wipe-when-signed-out.ts';
import { usePresentRole } from '@/features/sessions/staff/api/use-present-role.ts';
import { staffSession } from '@/lib/session.ts';
import { Permissions } from '@/lib/use-may.ts';
import { useHolder } from '@/lib/use-signed-in.ts';
import { SetAside } from '@/ui/set-aside.tsx';
import { AdminFrame } from './admin-frame.tsx';
import { LoginPage } from './login-page.tsx';

/**
 * Signed out, it shows the login form at the same URL, so logging in leads to the page that was
 * asked for.
 */
export function AdminShell(): ReactNode {
  const { holder: user, isLocked } = useHolder(staffSession);
  const isSignedIn = user !== null && !isLocked;
  usePresentRole(isSignedIn);
  // The office may also use the driver's page, so logging out here must wipe its gate codes too.
  useWipeWhenSignedOut(isSignedIn && user.role !== 'bookkeeper');
  if (!user) return <LoginPage />;
  if (user.role === 'driver') return <Navigate to="/driver" replace />;

  return (
    <Permissions value={user.permissions}>
      {isLocked && <LoginPage />}
      <SetAside key={user.id} when={isLocked}>
        <AdminFrame user={user} />
      </SetAside>
    </Permissions>
  );
}
