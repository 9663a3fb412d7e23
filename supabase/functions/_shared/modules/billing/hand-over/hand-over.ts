import type Stripe from 'stripe';
import { z } from 'zod';
import type { Context } from '../../../platform/context.ts';
import { asJson, nothing, type Args, type Functions } from '../../../platform/database.ts';
import { idOf, isMissingAtStripe } from '../../../platform/stripe.ts';
import { upToDateBooks } from '../books/billing-run.ts';
import { readReversals } from '../cards/refunds.ts';
import { atStripe } from '../cards/stripe/stripe-processor.ts';
import { cancelAtStripe, listReversedCharges, stopCollecting, type Holdings } from './at-stripe.ts';
import { findingsIn } from './findings.ts';
import { followCardPage, readCheckout, takeInSignup } from './released-pages.ts';
import { handOverRow, type HandOver } from './row.ts';
import { issueWithheldInvoices } from './withheld-invoices.ts';

async function takeOver(context: Context, row: HandOver, holdings: Holdings | null): Promise<void> {
  if (holdings) await takeInSignup(context, row, holdings);
  // All that has fallen due is priced first, so that what Stripe forgave can be taken from it.
  await upToDateBooks(context, row.accountId);
  const found = holdings && findingsIn(row, holdings);
  const args = {
    p_id: row.subscriptionId,
    p_customer_id: holdings?.customerId ?? null,
    p_card: holdings?.card ?? null,
    p_payments: asJson(found?.payments ?? []),
    p_extras: asJson(found?.extras ?? []),
    p_voided_invoice_ids: found?.voidedInvoiceIds ?? [],
    p_voided_months: found?.voidedMonths ?? [],
    p_renewed_months: found?.renewedMonths ?? [],
    p_status: found?.status ?? null,
    p_notice: found?.notice ?? null,
    p_alerts: found?.alerts ?? {},
  };
  await context.system.call('take_over', args, nothing);
}

async function finish(context: Context, row: HandOver, customer: string | null): Promise<void> {
  const reversed = customer
    ? await atStripe(context, (stripe) => listReversedCharges(stripe, customer))
    : [];
  for (const { intentId } of reversed) await readReversals(context, { intentId });
  const args = {
    p_id: row.subscriptionId,
    p_refunded_charge_ids: reversed.map((each) => each.chargeId),
  };
  await context.system.call('finish_hand_over', args, nothing);
}

/**
 * Takes one subscription from Stripe's billing into ours. Each step looks before it acts, so it can
 * be cut short anywhere, and run twice at once.
 */
export async function handOver(
  context: Context,
  row: HandOver,
  isCheckoutWanted = row.status === 'pending',
): Promise<void> {
  const { checkoutSessionId: sessionId } = row;
  const wait = (): Promise<undefined> =>
    context.system.call('put_off_hand_over', { p_id: row.subscriptionId }, nothing);

  const checkout = sessionId
    ? await atStripe(context, (stripe) => readCheckout(stripe, sessionId, isCheckoutWanted))
    : null;
  if (checkout?.status === 'open') return wait();
  const isCardPageOpen = await followCardPage(context, row);

  const customer = row.customerId ?? idOf(checkout?.customer) ?? null;
  const holdings = customer
    ? await atStripe(context, (stripe) => stopCollecting(stripe, row, customer))
    : null;
  await takeOver(context, row, holdings);
  const isBilled = await issueWithheldInvoices(context, row.accountId);
  if (holdings) await atStripe(context, (stripe) => cancelAtStripe(stripe, holdings));

  // A refund uses up money on account, so it is read only when that has paid its invoices.
  return isBilled && !isCardPageOpen ? finish(context, row, customer) : wait();
}

function find(
  { system }: Context,
  which: Args<Functions['find_hand_overs']['Args']>,
): Promise<HandOver[]> {
  return system.call('find_hand_overs', which, z.array(handOverRow));
}

/** For an event or a visitor's return from a page, should the release have opened it. */
export async function followReleasedPage(context: Context, sessionId: string): Promise<void> {
  for (const row of await find(context, { p_session_id: sessionId })) await handOver(context, row);
}

/** There is no key, or the key knows nothing of this customer. An outage never looks so. */
async function isStripeGone(stripe: Stripe | null, row: HandOver): Promise<boolean> {
  if (!stripe) return true;
  const sessionId = row.checkoutSessionId ?? row.cardSessionId;
  try {
    if (row.customerId) await stripe.customers.retrieve(row.customerId);
    else if (sessionId) await stripe.checkout.sessions.retrieve(sessionId);
    return false;
  } catch (error) {
    return isMissingAtStripe(error);
  }
}

async function giveUpIfGone(context: Context, row: HandOver): Promise<boolean> {
  if (!(await isStripeGone(context.stripe, row))) return false;
  await context.system.call('give_up_hand_over', { p_id: row.subscriptionId }, nothing);
  if (await issueWithheldInvoices(context, row.accountId)) await finish(context, row, null);
  return true;
}

/** Before "Bill by Invoice", which is the way out when Stripe is gone for good. */
export async function giveUpHandOvers(context: Context, accountId: string): Promise<void> {
  for (const row of await find(context, { p_account_id: accountId }))
    await giveUpIfGone(context, row);
}

/** Before the office changes the status of an unpaid signup. One that was paid is stored as paid. */
export async function closeReleasedCheckout(
  context: Context,
  subscriptionId: string,
): Promise<void> {
  for (const row of await find(context, { p_subscription_id: subscriptionId })) {
    if (!(await giveUpIfGone(context, row))) await handOver(context, row, false);
  }
}
