import { formatCount } from '@domain/format-count.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { useMay } from '@/lib/use-may.ts';
import { Loaded } from '@/ui/loaded.tsx';
import { Stat } from '@/ui/stat.tsx';
import { useFigures, type DashboardFigures } from './api/use-figures.ts';

function Stats({ figures }: { figures?: DashboardFigures }): ReactNode {
  const may = useMay();
  return (
    <div className="grid grid-cols-2 gap-3 md:grid-cols-4 md:gap-4">
      <Stat
        label="Active Subscriptions"
        value={figures && formatCount(figures.activeSubscriptions)}
        note="Being served"
        to="/admin/subscriptions?status=active"
      />
      <Stat
        label="Monthly Revenue"
        value={figures && formatMoney(Math.round(figures.monthlyRevenue * 100))}
        note="Before card fees"
        to="/admin/charts"
      />
      <Stat
        label="New Signups"
        value={figures && formatCount(figures.newSignups)}
        note="Last 30 days"
        to="/admin/subscriptions"
      />
      <Stat
        label="Service Areas"
        value={figures?.serviceAreas}
        note="Open to signups"
        to={may('read-service') ? '/admin/routes' : undefined}
      />
    </div>
  );
}

export function Figures(): ReactNode {
  return (
    <Loaded query={useFigures()} skeleton={<Stats />}>
      {(figures) => <Stats figures={figures} />}
    </Loaded>
  );
}
