import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { PhoneLink } from '@/ui/contact-links.tsx';
import { PagedList } from '@/ui/paged-list.tsx';
import { Row } from '@/ui/rows.tsx';
import { accountPage } from '../pages.ts';
import { useOverdue } from './api/use-overdue.ts';

const PAGE_SIZE = 10;

export function OverdueCard(): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Card title="Overdue" description="Unpaid after the days of grace, longest first.">
      <PagedList
        query={useOverdue({ offset, limit: PAGE_SIZE })}
        label="Overdue accounts"
        empty="Nobody is overdue."
        offset={offset}
        limit={PAGE_SIZE}
        onChange={setOffset}
      >
        {({ accountId, name, address, phone, billingMethod, overdueCents, dueSince }) => (
          <Row
            key={accountId}
            title={
              <Link to={accountPage('office', accountId)} className={LINK_STYLE}>
                {name}
              </Link>
            }
            detail={`${address} · by ${billingMethod} · due ${formatDate(dueSince, 'short')}`}
          >
            {phone && <PhoneLink phone={phone} className={`${LINK_STYLE} py-1 text-sm`} />}
            <span className="min-w-16 text-right font-semibold text-coral-700">
              {formatMoney(overdueCents)}
            </span>
          </Row>
        )}
      </PagedList>
    </Card>
  );
}
