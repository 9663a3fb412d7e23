import type { Business } from '@contract/site/site.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { IfAllowed } from '@/ui/if-allowed.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { accountPage } from '../pages.ts';
import { PrintBillButton } from '../paper/print-bill-button.tsx';
import { useInvoice } from './api/use-invoice.ts';
import { Corrections } from './corrections.tsx';
import { InvoicePaper } from './invoice-paper.tsx';
import { PayButton } from './pay-button.tsx';

interface InvoiceViewProps {
  viewer: Viewer;
  id: string;
  business: UseQueryResult<Business>;
}

export function InvoiceView({ viewer, id, business }: InvoiceViewProps): ReactNode {
  return (
    <div className="mx-auto max-w-3xl space-y-4">
      <Loaded query={useInvoice(viewer, id)}>
        {(invoice) => (
          <>
            <div className="flex flex-wrap items-end justify-between gap-2 print:hidden">
              <BackLink to={accountPage(viewer, invoice.accountId)}>
                {viewer === 'office' ? invoice.billTo.name : 'Billing'}
              </BackLink>
              <div className="flex flex-wrap gap-2">
                <PayButton viewer={viewer} invoice={invoice} />
                <PrintBillButton viewer={viewer} accountId={invoice.accountId} />
              </div>
            </div>
            <Loaded query={business}>
              {(details) => <InvoicePaper invoice={invoice} business={details} />}
            </Loaded>
            {viewer === 'office' && (
              <IfAllowed needs="payments">
                <Corrections invoice={invoice} />
              </IfAllowed>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
