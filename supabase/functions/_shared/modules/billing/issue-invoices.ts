import type { BillingPeriod, Line } from '../../domain/bill.ts';
import { carriedLines } from '../../domain/billing/carry.ts';
import { nextBill, type Bill } from '../../domain/billing/next-bill.ts';
import { addDays, dayOfMonth } from '../../domain/island-date.ts';
import { totalOf } from '../../domain/money.ts';
import { nextCycle, type StripeView } from './stripe/read-stripe.ts';
import type { Turn } from './turn.ts';

/** Issues an invoice of these lines and of the charges and credits that wait for one. */
export async function issueInvoice(turn: Turn, own: Line[], period?: BillingPeriod): Promise<void> {
  const lines = [...own, ...carriedLines(turn.account, own)];
  await turn.write({
    invoice: {
      periodStart: period?.from,
      periodEnd: period?.through,
      totalCents: totalOf(lines),
      byCard: turn.account.billingMethod === 'card',
      lines,
    },
  });
}

function stripeWillBill({ period }: Bill, view: StripeView | null): boolean {
  if (!view?.subscription) return false;
  return dayOfMonth(period.from) === 1 && nextCycle(view.subscription) <= period.from;
}

/** Every invoice that is ours to issue: all of them without a card, and restarts with one. */
export async function issueDueInvoices(turn: Turn, view: StripeView | null): Promise<void> {
  while (turn.account.status === 'active') {
    const bill = nextBill(turn.account);
    if (!bill || bill.date > turn.today || stripeWillBill(bill, view)) return;
    await issueInvoice(turn, bill.lines, bill.period);
  }
}

/** Days that went by unbilled stay free, even if the hold that made them so is shortened. */
export async function passFreeDays(turn: Turn): Promise<void> {
  const { account, today } = turn;
  if (account.status !== 'active') return;
  const owedFrom = nextBill(account)?.period.from ?? today;
  const passedThrough = addDays(owedFrom < today ? owedFrom : today, -1);
  if (passedThrough > account.passedThrough) await turn.write({ passedThrough });
}
