import type { ImportReport } from '@contract/imports/import.ts';
import { formatCount } from '@domain/format-count.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Row, Rows } from '@/ui/rows.tsx';

const line = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

export function PreviewCard({
  report,
  action,
}: {
  report: ImportReport;
  action: ReactNode;
}): ReactNode {
  const { created, unchanged, preview } = report;
  return (
    <Card
      title="Preview"
      description={`${plural(created, 'new customer')}. ${formatCount(unchanged)} already here, and left unchanged.`}
      actions={action}
    >
      {created === 0 && <EmptyState>There is nobody new to import.</EmptyState>}
      <Rows label="New customers">
        {preview.map((customer) => (
          <Row
            key={customer.row}
            title={customer.name}
            detail={
              <>
                <p>{line(customer.address, customer.area ?? 'No area yet')}</p>
                <p>{line(customer.email ?? 'No email', customer.phone)}</p>
              </>
            }
          >
            <span className="text-sm text-ink-700">
              {line(
                customer.plan,
                formatMoney(customer.monthlyPriceCents),
                `from ${formatDate(customer.startDate, 'short')}`,
              )}
            </span>
            {customer.status !== 'active' && <Badge>{capitalise(customer.status)}</Badge>}
          </Row>
        ))}
      </Rows>
      {created > preview.length && (
        <p className="mt-3 text-sm text-ink-600">
          And {formatCount(created - preview.length)} more.
        </p>
      )}
    </Card>
  );
}
