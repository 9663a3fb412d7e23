import type { previewStatus, SettableStatus } from '../../contract/billing/billing.ts';
import type { ResultOf } from '../../contract/endpoint.ts';
import { formatDays } from '../../domain/bill.ts';
import { nextBill } from '../../domain/billing/next-bill.ts';
import { nextCharge, restarted } from '../../domain/billing/outlook.ts';
import { formatDate } from '../../domain/format-date.ts';
import { islandDate } from '../../domain/island-date.ts';
import { formatMoney } from '../../domain/money.ts';
import { chargingTime } from '../../domain/quote.ts';
import type { Account } from './account.ts';
import { isInService } from './summary.ts';

type Preview = ResultOf<typeof previewStatus>;

const say = (sentences: (string | false)[], chargeNowCents = 0): Preview => ({
  message: sentences.filter(Boolean).join(' '),
  chargeNowCents,
});

function activating(account: Account): Preview {
  const byCard = account.billingMethod === 'card' && account.card !== null;
  const terms = restarted<Account>({
    ...account,
    billingMethod: byCard ? 'card' : 'invoice',
    endDate: account.status === 'cancelled' ? null : account.endDate,
  });
  const how = byCard ? 'Billing starts again on the saved card.' : 'It will be billed by invoice.';
  const bill = nextBill(terms);
  const charge = nextCharge(terms);
  if (!bill || !charge) return say([how, 'Nothing is left to bill before service ends.']);

  const amount = formatMoney(charge.totalCents);
  const today = islandDate(account.now);
  const waitsForStripe =
    account.stripeSubscriptionId !== null &&
    today.endsWith('-01') &&
    account.now < chargingTime(today);
  if (charge.date > today || waitsForStripe) {
    return say([
      how,
      `Nothing is due now. The next bill is ${amount} on ${formatDate(charge.date)}.`,
    ]);
  }
  const waiting =
    charge.lines.length > bill.lines.length
      ? ', with the charges and credits that were waiting'
      : '';
  const now = `${amount} is ${byCard ? 'charged' : 'invoiced'} now, for ${formatDays(bill.period)}${waiting}.`;
  return say([how, now], charge.totalCents);
}

function stopping(account: Account, status: 'paused' | 'cancelled' | 'deleted'): Preview {
  const isServed = isInService(account);
  const until = status === 'paused' ? 'until it is active again' : 'from now on';
  const { balanceCents, stripeSubscriptionId, isUnpaidCheckout, status: present } = account;
  return say([
    isUnpaidCheckout && present === 'pending' && 'Its checkout is closed.',
    status !== 'paused' &&
      stripeSubscriptionId !== null &&
      'The subscription at Stripe is cancelled.',
    isServed
      ? `Pickups stop and nothing is billed ${until}. Days already paid are not refunded.`
      : 'Nothing is billed.',
    balanceCents > 0 && `${formatMoney(balanceCents)} of open invoices is still owed.`,
    status === 'deleted' && balanceCents > 0 && 'That debt leaves the Overdue list.',
    status === 'deleted' && 'Its invoices and payments are kept.',
  ]);
}

/** What the office is told before it changes a status. */
export function statusPreview(account: Account, status: SettableStatus | 'deleted'): Preview {
  if (status === account.status)
    return say([`It is already ${status}, so billing does not change.`]);
  return status === 'active' ? activating(account) : stopping(account, status);
}
