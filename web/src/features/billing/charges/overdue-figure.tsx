import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Stat } from '@/ui/stat.tsx';
import { useBillingAlerts } from './api/use-billing-alerts.ts';

export function OverdueFigure(): ReactNode {
  const { data, isError } = useBillingAlerts();
  const unknown = isError ? '–' : undefined;
  return (
    <Stat
      label="Overdue"
      value={data ? formatMoney(data.pastGrace.totalCents) : unknown}
      note={data ? `On ${plural(data.pastGrace.count, 'account')}` : 'Past the days of grace'}
      to="/admin/billing"
    />
  );
}
