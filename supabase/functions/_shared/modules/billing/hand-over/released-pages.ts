import Stripe from 'stripe';
import { priceBills } from '../../../domain/billing/draft-invoice.ts';
import { addDays } from '../../../domain/island-date.ts';
import type { Context } from '../../../platform/context.ts';
import { asJson, nothing } from '../../../platform/database.ts';
import { atProcessor } from '../cards/stripe/stripe-processor.ts';
import { ourInvoiceId, type Holdings } from './at-stripe.ts';
import { paymentsOf } from './findings.ts';
import type { HandOver } from './row.ts';

/** A checkout stays payable, as its visitor was promised, until the signup is no longer wanted. */
export async function readCheckout(
  { checkout }: Stripe,
  sessionId: string,
  isWanted: boolean,
): Promise<Stripe.Checkout.Session> {
  const session = await checkout.sessions.retrieve(sessionId);
  if (isWanted || session.status !== 'open') return session;
  return checkout.sessions.expire(sessionId).catch((error: unknown) => {
    if (!(error instanceof Stripe.errors.StripeInvalidRequestError)) throw error;
    return checkout.sessions.retrieve(sessionId);
  });
}

/** Starts service for a checkout whose payment the release did not see, at the quoted price. */
export async function takeInSignup(
  { system }: Context,
  row: HandOver,
  holdings: Holdings,
): Promise<void> {
  const { quote, startDate, cardFee } = row;
  const [payment] = holdings.invoices
    .filter((each) => each.billing_reason === 'subscription_create' && !ourInvoiceId(row, each))
    .flatMap((invoice) => paymentsOf(row, invoice));
  if (!quote || !payment?.isByCard) return;

  const period = { from: startDate, through: addDays(quote.nextChargeDate, -1) };
  const plans = quote.monthlyLines.flatMap(({ planId, description, amountCents }) =>
    planId ? [{ planId, name: description, priceCents: amountCents }] : [],
  );
  const { periods } = priceBills([{ plans, period }], cardFee);
  const args = {
    p_id: row.subscriptionId,
    p_first_invoice: asJson({ lines: quote.todayLines, periods }),
    p_intent_id: payment.stripeId,
    p_amount_cents: payment.amountCents,
    p_paid_on: payment.paidOn,
    p_customer_id: holdings.customerId,
    p_card: holdings.card,
  };
  await system.call('record_released_signup', args, nothing);
}

/** Stores what became of a page for saving a card. True while it is still open. */
export async function followCardPage(context: Context, row: HandOver): Promise<boolean> {
  const { cardSessionId, subscriptionId } = row;
  if (!cardSessionId) return false;
  const outcome = await atProcessor(context, (processor) => processor.lookUpPage(cardSessionId));
  if (outcome.state === 'pending') return true;

  const saved = outcome.state === 'saved' ? outcome : undefined;
  if (saved) {
    await atProcessor(context, (processor) =>
      processor.chooseCard(saved.customerId, saved.card.id),
    );
  }
  const args = { p_id: subscriptionId, p_customer_id: saved?.customerId, p_card: saved?.card };
  await context.system.call('end_released_card_page', args, nothing);
  return false;
}
