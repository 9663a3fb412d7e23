import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { describeBalance } from '@/lib/describe-balance.ts';
import type { Viewer } from '@/lib/viewer.ts';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { PagedList } from '@/ui/paged-list.tsx';
import { Row } from '@/ui/rows.tsx';
import { statementPage } from '../pages.ts';
import { PAGE_SIZE, useStatements } from './api/use-statements.ts';

export function StatementList({
  viewer,
  accountId,
}: {
  viewer: Viewer;
  accountId: string;
}): ReactNode {
  const [offset, setOffset] = useState(0);
  return (
    <PagedList
      query={useStatements(viewer, accountId, offset)}
      label="Statements"
      empty="No statements yet."
      offset={offset}
      limit={PAGE_SIZE}
      onChange={setOffset}
    >
      {({ id, date, newChargesCents, totalDueCents }) => (
        <Row
          key={id}
          title={
            <Link to={statementPage(viewer, id)} className={LINK_STYLE}>
              {formatDate(date)}
            </Link>
          }
          detail={`${formatMoney(newChargesCents)} in new charges`}
        >
          <span className="font-semibold">{describeBalance(totalDueCents)}</span>
        </Row>
      )}
    </PagedList>
  );
}
