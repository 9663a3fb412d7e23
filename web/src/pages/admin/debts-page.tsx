import type { ReactNode } from 'react';
import { AgingReport } from '@/features/billing/debts/aging-report.tsx';
import { LadderCard } from '@/features/billing/debts/ladder-card.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function DebtsPage(): ReactNode {
  return (
    <>
      <PageTitle title="Debts" description="Who owes what, since when, and what is being done." />
      <Stack>
        <LadderCard />
        <AgingReport />
      </Stack>
    </>
  );
}
