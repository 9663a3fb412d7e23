import type { ImportReport } from '@contract/imports/report.ts';
import { formatCount } from '@domain/format-count.ts';
import { formatDate, weekdayName } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { capitalise } from '@/lib/capitalise.ts';
import { Badge } from '@/ui/badge.tsx';
import { Card } from '@/ui/card.tsx';
import { PagedRows } from '@/ui/paged-rows.tsx';
import { Row } from '@/ui/rows.tsx';
import { line } from './line.ts';

function NewCustomer(customer: ImportReport['preview'][number]): ReactNode {
  const { name, accountName, accountNumber, balanceCents, mailingAddress, paidThrough } = customer;
  return (
    <Row
      title={line(
        accountName,
        name !== accountName && name,
        accountNumber !== null && `#${accountNumber}`,
      )}
      detail={
        <>
          <p>
            {line(
              customer.villaName,
              customer.address,
              customer.estate,
              customer.area ?? 'No area yet',
              customer.pickupDays?.map(weekdayName).join(', '),
            )}
          </p>
          <p>{line(customer.email ?? 'No email', customer.phone, ...customer.otherContacts)}</p>
          {mailingAddress && <p>Bills go to {mailingAddress}</p>}
        </>
      }
    >
      {customer.status !== 'active' && <Badge>{capitalise(customer.status)}</Badge>}
      {balanceCents > 0 && <Badge tone="yellow">Owes {formatMoney(balanceCents)}</Badge>}
      {balanceCents < 0 && <Badge tone="green">{formatMoney(-balanceCents)} credit</Badge>}
      <span className="text-sm text-ink-700">
        {line(
          customer.plan,
          formatMoney(customer.monthlyPriceCents),
          paidThrough
            ? `paid through ${formatDate(paidThrough, 'short')}`
            : `from ${formatDate(customer.startDate, 'short')}`,
        )}
      </span>
    </Row>
  );
}

export function PreviewCard({
  report: { created, preview, notices },
}: {
  report: ImportReport;
}): ReactNode {
  return (
    <>
      {notices.length > 0 && (
        <Card title="Good to Know" description="None of these stops the import.">
          <PagedRows label="Notices" items={notices}>
            {({ row, message }) => (
              <Row key={`${row} ${message}`} title={`Row ${row}`} detail={message} />
            )}
          </PagedRows>
        </Card>
      )}
      {created > 0 && (
        <Card
          title="Preview"
          description={
            created > preview.length && `The first ${preview.length} of ${formatCount(created)}.`
          }
        >
          <PagedRows label="New customers" items={preview}>
            {(customer) => <NewCustomer key={customer.row} {...customer} />}
          </PagedRows>
        </Card>
      )}
    </>
  );
}
