import type { OwnAccount } from '@contract/accounts/accounts.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { capitalise } from '@/lib/capitalise.ts';
import { Badge } from '@/ui/badge.tsx';
import { LINK_STYLE } from '@/ui/button-style.ts';
import { Card } from '@/ui/card.tsx';
import { Row } from '@/ui/rows.tsx';
import { ShortList } from '@/ui/short-list.tsx';

type Property = OwnAccount['properties'][number];

function describe({ plans, status, endDate, movesOn }: Property): string {
  return [
    plans.join(', '),
    status === 'active' ? endDate && `Ends ${formatDate(endDate, 'short')}` : capitalise(status),
    movesOn && `Leaves this account ${formatDate(movesOn, 'short')}`,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** All that one statement covers. With a single property there is nothing to list. */
export function OwnPropertiesCard({ account }: { account: OwnAccount }): ReactNode {
  const { properties, openInvoices } = account;
  if (properties.length < 2) return null;
  const isOverdue = (id: string): boolean =>
    openInvoices.some(({ subscriptionId, isPastGrace }) => subscriptionId === id && isPastGrace);

  return (
    <Card
      title="Properties"
      description="On one statement. Prices are a month, before any card fee."
    >
      <ShortList label="properties" first={6}>
        {properties.map((property) => (
          <Row
            key={property.subscriptionId}
            title={
              <Link
                to={`/customer/dashboard?subscriptionId=${property.subscriptionId}`}
                className={LINK_STYLE}
              >
                {property.address}
              </Link>
            }
            detail={describe(property)}
          >
            {isOverdue(property.subscriptionId) && <Badge tone="red">Overdue</Badge>}
            {property.status === 'active' && (
              <span className="font-semibold">{formatMoney(property.monthlyPriceCents)}</span>
            )}
          </Row>
        ))}
      </ShortList>
    </Card>
  );
}
