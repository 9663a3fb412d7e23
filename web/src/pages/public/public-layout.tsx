import type { ReactNode } from 'react';
import { ClosureBanner } from '@/features/closures/closure-banner.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { SiteFooter } from '@/features/site/site-footer.tsx';
import { SiteHeader } from '@/features/site/site-header.tsx';
import { ErrorBoundary } from '@/ui/error-boundary.tsx';
import { SkipLink } from '@/ui/skip-link.tsx';

interface PublicLayoutProps {
  /**
   * The prefix for links to the home page's sections. It is empty on the home page, so that they
   * only scroll.
   */
  home: '' | '/';
  children: ReactNode;
}

export function PublicLayout({ home, children }: PublicLayoutProps): ReactNode {
  const today = useToday();
  return (
    <div className="flex min-h-dvh flex-col">
      <SkipLink />
      <SiteHeader home={home} />
      <main id="main" className="grow">
        <ErrorBoundary>{children}</ErrorBoundary>
      </main>
      <SiteFooter home={home} />
      <ClosureBanner today={today} />
    </div>
  );
}
