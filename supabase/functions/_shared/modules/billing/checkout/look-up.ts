import { z } from 'zod';
import type { CheckoutSession } from '../../../contract/billing/checkout.ts';
import type { Context } from '../../../platform/context.ts';
import { facts, firstPickupIn } from '../../pickups/index.ts';
import { attempt } from '../cards/attempts.ts';
import { finishAttempt } from '../cards/hints.ts';
import { followReleasedPage } from '../hand-over/hand-over.ts';
import { storedQuote } from './stored-quote.ts';

const stored = z.object({
  quote: storedQuote,
  /** Set while it is open. */
  attempt: attempt.nullable(),
  isPaid: z.boolean(),
  isRefunded: z.boolean(),
  schedule: facts,
});

export async function lookUpCheckout(
  context: Context,
  sessionId: string,
): Promise<CheckoutSession> {
  const read = (): Promise<z.infer<typeof stored>> =>
    context.system.call('get_checkout', { p_session_id: sessionId }, stored);

  await followReleasedPage(context, sessionId);
  let checkout = await read();
  // The visitor is often back before Stripe's event arrives.
  if (checkout.attempt) {
    await finishAttempt(context, checkout.attempt);
    checkout = await read();
  }

  const { quote, isPaid, isRefunded, schedule } = checkout;
  return {
    payment_status: isPaid ? 'paid' : 'unpaid',
    amountCents: quote.dueTodayCents,
    monthlyCents: quote.monthlyCents,
    nextChargeDate: quote.nextChargeDate,
    pickupPriceCents: quote.pickupPriceCents,
    credit: quote.credit,
    firstPickup: isPaid && !isRefunded ? firstPickupIn(schedule) : null,
    isRefunded,
  };
}
