import { formatDate, formatInstant } from '@domain/format-date.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { Loaded } from '@/ui/loaded.tsx';
import { Row, Rows } from '@/ui/rows.tsx';
import { useBookMonths } from './api/use-book-months.ts';
import { monthPage } from './month-page.ts';

const BADGES = {
  running: <Badge>Under way</Badge>,
  ended: <Badge tone="yellow">Ready to close</Badge>,
  closed: <Badge tone="green">Closed</Badge>,
};

export function MonthList(): ReactNode {
  return (
    <Card title="Months" description="Open one for its packet and its journal.">
      <Loaded query={useBookMonths()}>
        {(months) => (
          <Rows>
            {months.map(({ month, status, closedAt, closedBy }) => (
              <Row
                key={month}
                title={
                  <Link to={monthPage(month)} className={LINK_STYLE}>
                    {formatDate(month, 'month')}
                  </Link>
                }
                detail={closedAt && `By ${closedBy}, ${formatInstant(closedAt, 'short')}`}
              >
                {BADGES[status]}
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
    </Card>
  );
}
