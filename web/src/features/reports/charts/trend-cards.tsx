import { LEAVING_NAMES } from '@contract/billing/leaving.ts';
import { formatCount } from '@domain/format-count.ts';
import type { ReactNode } from 'react';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { ShareBars } from '@/ui/share-bars.tsx';
import { Skeleton } from '@/ui/skeleton.tsx';
import { useMonths } from '../dashboard/api/use-months.ts';
import { useTrends } from './api/use-trends.ts';
import { MonthlyCharts } from './monthly-charts.tsx';
import { cancellationSeries, receivedSeries, revenueSeries, signupSeries } from './series.ts';

const SKELETON = <Skeleton className="h-60" />;

export function TrendCard({ of: subject }: { of: 'revenue' | 'customers' }): ReactNode {
  const monthsQuery = useMonths();
  const trendsQuery = useTrends();
  const isRevenue = subject === 'revenue';
  return (
    <Card title={isRevenue ? 'Revenue by Month' : 'Signups and Cancellations'}>
      <Loaded query={monthsQuery} skeleton={SKELETON}>
        {(months) => (
          <Loaded query={trendsQuery} skeleton={SKELETON}>
            {(trends) => (
              <MonthlyCharts
                series={
                  isRevenue
                    ? [revenueSeries(trends), receivedSeries(months)]
                    : [signupSeries(months), cancellationSeries(trends)]
                }
              />
            )}
          </Loaded>
        )}
      </Loaded>
    </Card>
  );
}

export function ReasonsCard(): ReactNode {
  return (
    <Card title="Why Customers Left">
      <Loaded query={useTrends()}>
        {({ reasons }) =>
          reasons.length === 0 ? (
            <EmptyState>Nobody has left in twelve months.</EmptyState>
          ) : (
            <ShareBars
              title="In twelve months"
              colour="bg-coral-400"
              format={formatCount}
              shares={reasons.map(({ reason, count }) => ({
                name: reason ? LEAVING_NAMES[reason] : 'No reason given',
                value: count,
              }))}
            />
          )
        }
      </Loaded>
    </Card>
  );
}
