import { z } from 'zod';
import { cardFee } from '../../../contract/billing/billing.ts';
import { id, isoDate } from '../../../contract/fields.ts';
import { SUBSCRIPTION_STATUSES } from '../../../contract/subscriptions/subscriptions.ts';
import { storedQuote } from '../checkout/stored-quote.ts';

/** A row of `private.hand_overs`, with its subscription. */
export const handOverRow = z.object({
  subscriptionId: id,
  accountId: id,
  status: z.enum(SUBSCRIPTION_STATUSES),
  statusAtUpgrade: z.enum(SUBSCRIPTION_STATUSES),
  startDate: isoDate,
  quote: storedQuote.nullable(),
  cardFee,
  customerId: z.string().nullable(),
  stripeSubscriptionId: z.string().nullable(),
  checkoutSessionId: z.string().nullable(),
  cardSessionId: z.string().nullable(),
  /** Of the invoices that the release knew, by Stripe's ids. */
  invoiceIds: z.record(z.string(), id),
});
export type HandOver = z.infer<typeof handOverRow>;
