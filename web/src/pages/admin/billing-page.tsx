import type { ReactNode } from 'react';
import { AttentionCards } from '@/features/billing/charges/attention-cards.tsx';
import { InvoicesCard } from '@/features/billing/invoices/invoices-card.tsx';
import { OverdueCard } from '@/features/billing/invoices/overdue-card.tsx';
import { useToday } from '@/features/site/api/use-site.ts';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function BillingPage(): ReactNode {
  return (
    <>
      <PageTitle title="Billing" />
      <Stack>
        <AttentionCards />
        <OverdueCard />
        <InvoicesCard today={useToday()} />
      </Stack>
    </>
  );
}
