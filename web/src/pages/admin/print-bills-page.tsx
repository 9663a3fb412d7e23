import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { paperIn } from '@/features/billing/bills-out/api/use-paper-statements.ts';
import { PrintRun } from '@/features/billing/bills-out/print-run.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function PrintBillsPage(): ReactNode {
  const [params] = useSearchParams();
  return (
    <div className="mx-auto max-w-3xl">
      <div className="print:hidden">
        <BackLink to="/admin/bills">Bills Out</BackLink>
        <PageTitle title="Paper Statements" />
      </div>
      <PrintRun which={paperIn(params)} business={useSite()} />
    </div>
  );
}
