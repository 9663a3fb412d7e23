import type { ReactNode } from 'react';
import { ButtonLink } from '@/ui/button-link.tsx';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { MonthlyCharts } from '../charts/monthly-charts.tsx';
import { receivedSeries, signupSeries } from '../charts/series.ts';
import { useMonths } from './api/use-months.ts';

export function MonthsCard(): ReactNode {
  return (
    <Card
      title="Signups and Revenue by Month"
      actions={<ButtonLink to="/admin/charts">All Charts</ButtonLink>}
    >
      <Loaded query={useMonths()} skeleton={<Skeleton className="h-60" />}>
        {(months) => <MonthlyCharts series={[signupSeries(months), receivedSeries(months)]} />}
      </Loaded>
    </Card>
  );
}
