import type { Invoice } from '@contract/billing/invoices.ts';
import type { Business } from '@contract/site/site.ts';
import type { UseQueryResult } from '@tanstack/react-query';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Viewer } from '@/lib/viewer.ts';
import { BackLink } from '@/ui/back-link.tsx';
import { Button } from '@/ui/button.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { useInvoice } from './api/use-invoice.ts';
import { Corrections } from './corrections.tsx';
import { InvoicePaper } from './invoice-paper.tsx';
import { PayButton } from './pay-button.tsx';

function Back({ viewer, invoice }: { viewer: Viewer; invoice: Invoice }): ReactNode {
  const { subscriptionId, billTo } = invoice;
  return viewer === 'office' ? (
    <BackLink to={`/admin/subscriptions/${subscriptionId}`}>{billTo.name}</BackLink>
  ) : (
    <BackLink to={`/customer/billing?subscriptionId=${subscriptionId}`}>Billing</BackLink>
  );
}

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
              <Back viewer={viewer} invoice={invoice} />
              <div className="flex flex-wrap gap-2">
                <PayButton viewer={viewer} invoice={invoice} />
                <Button variant="secondary" size="sm" onClick={() => window.print()}>
                  <Printer /> Print
                </Button>
              </div>
            </div>
            <Loaded query={business}>
              {(details) => <InvoicePaper invoice={invoice} business={details} />}
            </Loaded>
            {viewer === 'office' && <Corrections invoice={invoice} />}
          </>
        )}
      </Loaded>
    </div>
  );
}
