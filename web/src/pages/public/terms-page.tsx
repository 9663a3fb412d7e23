import type { ReactNode } from 'react';
import { LegalDocument } from '@/features/site/legal/legal-document.tsx';
import { PageMeta } from '@/features/site/page-meta.tsx';

export function TermsPage(): ReactNode {
  return (
    <>
      <PageMeta
        title="Terms of Service"
        description="What we collect, when you pay, our fees, and how to end your month-to-month service."
      />
      <LegalDocument title="Terms of Service" part="terms" />
    </>
  );
}
