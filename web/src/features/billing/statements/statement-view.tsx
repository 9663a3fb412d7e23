import type { Business } from '@contract/site/site.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PageHead } from '@/ui/page-head.tsx';
import { accountPage } from '../pages.ts';
import { PrintBillButton } from '../paper/print-bill-button.tsx';
import { useStatement } from './api/use-statement.ts';
import { PdfButton } from './pdf-button.tsx';
import { StatementPaper } from './statement-paper.tsx';

interface StatementViewProps {
  viewer: Viewer;
  id: string;
  business: UseQueryResult<Business>;
}

export function StatementView({ viewer, id, business }: StatementViewProps): ReactNode {
  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <PageHead title="Statement" />
      <Loaded query={useStatement(viewer, id)}>
        {(statement) => (
          <>
            <div className="flex flex-wrap items-end justify-between gap-2 print:hidden">
              <BackLink to={accountPage(viewer, statement.accountId)}>
                {viewer === 'office' ? statement.billTo.name : 'Billing'}
              </BackLink>
              <div className="flex gap-2">
                {business.data && <PdfButton statement={statement} business={business.data} />}
                <PrintBillButton viewer={viewer} accountId={statement.accountId} />
              </div>
            </div>
            <Loaded query={business}>
              {(details) => <StatementPaper statement={statement} business={details} />}
            </Loaded>
          </>
        )}
      </Loaded>
    </div>
  );
}
