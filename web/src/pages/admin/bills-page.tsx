import type { ReactNode } from 'react';
import { ComingRunCard } from '@/features/billing/bills-out/coming-run-card.tsx';
import { PaperCard } from '@/features/billing/bills-out/paper-card.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function BillsPage(): ReactNode {
  return (
    <>
      <PageTitle
        title="Bills Out"
        description="What is to be printed, and what the next 1st will bill."
      />
      <Stack>
        <PaperCard />
        <ComingRunCard />
      </Stack>
    </>
  );
}
