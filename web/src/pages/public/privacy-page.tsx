import type { ReactNode } from 'react';
import { LegalDocument } from '@/features/site/legal/legal-document.tsx';
import { PageMeta } from '@/features/site/page-meta.tsx';

export function PrivacyPage(): ReactNode {
  return (
    <>
      <PageMeta
        title="Privacy Notice"
        description="What we keep about our customers, who sees it, and how to have it changed or removed."
      />
      <LegalDocument title="Privacy Notice" part="privacy" />
    </>
  );
}
