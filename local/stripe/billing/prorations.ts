import type { Merchant, Purchase } from '../state/merchant.ts';
import type { Subscription } from '../state/objects.ts';
import { addPurchase } from './invoice-items.ts';
import { shareOfCycle } from './periods.ts';
import { costOf, nameOf } from './prices.ts';
import { periodOf } from './subscriptions.ts';

/** Leaves a pending credit (`unused`) or charge for the time from `start` to the period's end. */
export function prorate(
  merchant: Merchant,
  subscription: Subscription,
  time: 'unused' | 'remaining',
  purchases: Purchase[],
  start = merchant.now(),
): void {
  const period = { start, end: periodOf(subscription).end };
  if (subscription.status === 'trialing' || period.start >= period.end) return;
  const share = shareOfCycle(subscription.billing_cycle_anchor, period);
  for (const purchase of purchases) {
    const amount = Math.round(costOf([purchase]) * share);
    const name = nameOf(merchant, purchase.price);
    addPurchase(merchant, subscription, purchase, {
      amount: time === 'unused' ? -amount : amount,
      description: `${time === 'unused' ? 'Unused' : 'Remaining'} time on ${name}`,
      metadata: {},
      period,
      proration: true,
    });
  }
}
