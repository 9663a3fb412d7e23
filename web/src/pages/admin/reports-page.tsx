import type { ReactNode } from 'react';
import { BusinessDownloadCard } from '@/features/imports/business-download-card.tsx';
import { ExportCard } from '@/features/reports/export-card.tsx';
import { ReceiptsCard } from '@/features/reports/receipts-card.tsx';
import { Columns, Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function ReportsPage(): ReactNode {
  return (
    <>
      <PageTitle title="Reports" />
      <Columns>
        <ReceiptsCard />
        <Stack>
          <ExportCard />
          <BusinessDownloadCard />
        </Stack>
      </Columns>
    </>
  );
}
