import { z } from 'zod';
import { pendingItems } from '../billing/invoice-items.ts';
import { prorate } from '../billing/prorations.ts';
import { endSubscription, hasEnded, invoiceSubscription } from '../billing/subscriptions.ts';
import { noSuch } from '../refusal.ts';
import { flag, text } from './params.ts';
import { newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const listing = {
  ...paging,
  customer: text.optional(),
  status: z
    .enum(['all', 'active', 'canceled', 'incomplete', 'past_due', 'trialing', 'unpaid'])
    .optional(),
};

const cancellation = {
  cancellation_details: z.strictObject({ comment: text }).optional(),
  invoice_now: flag.optional(),
  prorate: flag.optional(),
};

const path = '/v1/subscriptions';

export const subscriptionRoutes = [
  retrieval(path, (merchant) => merchant.subscriptions),

  route('GET', path, listing, (merchant, { customer, status, ...page }) =>
    pageOf(path, newestFirst(merchant.subscriptions, { customer }), page, (found) =>
      status ? status === 'all' || status === found.status : found.status !== 'canceled',
    ),
  ),

  route('DELETE', `${path}/:id`, cancellation, (merchant, params, id) => {
    const subscription = merchant.subscriptions.get(id);
    // Stripe answers a second cancellation as if the subscription had never existed.
    if (hasEnded(subscription)) throw noSuch('subscription', id);
    if (params.prorate) prorate(merchant, subscription, 'unused', subscription.items.data);
    else if (!params.invoice_now) {
      for (const item of pendingItems(merchant, subscription.customer, id)) {
        if (item.proration) merchant.invoiceItems.remove(item.id);
      }
    }
    endSubscription(merchant, id, params.cancellation_details);
    if (params.invoice_now) {
      invoiceSubscription(merchant, id, { billing_reason: 'subscription_cycle' }, false);
    }
    return merchant.subscriptions.get(id);
  }),
];
