import type { ReactNode } from 'react';
import { useBilling } from '@/features/billing/api/use-billing.ts';
import { NoticeCard } from '@/features/billing/notice-card.tsx';
import { OwnBillingCard } from '@/features/billing/own-billing-card.tsx';
import { PlansCard } from '@/features/billing/plans-card.tsx';
import { ChargesCard } from '@/features/billing/charges/charges-card.tsx';
import { InvoiceList } from '@/features/billing/invoices/invoice-list.tsx';
import { useOfferedPlans } from '@/features/plans/pricing/api/use-offered-plans.ts';
import { useSite } from '@/features/site/api/use-site.ts';
import { Card } from '@/ui/card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';
import { useProperty } from './use-property.ts';

export function BillingPage(): ReactNode {
  const subscription = useProperty();
  return (
    <>
      <PageTitle title="Billing" />
      <Columns>
        <Stack>
          <OwnBillingCard subscriptionId={subscription.id} business={useSite().data} />
          <Card title="Invoices">
            <InvoiceList viewer="customer" subscriptionId={subscription.id} limit={12} />
          </Card>
          <ChargesCard viewer="customer" billing={useBilling('customer', subscription.id)} />
        </Stack>
        <Stack>
          <PlansCard viewer="customer" subscription={subscription} offered={useOfferedPlans()} />
          <NoticeCard viewer="customer" subscription={subscription} />
        </Stack>
      </Columns>
    </>
  );
}
