import { LINE_NAMES } from '@contract/reports/line-names.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney, totalOf } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { ShareBars } from '@/ui/share-bars.tsx';
import { MonthStepper } from '../month-stepper.tsx';
import { useRevenue } from './api/use-revenue.ts';

export function RevenueSplitCard(): ReactNode {
  const [params] = useAddressState();
  const query = useRevenue(params.get('month') ?? undefined);
  const { data } = query;
  const billed = totalOf(data?.byRoute ?? []);

  return (
    <Card
      title={data ? `Billed in ${formatDate(data.month, 'month')}` : 'Billed'}
      description={
        data &&
        `${formatMoney(billed)} on invoices. The month's credits: ${formatMoney(data.creditsCents)}.`
      }
      actions={data && <MonthStepper month={data.month} />}
    >
      <Loaded query={query}>
        {({ byPlan, byRoute }) =>
          byRoute.length === 0 ? (
            <EmptyState>Nothing was billed in this month.</EmptyState>
          ) : (
            <div className="grid gap-x-10 gap-y-6 md:grid-cols-2">
              <ShareBars
                title="By plan"
                colour="bg-sea-700"
                format={formatMoney}
                shares={byPlan.map(({ kind, name, amountCents }) => ({
                  name: name ?? LINE_NAMES[kind],
                  value: amountCents,
                }))}
              />
              <ShareBars
                title="By route"
                colour="bg-sea-700"
                format={formatMoney}
                shares={byRoute.map(({ name, amountCents }) => ({
                  name: name ?? 'On no route',
                  value: amountCents,
                }))}
              />
            </div>
          )
        }
      </Loaded>
    </Card>
  );
}
