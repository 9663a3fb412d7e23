import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { PrintRun } from '@/features/billing/bills-out/print-run.tsx';
import { useSite } from '@/features/site/api/use-site.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { PageHead } from '@/ui/page-head.tsx';

export function PrintBillsPage(): ReactNode {
  const [params] = useSearchParams();
  const month = params.get('month') ?? undefined;
  const which = params.get('which') === 'all' ? 'all' : 'unprinted';
  return (
    <div className="mx-auto max-w-3xl">
      <PageHead title="Paper Statements" />
      <div className="print:hidden">
        <BackLink to="/admin/bills">Bills Out</BackLink>
      </div>
      <PrintRun which={{ month, which }} business={useSite()} />
    </div>
  );
}
