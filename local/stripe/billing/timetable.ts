import type { Merchant } from '../state/merchant.ts';
import { announce } from '../state/events.ts';
import type { Subscription } from '../state/objects.ts';
import { expireSession } from './checkout.ts';
import { collectInvoice, voidInvoice } from './collection.ts';
import { pendingItems } from './invoice-items.ts';
import { hour } from './periods.ts';
import {
  endSubscription,
  hasEnded,
  invoiceSubscription,
  periodOf,
  renewSubscription,
} from './subscriptions.ts';

interface Task {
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

function subscriptionTasks(subscription: Subscription): Task[] {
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

/** The earliest thing that Stripe will do by itself. */
export function nextTask(merchant: Merchant): Task | undefined {
  const tasks = merchant.subscriptions.all().flatMap(subscriptionTasks);
  for (const { id, next_payment_attempt: at } of merchant.invoices.all()) {
    if (at !== null) tasks.push({ at, run: (then) => collectInvoice(then, id) });
  }
  for (const { id, status, expires_at: at } of merchant.checkoutSessions.all()) {
    if (status === 'open') tasks.push({ at, run: (then) => expireSession(then, id) });
  }
  return tasks.reduce<Task | undefined>(
    (first, task) => (first && first.at <= task.at ? first : task),
    undefined,
  );
}

/** Each task sees the clock at its own time, however far the clock has jumped. */
export function runDueTasks(merchant: Merchant): void {
  for (
    let task = nextTask(merchant);
    task && task.at <= merchant.now();
    task = nextTask(merchant)
  ) {
    const { at, run } = task;
    merchant.atomically(() => run({ ...merchant, now: () => at }));
  }
}
