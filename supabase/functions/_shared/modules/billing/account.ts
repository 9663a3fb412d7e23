import { z } from 'zod';
import { presentPlan } from '../../contract/billing/billing.ts';
import { charge } from '../../contract/billing/charges.ts';
import { cents, id, instant, isoDate } from '../../contract/fields.ts';
import { INVOICE_STATUSES } from '../../contract/billing/invoices.ts';
import { line } from '../../contract/billing/quote.ts';
import {
  PAYMENT_STATUSES,
  SUBSCRIPTION_STATUSES,
} from '../../contract/subscriptions/subscriptions.ts';
import { storedQuote } from './stored-quote.ts';

const moment = instant.transform((text) => new Date(text));
const days = z.object({ from: isoDate, through: isoDate });
const card = z.object({ id: z.string(), brand: z.string(), last4: z.string() });
export type Card = z.infer<typeof card>;

/** A subscription as billing sees it. Its customer may read all of this. */
export const account = z.object({
  id,
  now: moment,
  status: z.enum(SUBSCRIPTION_STATUSES),
  billingMethod: z.enum(['card', 'invoice']),
  isUnpaidCheckout: z.boolean(),
  isArchived: z.boolean(),
  startDate: isoDate,
  endDate: isoDate.nullable(),
  passedThrough: isoDate,
  isFirstBill: z.boolean(),
  card: card.nullable(),
  stripeCustomerId: z.string().nullable(),
  stripeSubscriptionId: z.string().nullable(),
  cardFee: z.object({ basisPoints: z.int(), fixedCents: cents }),
  items: z.array(presentPlan.extend({ startsOn: isoDate.nullable(), endsOn: isoDate.nullable() })),
  holds: z.array(days),
  billed: z.array(days.extend({ isVoid: z.boolean() })),
  charges: z.array(charge),
  balanceCents: cents,
  overdueCents: cents,
  isCardDeclined: z.boolean(),
});
export type Account = z.infer<typeof account>;

const storedInvoice = z.object({
  id,
  date: isoDate,
  dueDate: isoDate,
  lateFrom: isoDate,
  status: z.enum(INVOICE_STATUSES),
  totalCents: cents,
  byCard: z.boolean(),
  cardDeclined: z.boolean(),
  payUrl: z.string().nullable(),
  latenessJudged: z.boolean(),
  stripeInvoiceId: z.string().nullable(),
  /** Set while an invoice by card has not been given to Stripe. */
  unsentLines: z.array(line.extend({ chargeId: id.nullable() })).nullable(),
});
export type StoredInvoice = z.infer<typeof storedInvoice>;

/** The account as the holder of its turn sees it. */
export const ledger = account.extend({
  email: z.string().nullable(),
  createdAt: moment,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  quote: storedQuote.nullable(),
  stripeSessionId: z.string().nullable(),
  cardSessionId: z.string().nullable(),
  attempt: z.int(),
  invoices: z.array(storedInvoice),
});
export type Ledger = z.infer<typeof ledger>;
