import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Stat } from '@/ui/stat.tsx';
import { useDaySoFar } from './api/use-day-so-far.ts';

export function MoneyIn(): ReactNode {
  const { data, isError } = useDaySoFar();
  const unknown = isError ? '–' : undefined;
  return (
    <>
      <Stat
        label="Money In Today"
        value={data ? formatMoney(data.receivedTodayCents) : unknown}
        note="Less reversals"
        to="/admin/reports"
      />
      <Stat
        label="Money In This Month"
        value={data ? formatMoney(data.receivedMonthCents) : unknown}
        note="Less reversals"
        to="/admin/reports"
      />
    </>
  );
}
