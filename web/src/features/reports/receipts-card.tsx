import type { Receipts } from '@contract/reports/exports.ts';
import { LINE_NAMES } from '@contract/reports/line-names.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney, totalOf } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { useAddressState } from '@/lib/use-address-state.ts';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { PrintButton } from '@/ui/print-button.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useReceipts } from './api/use-receipts.ts';
import { MonthStepper } from './month-stepper.tsx';
import { ReceiptsTable } from './receipts-table.tsx';

function Invoiced({ invoiced }: Receipts): ReactNode {
  if (invoiced.length === 0) return null;
  return (
    <>
      <h3 className="mt-6 mb-2 text-sm font-bold text-ink-600">Invoiced this month</h3>
      <Rows>
        {invoiced.map(({ kind, amountCents }) => (
          <Row key={kind} title={LINE_NAMES[kind]}>
            {formatMoney(amountCents)}
          </Row>
        ))}
        <Row title={<strong>Total</strong>}>
          <strong>{formatMoney(totalOf(invoiced))}</strong>
        </Row>
      </Rows>
    </>
  );
}

export function ReceiptsCard(): ReactNode {
  const [params] = useAddressState();
  const query = useReceipts(params.get('month') ?? undefined);
  const month = query.data?.month;

  const actions = month && (
    <div className="flex gap-2 print:hidden">
      <MonthStepper month={month} />
      <PrintButton variant="secondary" size="sm" />
    </div>
  );

  return (
    <Card
      title={month ? `Receipts for ${formatDate(month, 'month')}` : 'Receipts'}
      description="Card payments are shown before Stripe takes its own fees."
      actions={actions}
    >
      <Loaded query={query}>
        {(receipts) => (
          <>
            {receipts.days.length > 0 ? (
              <ReceiptsTable {...receipts} />
            ) : (
              <EmptyState>No money came in this month.</EmptyState>
            )}
            <Invoiced {...receipts} />
          </>
        )}
      </Loaded>
    </Card>
  );
}
