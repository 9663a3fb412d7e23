import { INVOICE_STATUSES } from '@contract/billing/invoices.ts';
import type { ReactNode } from 'react';
import { AttentionCards } from '@/features/billing/charges/attention-cards.tsx';
import { InvoiceList } from '@/features/billing/invoices/invoice-list.tsx';
import { OverdueCard } from '@/features/billing/invoices/overdue-card.tsx';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Card } from '@/ui/card.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { StatusFilter } from '@/ui/status-filter.tsx';

export function BillingPage(): ReactNode {
  const [params, setParams] = useAddressState();
  const status = INVOICE_STATUSES.find((name) => name === params.get('status'));
  const filter = (
    <StatusFilter
      statuses={INVOICE_STATUSES}
      value={status}
      onChange={(chosen) => setParams({ status: chosen })}
    />
  );

  return (
    <>
      <PageTitle title="Billing" />
      <Stack>
        <AttentionCards />
        <OverdueCard />
        <Card title="Invoices" actions={filter}>
          <InvoiceList key={status} status={status} limit={20} />
        </Card>
      </Stack>
    </>
  );
}
