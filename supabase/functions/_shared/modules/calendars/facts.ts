import { z } from 'zod';
import type { Checkout } from '../../contract/calendars/calendars.ts';
import { cents, id, isoDate } from '../../contract/fields.ts';
import { foreseePickups } from '../../domain/calendars/checkouts.ts';
import { todayOf } from '../../domain/schedule/timeline.ts';
import { facts } from '../pickups/index.ts';

/** One property's facts for the schedule, with its checkouts. */
export const withCheckouts = facts.extend({
  subscriptionId: id,
  checkouts: z.array(z.object({ date: isoDate, priceCents: cents, isSkipped: z.boolean() })),
});

/** As `private.checkout_facts` gives them. */
export const checkoutFacts = withCheckouts.extend({
  workingDays: z.array(z.int()),
  firstDay: isoDate,
  priceCents: cents.nullable(),
});
export type CheckoutFacts = z.infer<typeof checkoutFacts>;

/** Those whose pickup is still to come, though the guests may have left. */
export function comingCheckouts(known: CheckoutFacts): Checkout[] {
  const today = todayOf(known);
  return known.services.flatMap((service) => {
    const isVisited = service.records.some(({ outcome }) => outcome !== null);
    return foreseePickups(known.checkouts, service, known).filter(({ date, pickupDate }) => {
      const day = pickupDate ?? date;
      return isVisited ? day > today : day >= today;
    });
  });
}
