import type { ReactNode } from 'react';
import { DepositList } from '@/features/billing/deposits/deposit-list.tsx';
import { HeldCashCard } from '@/features/billing/deposits/held-cash-card.tsx';
import { StartDepositCard } from '@/features/billing/deposits/start-deposit-card.tsx';
import { useMay } from '@/lib/use-may.ts';
import { Card } from '@/ui/card.tsx';
import { Stack } from '@/ui/columns.tsx';
import { PageTitle } from '@/ui/page-title.tsx';

export function DepositsPage(): ReactNode {
  const may = useMay();
  return (
    <>
      <PageTitle title="Checks In" description="Checks and cash, entered as they go to the bank." />
      <Stack>
        {may('payments') && (
          <>
            <StartDepositCard />
            <HeldCashCard />
          </>
        )}
        <Card title="Deposits">
          <DepositList />
        </Card>
      </Stack>
    </>
  );
}
