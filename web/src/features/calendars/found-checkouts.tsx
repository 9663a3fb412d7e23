import type { CalendarPreview } from '@contract/calendars/calendars.ts';
import { formatMoney } from '@domain/money.ts';
import type { ReactNode } from 'react';
import { plural } from '@/lib/plural.ts';
import { Callout } from '@/ui/callout.tsx';
import { ShortList } from '@/ui/short-list.tsx';
import { CheckoutRow } from './checkout-row.tsx';

export function FoundCheckouts({ preview }: { preview: CalendarPreview }): ReactNode {
  const { source, priceCents, checkouts } = preview;
  return (
    <>
      <Callout
        tone={checkouts.length > 0 ? 'success' : 'warning'}
        title={
          checkouts.length > 0
            ? `${plural(checkouts.length, 'checkout')} found`
            : 'No checkouts to come'
        }
      >
        Each checkout gets a pickup. On a regular day it is included, and on any other it is{' '}
        {formatMoney(priceCents)} once collected.{' '}
        {source === 'Booking.com'
          ? 'Booking.com shows closed days like stays: skip any that are not.'
          : 'Blocked days book nothing.'}
      </Callout>
      {checkouts.length > 0 && (
        <div>
          <ShortList label="checkouts" first={5}>
            {checkouts.map((checkout) => (
              <CheckoutRow key={checkout.date} checkout={checkout} />
            ))}
          </ShortList>
        </div>
      )}
    </>
  );
}
