import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, cents, done, id, integer, isoDate, text } from '../fields.ts';

/** A one-off charge, a credit or a late fee. It rides on the next invoice. */
export const charge = z.object({
  id,
  subscriptionId: id,
  kind: z.enum(['extra', 'credit', 'late-fee']),
  description: z.string(),
  amountCents: cents,
  /** What no invoice has carried yet. Waiving what was already invoiced turns its sign. */
  waitingCents: cents,
  isWaived: z.boolean(),
  date: isoDate,
});
export type Charge = z.infer<typeof charge>;

export const chargeForm = z.object({
  description: text({ max: 200 }),
  /** Negative for a credit. */
  amountCents: integer(-9_999_999, 9_999_999).refine((amount) => amount !== 0, 'Cannot be zero'),
  /** Made up by the form, so that sending it twice adds one charge. */
  onceKey: id.optional(),
});

export const addCharge = defineEndpoint({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/charges',
  access: 'admin',
  summary: 'Add a one-off charge or credit to the next invoice',
  params: byId,
  body: chargeForm,
  response: charge,
  status: 201,
});

export const waiveCharge = defineEndpoint({
  method: 'POST',
  path: '/api/admin/charges/:id/waive',
  access: 'admin',
  summary: 'Take back a late fee, charge or credit. If it was invoiced, the next invoice undoes it',
  params: byId,
  response: charge,
});

export const settleCharge = defineEndpoint({
  method: 'POST',
  path: '/api/admin/charges/:id/settle',
  access: 'admin',
  summary: 'Note that what waits of a charge or credit was settled by hand',
  params: byId,
  response: charge,
});

export const deductCredit = defineEndpoint({
  method: 'POST',
  path: '/api/admin/charges/:id/deduct',
  access: 'admin',
  summary: 'Take a waiting credit off the open invoices that are not by card, newest first',
  params: byId,
  response: charge,
});

export const invoiceCharges = defineEndpoint({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/invoice-charges',
  access: 'admin',
  summary: 'Put the waiting charges on an invoice of their own, now',
  params: byId,
  response: done,
});

const whose = { subscriptionId: id, name: z.string() };

export const billingAlerts = z.object({
  overdue: z.object({ count: z.int(), totalCents: cents }),
  /** Where Stripe and our records differ. One with no id ends by itself once Stripe is reached. */
  disagreements: z.array(
    z.object({ ...whose, id: id.nullable(), message: z.string(), date: isoDate }),
  ),
  /** What no later invoice will carry. */
  strandedCharges: z.array(
    charge.extend({
      ...whose,
      /** What is unpaid of the subscription's open invoices. */
      balanceCents: cents,
      canDeduct: z.boolean(),
    }),
  ),
});
export type BillingAlerts = z.infer<typeof billingAlerts>;

export const getBillingAlerts = defineEndpoint({
  method: 'GET',
  path: '/api/admin/billing-alerts',
  access: 'admin',
  summary: 'What in billing needs a person',
  response: billingAlerts,
});

export const dismissDisagreement = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/disagreements/:id',
  access: 'admin',
  summary: 'Note that a disagreement with Stripe has been looked into',
  params: byId,
  response: done,
});
