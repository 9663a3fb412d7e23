import type { ReactNode } from 'react';
import { JournalNamesCard } from '@/features/reports/months/journal-names-card.tsx';
import { MonthList } from '@/features/reports/months/month-list.tsx';
import { Columns } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function MonthsPage(): ReactNode {
  return (
    <>
      <PageTitle title="Month End" />
      <Columns>
        <MonthList />
        <JournalNamesCard />
      </Columns>
    </>
  );
}
