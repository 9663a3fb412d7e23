import type { ReactNode } from 'react';
import { PageBody } from '@/ui/page-body.tsx';
import { SkipLink } from '@/ui/skip-link.tsx';
import { PortalHeader } from './portal-header.tsx';

export function PortalFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <SkipLink />
      <PortalHeader />
      <PageBody className="mx-auto max-w-5xl px-4 pt-6 pb-24 sm:px-8">{children}</PageBody>
    </>
  );
}
