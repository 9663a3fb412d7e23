import { lazy, type ReactNode } from 'react';
import type { Edit } from '@/features/site/editor/drafts.ts';
import { PrivacyPage } from '../public/privacy-page.tsx';
import { PublicLayout } from '../public/public-layout.tsx';
import { TermsPage } from '../public/terms-page.tsx';

// Imported as the other pages import it, so that it stays one file of the build.
const HomePage = lazy(async () => ({
  default: (await import('../public/home-page.tsx')).HomePage,
}));

/** The public page on which an edit shows. */
export function PreviewedPage({ edit }: { edit: Edit }): ReactNode {
  if (!edit.terms && !edit.privacy) return <HomePage />;
  return <PublicLayout home="/">{edit.terms ? <TermsPage /> : <PrivacyPage />}</PublicLayout>;
}
