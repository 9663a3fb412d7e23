import { z } from 'zod';
import { defineEndpoint } from '../endpoint.ts';
import { cents, flag, id, integer } from '../fields.ts';

const byToken = z.object({ token: id });

/** All that the holder of a link to pay may know. */
export const amountToPay = z.object({
  accountNumber: z.int(),
  balanceCents: cents,
  /** The card fee on the plans of invoices that do not carry one already. */
  feeCents: cents,
  totalCents: cents,
  /** False with no Stripe key, under 50 cents, or while another charge is under way. */
  canPay: z.boolean(),
});
export type AmountToPay = z.infer<typeof amountToPay>;

export const getAmountToPay = defineEndpoint({
  method: 'GET',
  path: '/api/pay/:token',
  access: 'visitor',
  summary: 'What Pay Now would charge. The token is the last part of a `payUrl`',
  params: byToken,
  response: amountToPay,
});

export const payNow = defineEndpoint({
  method: 'POST',
  path: '/api/pay/:token',
  access: 'visitor',
  summary: "Open Stripe's page for the whole balance. The card is not saved",
  params: byToken,
  body: z
    .object({
      /** The total that was shown. If it no longer holds, the answer is 409 `figures_changed`. */
      totalCents: integer(0, 99_999_999).optional(),
      /** Return to the portal's billing page, and not to the page of the link. */
      fromPortal: flag.optional(),
    })
    .optional(),
  response: z.object({ checkoutUrl: z.url() }),
});
