import type { RaisedPrice } from '@contract/billing/price-rises.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge.tsx';
import { Row } from '@/ui/rows.tsx';

export const PAGE_SIZE = 50;

interface PriceRowProps {
  price: RaisedPrice;
  /** The rise's own day. A property's is named only where it is later. */
  startsOn: string;
  /** Why the price stays. */
  leftOut?: string | null;
  children?: ReactNode;
}

export function PriceRow({ price, startsOn, leftOut, children }: PriceRowProps): ReactNode {
  return (
    <Row title={price.name} detail={price.address}>
      {leftOut && <Badge>{leftOut}</Badge>}
      {!leftOut && !price.isMailed && <Badge tone="yellow">By text or the call list</Badge>}
      {!leftOut && price.startsOn !== startsOn && (
        <Badge tone="blue">Billed ahead: from {formatDate(price.startsOn)}</Badge>
      )}
      <span className="text-ink-700">
        {leftOut ? 'Stays ' : `${formatMoney(price.fromCents)} to `}
        <strong className="text-ink-900">
          {formatMoney(leftOut ? price.fromCents : price.toCents)}
        </strong>
      </span>
      {children}
    </Row>
  );
}
