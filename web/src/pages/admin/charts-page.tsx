import type { ReactNode } from 'react';
import { RevenueSplitCard } from '@/features/reports/charts/revenue-split-card.tsx';
import { ReasonsCard, TrendCard } from '@/features/reports/charts/trend-cards.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function ChartsPage(): ReactNode {
  return (
    <>
      <PageTitle title="Charts" />
      <Stack>
        <TrendCard of="revenue" />
        <RevenueSplitCard />
        <TrendCard of="customers" />
        <div className="grid gap-4 md:grid-cols-2">
          <ReasonsCard />
        </div>
      </Stack>
    </>
  );
}
