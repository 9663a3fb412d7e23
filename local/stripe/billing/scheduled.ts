import { announce } from '../state/events.ts';
import type { Merchant } from '../state/merchant.ts';
import type { Invoice, Subscription } from '../state/objects.ts';
import { collectInvoice, voidInvoice } from './collection.ts';
import { subscriptionIdOf } from './drafts.ts';
import { pendingItems } from './invoice-items.ts';
import { hour } from './periods.ts';
import {
  endSubscription,
  hasEnded,
  invoiceSubscription,
  periodOf,
  renewSubscription,
} from './subscriptions.ts';

/** The dashboard's setting, which has no API. */
export const cancelsAfterRetries = 'cancel after retries';

export interface Task {
  at: number;
  run: (merchant: Merchant) => unknown;
}

/** At a scheduled end Stripe sends a last invoice only if prorations are waiting. */
function endAsScheduled(merchant: Merchant, { id, customer }: Subscription): void {
  endSubscription(merchant, id);
  if (pendingItems(merchant, customer, id).some((item) => item.proration)) {
    invoiceSubscription(merchant, id, { billing_reason: 'subscription_cycle' }, false);
  }
}

function resumeCollection(merchant: Merchant, id: string): void {
  const resumed = merchant.subscriptions.update(id, { pause_collection: null });
  announce(merchant, 'customer.subscription.updated', resumed);
}

export function subscriptionTasks(subscription: Subscription): Task[] {
  const { id, cancel_at: cancelAt, latest_invoice: first } = subscription;
  if (hasEnded(subscription)) return [];
  if (subscription.status === 'incomplete' && first) {
    const at = subscription.created + 23 * hour;
    return [{ at, run: (merchant) => voidInvoice(merchant, merchant.invoices.get(first)) }];
  }
  const { end } = periodOf(subscription);
  const next: Task =
    cancelAt !== null && cancelAt <= end
      ? { at: cancelAt, run: (merchant) => endAsScheduled(merchant, subscription) }
      : { at: end, run: (merchant) => renewSubscription(merchant, subscription) };
  const resumesAt = subscription.pause_collection?.resumes_at;
  if (!resumesAt) return [next];
  return [{ at: resumesAt, run: (merchant) => resumeCollection(merchant, id) }, next];
}

export function collectAsScheduled(merchant: Merchant, { id }: Invoice): void {
  const invoice = collectInvoice(merchant, id);
  const subscription = merchant.subscriptions.find(subscriptionIdOf(invoice) ?? '');
  const gaveUp = invoice.status === 'open' && invoice.next_payment_attempt === null;
  const cancels = merchant.settings.find(cancelsAfterRetries)?.value === 'true';
  if (gaveUp && cancels && subscription && !hasEnded(subscription)) {
    endSubscription(merchant, subscription.id, { reason: 'payment_failed' });
  }
}
