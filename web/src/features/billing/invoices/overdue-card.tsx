import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { PhoneLink } from '@/ui/contact-links.tsx';
import { EmptyState } from '@/ui/empty-state.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Pager } from '@/ui/pager.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { accountPage } from '../pages.ts';
import { useOverdue } from './api/use-overdue.ts';

const PAGE_SIZE = 10;

export function OverdueCard(): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <Card title="Overdue" description="Unpaid after the days of grace, longest first.">
      <Loaded query={useOverdue({ offset, limit: PAGE_SIZE })}>
        {({ rows, total }) => (
          <>
            {total === 0 && <EmptyState>Nobody is overdue.</EmptyState>}
            <Rows>
              {rows.map(
                ({ accountId, name, address, phone, billingMethod, overdueCents, dueSince }) => (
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
                ),
              )}
            </Rows>
            <Pager
              label="Pages of overdue accounts"
              offset={offset}
              limit={PAGE_SIZE}
              total={total}
              onChange={setOffset}
            />
          </>
        )}
      </Loaded>
    </Card>
  );
}
