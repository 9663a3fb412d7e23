import { expireSession } from './billing/checkout.ts';
import { collectAsScheduled, subscriptionTasks, type Task } from './billing/scheduled.ts';
import { bookCharge, bookingDueAt } from './payments/book-charge.ts';
import { giveUpDispute, lapseDueAt } from './payments/disputes.ts';
import { arrivalDueAt, arrive, payOut, payoutDueAt } from './payments/payouts.ts';
import { finishRefund } from './payments/refunds.ts';
import type { Merchant } from './state/merchant.ts';
import type { CheckoutSession, Invoice, Subscription } from './state/objects.ts';
import type { DueAt, Row, Table } from './state/table.ts';

function earliest(tasks: (Task | undefined)[]): Task | undefined {
  return tasks.reduce(
    (first, task) => (!task || (first && first.at <= task.at) ? first : task),
    undefined,
  );
}

/** One kind of task. It finds its next one without reading the rows that have nothing due. */
function chore<T extends Row>(
  table: (merchant: Merchant) => Table<T>,
  dueAt: DueAt<T>,
  run: (merchant: Merchant, row: T) => unknown,
): (merchant: Merchant) => Task | undefined {
  return (merchant) => {
    const [next] = table(merchant).queue(dueAt);
    return next && { at: next.at, run: (then) => run(then, next.row) };
  };
}

const billingChores = [
  chore(
    ({ subscriptions }) => subscriptions,
    (subscription: Subscription) => earliest(subscriptionTasks(subscription))?.at ?? null,
    (merchant, subscription) => earliest(subscriptionTasks(subscription))?.run(merchant),
  ),
  chore(
    ({ invoices }) => invoices,
    (invoice: Invoice) => invoice.next_payment_attempt,
    collectAsScheduled,
  ),
  chore(
    ({ checkoutSessions }) => checkoutSessions,
    (session: CheckoutSession) => (session.status === 'open' ? session.expires_at : null),
    (merchant, { id }) => expireSession(merchant, id),
  ),
];

/** These follow a call at once, or fall at the island's midnight, so the clock need not stop for them. */
const bankChores = [
  chore(({ charges }) => charges, bookingDueAt, bookCharge),
  chore(
    ({ refundOutcomes }) => refundOutcomes,
    ({ dueAt }) => dueAt,
    (merchant, { id, status }) => finishRefund(merchant, id, status),
  ),
  chore(({ disputes }) => disputes, lapseDueAt, giveUpDispute),
  chore(({ payouts }) => payouts, arrivalDueAt, arrive),
  chore(({ payoutItems }) => payoutItems, payoutDueAt, payOut),
];

/** When the clock must next stop for Stripe. */
export function nextStop(merchant: Merchant): number | undefined {
  return earliest(billingChores.map((next) => next(merchant)))?.at;
}

function nextTask(merchant: Merchant): Task | undefined {
  return earliest([...billingChores, ...bankChores].map((next) => next(merchant)));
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
