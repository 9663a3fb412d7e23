import { z } from 'zod';
import { billByInvoice, createPortalSession } from '../../../contract/billing/billing.ts';
import { getAmountToPay, payNow } from '../../../contract/billing/pay-now.ts';
import type { Context } from '../../../platform/context.ts';
import { handle } from '../../../platform/http/handle.ts';
import { takeAllowance, type Limit } from '../../../platform/limits/allowance.ts';
import { booksOf } from '../books/billing-run.ts';
import { handleChange, sql } from '../books/handle-change.ts';
import { readBooks, readOwnAccountBooks, summarize } from '../books/summary.ts';
import { giveUpHandOvers } from '../hand-over/hand-over.ts';
import { giveUp, isGone, lookUp, openAttempts } from './attempts.ts';
import { manageBilling } from './manage-billing.ts';
import { openPayNow, readAmountToPay } from './pay-now.ts';

const PAGES_TO_PAY: Limit = { name: 'pay-now', times: 30, minutes: 60, refusal: 'Too many tries' };

export const withEmail = z.object({ email: z.string() });

/** "Bill by Invoice" is also the way out when Stripe is gone for good. An outage changes nothing. */
async function giveUpIfGone(context: Context, accountId: string): Promise<void> {
  await giveUpHandOvers(context, accountId);
  for (const open of await openAttempts(context, accountId)) {
    if (open.isUnderWay) continue;
    await lookUp(context, open).catch((error: unknown) => isGone(error) && giveUp(context, open));
  }
}

export const cardEndpoints = [
  handle(createPortalSession, async ({ query, body }, context) => {
    const which = { ...query, ...body };
    const [{ accountId, subscriptions }, { email }] = await Promise.all([
      readOwnAccountBooks(context, which),
      context.db.call('get_own_customer', {}, withEmail),
    ]);
    const subscriptionId = which.subscriptionId ?? subscriptions[0]?.id;
    const page = subscriptionId
      ? `dashboard?subscriptionId=${subscriptionId}`
      : `billing?accountId=${accountId}`;
    const returnUrl = `${context.config.siteUrl}/customer/${page}`;
    return { url: await manageBilling(context, { accountId, email, returnUrl }) };
  }),

  ...handleChange(billByInvoice, async ({ params }, context) => {
    const books = await booksOf(context, 'subscription', params.id);
    return {
      books,
      call: sql('bill_by_invoice', { p_account_id: books.accountId }),
      explain: () => ({
        notes: [
          'The card is forgotten, and no property of the account is charged to it any more.',
          ...(books.balanceCents > 0
            ? ['Open invoices stay as they are, and are still owed.']
            : []),
        ],
      }),
      prepare: () => giveUpIfGone(context, books.accountId),
      answer: async () => summarize(context, await readBooks(context, params.id)),
    };
  }),

  handle(getAmountToPay, ({ params }, context) => readAmountToPay(context, params.token)),

  handle(payNow, async ({ params, body }, context) => {
    await takeAllowance(context, PAGES_TO_PAY, context.clientAddress);
    return { checkoutUrl: await openPayNow(context, { ...params, ...body }) };
  }),
];
