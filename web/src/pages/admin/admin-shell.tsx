import type { ReactNode } from 'react';
import { Navigate, Outlet } from 'react-router-dom';
import { useWipeWhenSignedOut } from '@/features/driver/use-wipe-when-signed-out.ts';
import { LogoutButton } from '@/features/sessions/staff/logout-button.tsx';
import { staffSession } from '@/lib/session.ts';
import { useSignedIn } from '@/lib/use-signed-in.ts';
import { PageBody } from '@/ui/page-body.tsx';
import { SkipLink } from '@/ui/skip-link.tsx';
import { AdminSidebar } from './admin-sidebar.tsx';
import { LoginPage } from './login-page.tsx';

/**
 * The frame of the admin pages. Signed out, it shows the login form at the same URL, so logging in
 * leads to the page that was asked for.
 */
export function AdminShell(): ReactNode {
  const user = useSignedIn(staffSession);
  // An admin may also use the driver's page, so logging out here must wipe its gate codes too.
  useWipeWhenSignedOut(user !== null);
  if (!user) return <LoginPage />;
  if (user.role === 'driver') return <Navigate to="/driver" replace />;

  return (
    <div key={user.id} className="min-h-dvh lg:grid lg:grid-cols-[15rem_minmax(0,1fr)] print:block">
      <SkipLink />
      <AdminSidebar />
      <div>
        <header className="flex items-center justify-between gap-3 border-b border-sand-200 px-4 py-2 sm:px-8 print:hidden">
          <p className="truncate text-sm font-medium text-ink-700">Welcome, {user.name}</p>
          <LogoutButton />
        </header>
        <PageBody className="mx-auto max-w-7xl px-4 pt-6 pb-24 sm:px-8">
          <Outlet />
        </PageBody>
      </div>
    </div>
  );
}
