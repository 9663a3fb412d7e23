import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { byId, cents, done, id, integer, isoDate, oneOf, text } from '../fields.ts';
import { OFFICE_PAYMENT_METHODS } from './entries.ts';
import { asShown, defineChange } from './preview.ts';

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
  /** The truck came and did not make its pickup. It is not billed until that has a new day. */
  isHeld: z.boolean().optional(),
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

export const addCharge = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/charges',
  access: 'payments',
  summary: 'Add a one-off charge or credit to the next invoice',
  params: byId,
  query: asShown,
  body: chargeForm,
  response: charge,
  status: 201,
});

export const waiveCharge = defineChange({
  method: 'POST',
  path: '/api/admin/charges/:id/waive',
  access: 'payments',
  summary:
    'Take back a late fee, charge or credit. An open invoice that carries it is lowered at once',
  params: byId,
  query: asShown,
  response: charge,
});

export const settleCharge = defineChange({
  method: 'POST',
  path: '/api/admin/charges/:id/settle',
  access: 'payments',
  summary: 'Record that a waiting charge was collected, or a waiting credit paid out, by hand',
  params: byId,
  query: asShown,
  body: z.object({ method: oneOf(OFFICE_PAYMENT_METHODS).optional() }).optional(),
  response: charge,
});

export const deductCredit = defineChange({
  method: 'POST',
  path: '/api/admin/charges/:id/deduct',
  access: 'payments',
  summary: 'Take a waiting credit off the open invoices, newest first',
  params: byId,
  query: asShown,
  response: charge,
});

export const invoiceCharges = defineChange({
  method: 'POST',
  path: '/api/admin/subscriptions/:id/invoice-charges',
  access: 'payments',
  summary: 'Put the waiting charges on an invoice of their own, now',
  params: byId,
  query: asShown,
  response: done,
});

const whose = { subscriptionId: id, accountId: id, name: z.string() };
const debts = z.object({ count: z.int(), totalCents: cents });

export const billingAlerts = z.object({
  /** Subscriptions with an invoice that is past its due date or was declined. */
  overdue: debts,
  /** Accounts with an invoice that is past the days of grace. */
  pastGrace: debts,
  /** Disputes, failures and the like. One with no id ends by itself once its cause is mended. */
  disagreements: z.array(
    z.object({ ...whose, id: id.nullable(), message: z.string(), date: isoDate }),
  ),
  /** What no statement is going to carry as things stand. */
  strandedCharges: z.array(
    charge.extend({
      ...whose,
      /** What is unpaid of the account's open invoices. */
      balanceCents: cents,
      canDeduct: z.boolean(),
    }),
  ),
});
export type BillingAlerts = z.infer<typeof billingAlerts>;

export const getBillingAlerts = defineEndpoint({
  method: 'GET',
  path: '/api/admin/billing-alerts',
  access: 'read-books',
  summary: 'What in billing needs a person',
  response: billingAlerts,
});

export const dismissDisagreement = defineEndpoint({
  method: 'DELETE',
  path: '/api/admin/disagreements/:id',
  access: 'payments',
  summary: 'Note that an alert has been looked into',
  params: byId,
  response: done,
});
