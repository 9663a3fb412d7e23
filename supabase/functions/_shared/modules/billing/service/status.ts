import {
  deleteSubscription,
  previewStatus,
  updateStatus,
  type SettableStatus,
} from '../../../contract/billing/billing.ts';
import type { LeavingReason } from '../../../contract/billing/leaving.ts';
import { DONE } from '../../../contract/fields.ts';
import { subscription } from '../../../contract/subscriptions/subscriptions.ts';
import { costNothing, formatDays } from '../../../domain/bill.ts';
import { nextBill } from '../../../domain/billing/next-bill.ts';
import { nextCharge } from '../../../domain/billing/outlook.ts';
import { termsOf } from '../../../domain/billing/statement.ts';
import { plansOn } from '../../../domain/billing/terms.ts';
import { formatDate } from '../../../domain/format-date.ts';
import { islandDate } from '../../../domain/island-date.ts';
import { formatMoney } from '../../../domain/money.ts';
import type { RequestContext } from '../../../platform/context.ts';
import { handle } from '../../../platform/http/handle.ts';
import { booksOf } from '../books/billing-run.ts';
import { isInService, propertyIn, sumOpen, type Books } from '../books/books.ts';
import { handleChange, rehearse, sql, type Change } from '../books/handle-change.ts';
import { readBooks } from '../books/summary.ts';
import { endAttempt, openAttempts } from '../cards/attempts.ts';
import { closeReleasedCheckout } from '../hand-over/hand-over.ts';

type Wanted = SettableStatus | 'deleted';
type Sentences = (string | false)[];

function starting(after: Books, id: string): Sentences {
  const byCard = after.billingMethod === 'card';
  const how = byCard ? 'Billing starts again on the saved card.' : 'It will be billed by invoice.';
  const bill = nextBill(termsOf(after, propertyIn(after, id)));
  const charge = nextCharge(after, id);
  const property = propertyIn(after, id);
  if (!bill && costNothing(plansOn(property, property.planChangeDate))) {
    return [
      how,
      'It has no monthly price: the pickups that are booked are billed on the next 1st.',
    ];
  }
  if (!bill || !charge) return [how, 'Nothing is left to bill before service ends.'];

  const amount = formatMoney(charge.totalCents);
  if (charge.date > islandDate(after.now)) {
    return [how, `Nothing is due now. The next bill is ${amount} on ${formatDate(charge.date)}.`];
  }
  const carries = charge.lines.some(({ chargeId }) => chargeId);
  const waiting = carries ? ', with the charges and credits that were waiting' : '';
  const verb = byCard ? 'charged' : 'invoiced';
  return [how, `${amount} is ${verb} now, for ${formatDays(bill.period)}${waiting}.`];
}

function stopping(before: Books, id: string, status: Exclude<Wanted, 'active'>): Sentences {
  const property = propertyIn(before, id);
  const open = before.openInvoices.filter(({ subscriptionId }) => subscriptionId === id);
  const isCharged = before.billingMethod === 'card' && open.some(({ byCard }) => byCard);
  const until = status === 'paused' ? 'until it is active again' : 'from now on';
  return [
    property.isUnpaidCheckout && property.status === 'pending' && 'Its checkout is closed.',
    isInService(property)
      ? `Pickups stop and nothing is billed ${until}. Days already paid are not refunded.`
      : 'Nothing is billed.',
    open.length > 0 && `${formatMoney(sumOpen(open))} of open invoices is still owed.`,
    isCharged && `The card is ${status === 'deleted' ? 'no longer' : 'still'} tried for it.`,
    status === 'deleted' && 'Its invoices and payments are kept, on its account.',
  ];
}

async function settingStatus(
  context: RequestContext,
  id: string,
  status: Wanted,
  reason?: LeavingReason | null,
): Promise<Omit<Change<never>, 'answer'>> {
  const books = await booksOf(context, 'subscription', id);
  const property = propertyIn(books, id);
  const isDeleted = status === 'deleted';
  return {
    books,
    call: sql('set_status', {
      p_id: id,
      p_status: isDeleted ? 'cancelled' : status,
      p_is_deleted: isDeleted,
      p_reason: reason,
    }),
    explain({ before, after }) {
      if (status === property.status) {
        return { notes: [`It is already ${status}, so billing does not change.`] };
      }
      const sentences = status === 'active' ? starting(after, id) : stopping(before, id, status);
      return { notes: sentences.filter((sentence) => sentence !== false) };
    },
    // Its checkout is closed at Stripe first, so that nobody pays for what the office has decided.
    async prepare() {
      if (!property.isUnpaidCheckout) return;
      await closeReleasedCheckout(context, id);
      for (const open of await openAttempts(context, books.accountId)) {
        if (open.subscriptionId === id) await endAttempt(context, open);
      }
    },
  };
}

export const statusEndpoints = [
  handle(previewStatus, async ({ params, query }, context) => {
    // A read is authorised by the caller's own token, and the rest uses the secret key.
    await readBooks(context, params.id);
    const { preview } = await rehearse(
      context,
      await settingStatus(context, params.id, query.status),
    );
    return { message: preview.notes.join(' '), chargeNowCents: preview.billedNow?.totalCents ?? 0 };
  }),

  ...handleChange(updateStatus, async ({ params, body }, context) => ({
    ...(await settingStatus(context, params.id, body.status, body.reason)),
    answer: () => context.db.call('get_subscription', { p_id: params.id }, subscription),
  })),

  ...handleChange(deleteSubscription, async ({ params }, context) => ({
    ...(await settingStatus(context, params.id, 'deleted')),
    answer: () => DONE,
  })),
];
