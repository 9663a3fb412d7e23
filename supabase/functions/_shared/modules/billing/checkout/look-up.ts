import { z } from 'zod';
import type { CheckoutSession } from '../../../contract/billing/checkout.ts';
import { id } from '../../../contract/fields.ts';
import type { Context } from '../../../platform/context.ts';
import { settle } from '../settle.ts';
import { storedQuote } from '../stored-quote.ts';
import { takeTurn } from '../take-turn.ts';
import { facts, firstPickupIn } from '../../pickups/index.ts';

const checkoutSchema = z.object({
  subscriptionId: id,
  quote: storedQuote,
  isOpen: z.boolean(),
  isPaid: z.boolean(),
  schedule: facts,
});

export async function lookUp(context: Context, sessionId: string): Promise<CheckoutSession> {
  const read = (): Promise<z.infer<typeof checkoutSchema>> =>
    context.system.call('get_checkout', { p_session_id: sessionId }, checkoutSchema);

  let checkout = await read();
  // The visitor is often back before Stripe's webhook arrives.
  if (checkout.isOpen) {
    await takeTurn(context, checkout.subscriptionId, settle);
    checkout = await read();
  }

  const { quote, isPaid, schedule } = checkout;
  return {
    payment_status: isPaid ? 'paid' : 'unpaid',
    amountCents: quote.dueTodayCents,
    monthlyCents: quote.monthlyCents,
    nextChargeDate: quote.nextChargeDate,
    firstPickup: isPaid ? firstPickupIn(schedule) : null,
  };
}
