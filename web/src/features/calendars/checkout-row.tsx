import type { Checkout } from '@contract/calendars/calendars.ts';
import { formatDate } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Row } from '@/ui/rows.tsx';

const NO_PICKUP = {
  skipped: 'No pickup: skipped',
  hold: 'No pickup: on hold',
  closure: 'No pickup: we are closed',
  suspension: 'No pickup: suspended for an unpaid bill',
  no_service: 'No pickup: not in service then',
};

function describe({ date, pickupDate, whyNone }: Checkout): string | undefined {
  if (whyNone) return NO_PICKUP[whyNone];
  return pickupDate && pickupDate !== date
    ? `No truck that day: pickup on ${formatDate(pickupDate, 'shortDay')}`
    : undefined;
}

export function CheckoutRow({
  checkout,
  children,
}: {
  checkout: Checkout;
  children?: ReactNode;
}): ReactNode {
  const { date, pickupDate, priceCents } = checkout;
  return (
    <Row title={formatDate(date, 'day')} detail={describe(checkout)}>
      {pickupDate && (
        <span className="text-sm text-ink-700">
          {priceCents > 0 ? formatMoney(priceCents) : 'Included'}
        </span>
      )}
      {children}
    </Row>
  );
}
