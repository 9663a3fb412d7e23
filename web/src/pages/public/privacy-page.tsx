import type { ReactNode } from 'react';
import { Privacy } from '@/features/site/legal/privacy.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { PageMeta } from '@/features/site/page-meta.tsx';

export function PrivacyPage(): ReactNode {
  return (
    <>
      <PageMeta
        title="Privacy Notice"
        description="What we keep about our customers, who sees it, and how to have it changed or removed."
      />
      <Privacy site={useSite().data} />
    </>
  );
}
