import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { plural } from '@/lib/plural.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { PagedList } from '@/ui/paged-list.tsx';
import { Row } from '@/ui/rows.tsx';
import { useDeposits } from './api/use-deposits.ts';

const PAGE_SIZE = 15;

export function DepositList(): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <PagedList
      query={useDeposits({ limit: PAGE_SIZE, offset })}
      label="Deposits"
      empty="No deposits yet."
      offset={offset}
      limit={PAGE_SIZE}
      onChange={setOffset}
    >
      {({ id, number, receivedOn, count, totalCents, isFinished }) => (
        <Row
          key={id}
          title={
            <Link to={`/admin/deposits/${id}`} className={LINK_STYLE}>
              Deposit {number}
            </Link>
          }
          detail={`${formatDate(receivedOn)} · ${plural(count, 'payment')}`}
        >
          {!isFinished && <Badge tone="yellow">Open</Badge>}
          <span className="font-semibold">{formatMoney(totalCents)}</span>
        </Row>
      )}
    </PagedList>
  );
}
