import type { StaffUser } from '@contract/sessions/sessions.ts';
import type { ReactNode } from 'react';
import { Outlet, useLocation } from 'react-router-dom';
import { OfficeSearch } from '@/features/accounts/search/office-search.tsx';
import { LogoutButton } from '@/features/sessions/staff/logout-button.tsx';
import { useMay } from '@/lib/use-may.ts';
import { PageBody } from '@/ui/page-body.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { SkeletonLines } from '@/ui/skeleton.tsx';
import { SkipLink } from '@/ui/skip-link.tsx';
import { AdminSidebar } from './admin-sidebar.tsx';
import { neededFor } from './sections.tsx';

function AllowedPage({ user }: { user: StaffUser }): ReactNode {
  const may = useMay();
  const { pathname } = useLocation();
  if (may(neededFor(pathname))) return <Outlet />;
  if (user.permissions.length === 0) return <SkeletonLines />;
  return (
    <PageTitle
      title="Not for Your Role"
      description={`A ${user.role} cannot open this page. An admin can change your role under Staff.`}
    />
  );
}

export function AdminFrame({ user }: { user: StaffUser }): ReactNode {
  return (
    <div className="min-h-dvh lg:grid lg:grid-cols-[15rem_minmax(0,1fr)] print:block">
      <SkipLink />
      <AdminSidebar />
      <div>
        <header className="flex flex-wrap items-center gap-x-4 gap-y-2 border-b border-sand-200 px-4 py-2 sm:px-8 print:hidden">
          <OfficeSearch />
          <p className="min-w-0 flex-1 truncate text-sm font-medium text-ink-700 sm:text-right">
            Welcome, {user.name}
          </p>
          <LogoutButton />
        </header>
        <PageBody className="mx-auto max-w-7xl px-4 pt-6 pb-24 sm:px-8">
          <AllowedPage user={user} />
        </PageBody>
      </div>
    </div>
  );
}
