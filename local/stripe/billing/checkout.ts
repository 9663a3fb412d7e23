import { bookCharge } from '../payments/book-charge.ts';
import { attach, declineFor, startLaterDecline } from '../payments/cards.ts';
import { declineError, type DeclineCode } from '../payments/declines.ts';
import { cancelIntent, createIntent, finishProcessing, tryCard } from '../payments/intents.ts';
import {
  cancelSetup,
  completeSetup,
  createSetupIntent,
  failSetup,
} from '../payments/setup-intents.ts';
import { announce } from '../state/events.ts';
import type { Merchant, Order } from '../state/merchant.ts';
import type { CheckoutSession } from '../state/objects.ts';
import type { PaymentError } from '../state/payment-objects.ts';
import { createCustomer } from './customers.ts';
import { shareOfCycle } from './periods.ts';
import { costOf } from './prices.ts';
import { startSubscription } from './subscriptions.ts';

export function dueAtCheckout(merchant: Merchant, order: Order): number {
  const { anchor, trialEnd, prorate, purchases } = order;
  const untilAnchor = anchor ? shareOfCycle(anchor, { start: merchant.now(), end: anchor }) : 1;
  const share = trialEnd || (anchor && !prorate) ? 0 : untilAnchor;
  return purchases
    .map((purchase) => Math.round(costOf([purchase]) * (purchase.price.recurring ? share : 1)))
    .reduce((sum, amount) => sum + amount, 0);
}

export function expireSession(merchant: Merchant, id: string): CheckoutSession {
  const expired = merchant.checkoutSessions.update(id, { status: 'expired', url: null });
  if (expired.payment_intent) cancelIntent(merchant, expired.payment_intent, 'expired');
  if (expired.setup_intent) cancelSetup(merchant, expired.setup_intent);
  return announce(merchant, 'checkout.session.expired', expired);
}

interface Payer {
  customer: string | null;
  card: string;
  /** The session completes, and its money has yet to arrive. */
  slow: boolean;
}

/** A session has no PaymentIntent until a card is first tried, and keeps it through declines. */
function intentOf(merchant: Merchant, session: CheckoutSession): string {
  if (session.payment_intent) return session.payment_intent;
  const { id } = createIntent(merchant, {
    ...merchant.orders.get(session.id).payment,
    allowed_payment_method_types: session.allowed_payment_method_types && ['card'],
    amount: session.amount_total ?? 0,
    customer: session.customer,
  });
  merchant.checkoutSessions.update(session.id, { payment_intent: id });
  return id;
}

function pay(merchant: Merchant, session: CheckoutSession, payer: Payer): Partial<CheckoutSession> {
  const { customer, card, slow } = payer;
  if (session.amount_total === 0) return { payment_status: 'no_payment_required' };
  const intent = merchant.paymentIntents.update(intentOf(merchant, session), { customer });
  const isNew = merchant.paymentMethods.get(card).customer === null;
  if (customer && intent.setup_future_usage && isNew) attach(merchant, card, customer);
  const { status } = tryCard(merchant, intent.id, { card, authenticated: true, slow });
  return { payment_status: status === 'succeeded' ? 'paid' : 'unpaid' };
}

function setUp(
  merchant: Merchant,
  session: CheckoutSession,
  payer: Payer,
): Partial<CheckoutSession> {
  // A session that release 0.1.0 left open has no SetupIntent yet.
  const { metadata } = merchant.orders.get(session.id);
  const intent = session.setup_intent ?? createSetupIntent(merchant, { metadata });
  completeSetup(merchant, intent, payer.customer, payer.card);
  return { setup_intent: intent };
}

function subscribe(
  merchant: Merchant,
  session: CheckoutSession,
  payer: Payer,
): Partial<CheckoutSession> {
  const customer = merchant.customers.get(payer.customer ?? '').id;
  const { id, latest_invoice: invoice } = startSubscription(merchant, {
    ...merchant.orders.get(session.id),
    customer,
    card: attach(merchant, payer.card, customer),
    authenticated: true,
    paymentBehavior: payer.slow ? 'default_incomplete' : 'error_if_incomplete',
  });
  if (!invoice) return { subscription: id, payment_status: 'no_payment_required' };
  const paid = merchant.invoices.get(invoice).status === 'paid';
  return { subscription: id, invoice, payment_status: paid ? 'paid' : 'unpaid' };
}

/** Gives the bank's refusal, which leaves the session open, or completes the session. */
export function submitSession(
  merchant: Merchant,
  session: CheckoutSession,
  card: string,
  slow = session.mode === 'payment' && Boolean(merchant.slowPayers.find(session.customer ?? '')),
): PaymentError | undefined {
  const code = declineFor(merchant, card, true);
  if (code) {
    if (session.mode === 'payment' && session.amount_total) {
      tryCard(merchant, intentOf(merchant, session), { card, authenticated: true });
    }
    if (session.setup_intent) failSetup(merchant, session.setup_intent, code);
    return declineError(code);
  }
  const customer =
    session.customer ??
    (session.customer_creation === 'always'
      ? createCustomer(merchant, { email: session.customer_email }).id
      : null);
  const complete = session.mode === 'payment' ? pay : session.mode === 'setup' ? setUp : subscribe;
  const completed = merchant.checkoutSessions.update(session.id, {
    ...complete(merchant, session, { customer, card, slow }),
    customer,
    customer_details: {
      email: customer ? merchant.customers.get(customer).email : session.customer_email,
    },
    status: 'complete',
    url: null,
  });
  announce(merchant, 'checkout.session.completed', completed);
  startLaterDecline(merchant, card);
  return undefined;
}

/** Ends a payment that was `processing`, and tells of it on the session that took it, if any. */
export function finishPayment(merchant: Merchant, intent: string, code?: DeclineCode): void {
  const charge = finishProcessing(merchant, intent, code).latest_charge;
  // Booked now, since its turn in the timetable is the moment when it was first tried.
  if (charge && !code) bookCharge(merchant, merchant.charges.get(charge));
  for (const session of merchant.checkoutSessions.where('payment_intent', intent)) {
    if (code) announce(merchant, 'checkout.session.async_payment_failed', session);
    else {
      const paid = merchant.checkoutSessions.update(session.id, { payment_status: 'paid' });
      announce(merchant, 'checkout.session.async_payment_succeeded', paid);
    }
  }
}
