import type { CustomerRequest } from '@contract/requests/requests.ts';
import { formatDate, formatInstant } from '@domain/format-date.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { Fact, Facts } from '@/ui/facts.tsx';

/** What was asked and what was answered, as both the customer and the office see it. */
export function RequestSummary({
  request,
  children,
}: {
  request: CustomerRequest;
  children?: ReactNode;
}): ReactNode {
  const { kind, status, date, details, pickupDate, priceCents, reply, createdAt } = request;
  const stands = !['declined', 'withdrawn', 'closed'].includes(status);
  return (
    <>
      {details && (
        <p className="text-[0.9375rem] wrap-anywhere whitespace-pre-line text-ink-900">{details}</p>
      )}
      <Facts className="grid-cols-2 sm:flex sm:flex-wrap sm:gap-x-8">
        <Fact label="Sent">{formatInstant(createdAt, 'short')}</Fact>
        <Fact label={kind === 'missed' ? 'Missed on' : 'Preferred day'}>
          {date && formatDate(date, 'shortDay')}
        </Fact>
        {children}
        <Fact label="Pickup">
          {stands && pickupDate ? formatDate(pickupDate, 'shortDay') : null}
        </Fact>
        <Fact label="Price">
          {stands && priceCents !== null
            ? priceCents
              ? formatMoney(priceCents)
              : 'No charge'
            : null}
        </Fact>
        <Fact label="Reply from the office" className="col-span-full sm:basis-full">
          {reply}
        </Fact>
      </Facts>
    </>
  );
}
