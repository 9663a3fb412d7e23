import type { ReactNode } from 'react';
import { NavLink } from 'react-router-dom';
import { useSite } from '@/features/site/api/use-site.ts';
import { customerSession } from '@/lib/session.ts';
import { Wordmark } from '@/ui/wordmark.tsx';
import { portalLink } from './portal-link.ts';
import type { Portal } from './use-place.ts';

const PAGES = [
  { page: 'dashboard', label: 'Overview' },
  { page: 'pickups', label: 'Pickups' },
  { page: 'requests', label: 'Requests' },
  { page: 'billing', label: 'Billing' },
];

const ON_DARK = 'flex min-h-11 items-center text-sea-100 focus-visible:outline-sun-300';
const ACTION = `${ON_DARK} text-sm font-medium hover:underline`;

export function PortalHeader({ portal }: { portal: Portal | undefined }): ReactNode {
  const site = useSite();
  const pages = PAGES.filter(({ page }) => {
    if (!portal || page === 'dashboard') return true;
    return (page === 'billing' ? portal.accounts : portal.properties).length > 0;
  });
  return (
    <header className="bg-sea-900 print:hidden">
      <div className="mx-auto max-w-5xl px-4 sm:px-8">
        <div className="flex items-center justify-between gap-4 py-3">
          <Wordmark name={site.data?.businessName ?? ''} tone="light" />
          <div className="flex shrink-0 gap-x-4 max-[379px]:flex-col max-[379px]:items-end max-[379px]:*:min-h-8 sm:gap-x-6">
            <a href="/" className={ACTION}>
              Homepage
            </a>
            <button type="button" className={ACTION} onClick={() => void customerSession.signOut()}>
              Sign Out
            </button>
          </div>
        </div>
        <nav aria-label="Your account" className="flex flex-wrap">
          {pages.map(({ page, label }) => (
            <NavLink
              key={page}
              to={portalLink(page, portal)}
              className={`${ON_DARK} rounded-t-xl px-2 text-sm font-semibold hover:bg-sea-800 aria-[current]:bg-sand-50 aria-[current]:text-sea-900 min-[380px]:px-3.5 sm:px-5 sm:text-[0.9375rem]`}
            >
              {label}
            </NavLink>
          ))}
        </nav>
      </div>
    </header>
  );
}
