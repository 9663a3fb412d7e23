import type { ReactNode } from 'react';
import { PageBody } from '@/ui/page-body.tsx';
import { SkipLink } from '@/ui/skip-link.tsx';
import { PortalHeader } from './portal-header.tsx';
import type { Portal } from './use-place.ts';

export function PortalFrame({
  portal,
  children,
}: {
  portal?: Portal;
  children: ReactNode;
}): ReactNode {
  return (
    <>
      <SkipLink />
      <PortalHeader portal={portal} />
      <PageBody className="mx-auto max-w-5xl px-4 pt-6 pb-24 sm:px-8">{children}</PageBody>
    </>
  );
}
