import { checkAmount, minimumCharge } from '../payments/charges.ts';
import { tryCard, type Attempt } from '../payments/intents.ts';
import { Refusal } from '../refusal.ts';
import type { Merchant } from '../state/merchant.ts';
import { announce } from '../state/events.ts';
import type { Invoice, Subscription } from '../state/objects.ts';
import { subscriptionIdOf } from './drafts.ts';
import { cancelPayment, markPaymentPaid, paymentOf } from './invoice-payments.ts';
import { day, hour } from './periods.ts';

/** Retries are a dashboard setting. So is what happens after the last of them. */
const retryDelays = [3 * day, 5 * day, 7 * day];

export function isPayable(invoice: Invoice): boolean {
  return invoice.status === 'open' || invoice.status === 'uncollectible';
}

function requirePayable(invoice: Invoice, verb: string): void {
  if (isPayable(invoice)) return;
  throw new Refusal(`This invoice is ${invoice.status}: only an open invoice can be ${verb}.`);
}

/** A subscription's status follows its latest invoice, and no other. */
function moveSubscription(
  merchant: Merchant,
  invoice: Invoice,
  moves: Partial<Record<Subscription['status'], Subscription['status']>>,
): void {
  const subscription = merchant.subscriptions.find(subscriptionIdOf(invoice) ?? '');
  if (subscription?.latest_invoice !== invoice.id) return;
  const status = moves[subscription.status];
  if (!status) return;
  const moved = merchant.subscriptions.update(subscription.id, { status });
  announce(merchant, 'customer.subscription.updated', moved);
}

function close(
  merchant: Merchant,
  invoice: Invoice,
  moment: keyof Invoice['status_transitions'],
  changes: Partial<Invoice>,
): Invoice {
  return merchant.invoices.update(invoice.id, {
    auto_advance: false,
    next_payment_attempt: null,
    status_transitions: { ...invoice.status_transitions, [moment]: merchant.now() },
    ...changes,
  });
}

function markPaid(merchant: Merchant, invoice: Invoice, changes: Partial<Invoice>): Invoice {
  const paid = close(merchant, invoice, 'paid_at', {
    status: 'paid',
    attempted: true,
    amount_remaining: 0,
    ...changes,
  });
  moveSubscription(merchant, paid, { incomplete: 'active', past_due: 'active', unpaid: 'active' });
  return announce(merchant, 'invoice.paid', paid);
}

/** Applies the customer's balance. A credit, or a sum too small to charge, goes back on it. */
function open(merchant: Merchant, id: string): Invoice {
  const draft = merchant.invoices.get(id);
  if (draft.status !== 'draft') throw new Refusal('This invoice is already finalized.');
  const { balance } = merchant.customers.get(draft.customer, 'customer');
  const owed = draft.total + balance;
  const due = owed < minimumCharge ? 0 : owed;
  if (due > 0) checkAmount(due);
  if (owed - due !== balance) merchant.customers.update(draft.customer, { balance: owed - due });
  const earlier = merchant.invoices
    .where('customer', draft.customer)
    .filter(({ number }) => number);
  const invoice = merchant.invoices.update(id, {
    status: 'open',
    amount_due: due,
    amount_remaining: due,
    starting_balance: balance,
    ending_balance: owed - due,
    automatically_finalizes_at: null,
    effective_at: merchant.now(),
    hosted_invoice_url: merchant.pageUrl(`/invoices/${id}`),
    next_payment_attempt: draft.auto_advance ? merchant.now() + hour : null,
    number: `${draft.customer.slice(-8).toUpperCase()}-${String(earlier.length + 1).padStart(4, '0')}`,
    status_transitions: { ...draft.status_transitions, finalized_at: merchant.now() },
  });
  return announce(merchant, 'invoice.finalized', invoice);
}

export function finalizeInvoice(merchant: Merchant, id: string): Invoice {
  const invoice = open(merchant, id);
  if (invoice.amount_due > 0) return invoice;
  return announce(merchant, 'invoice.payment_succeeded', markPaid(merchant, invoice, {}));
}

export function defaultCardFor(merchant: Merchant, invoice: Invoice): string | undefined {
  return [
    invoice.default_payment_method,
    merchant.subscriptions.find(subscriptionIdOf(invoice) ?? '')?.default_payment_method,
    merchant.customers.find(invoice.customer)?.invoice_settings.default_payment_method,
  ].find((card) => typeof card === 'string');
}

/** Tries the card once. Only a `scheduled` attempt, or the very first, moves the retry schedule. */
export function chargeInvoice(
  merchant: Merchant,
  id: string,
  { card, authenticated = false, scheduled = false }: Partial<Attempt> & { scheduled?: boolean },
): Invoice {
  const invoice = merchant.invoices.get(id);
  requirePayable(invoice, 'paid');
  const counts = scheduled || invoice.attempt_count === 0;
  const attempts = invoice.attempt_count + (counts ? 1 : 0);

  const payment = paymentOf(merchant, invoice);
  const intent = card && tryCard(merchant, payment.payment.payment_intent, { card, authenticated });
  if (intent && intent.status === 'succeeded') {
    announce(merchant, 'invoice_payment.paid', markPaymentPaid(merchant, payment));
    const changes = { amount_paid: invoice.amount_due, attempt_count: attempts };
    return announce(merchant, 'invoice.payment_succeeded', markPaid(merchant, invoice, changes));
  }

  const delay = invoice.auto_advance ? retryDelays[attempts - 1] : undefined;
  const retryAt = delay === undefined ? null : merchant.now() + delay;
  const failed = merchant.invoices.update(id, {
    attempted: true,
    attempt_count: attempts,
    next_payment_attempt: counts ? retryAt : invoice.next_payment_attempt,
  });
  moveSubscription(merchant, failed, { active: 'past_due' });
  return announce(merchant, 'invoice.payment_failed', failed);
}

/** What Stripe does by itself: finalise if need be, then try the default card. */
export function collectInvoice(merchant: Merchant, id: string, authenticated = false): Invoice {
  const found = merchant.invoices.get(id);
  const invoice = found.status === 'draft' ? finalizeInvoice(merchant, id) : found;
  if (invoice.status !== 'open') return invoice;
  return chargeInvoice(merchant, id, {
    card: defaultCardFor(merchant, invoice),
    authenticated,
    scheduled: true,
  });
}

export function payOutOfBand(merchant: Merchant, invoice: Invoice): Invoice {
  requirePayable(invoice, 'paid');
  cancelPayment(merchant, invoice);
  return markPaid(merchant, invoice, {
    amount_paid: invoice.amount_due,
    amount_paid_off_stripe: invoice.amount_due,
  });
}

/** Gives back whatever the invoice took from the balance. Its items do not become pending again. */
export function voidInvoice(merchant: Merchant, invoice: Invoice): Invoice {
  requirePayable(invoice, 'voided');
  cancelPayment(merchant, invoice);
  const taken = invoice.starting_balance - (invoice.ending_balance ?? 0);
  const customer = merchant.customers.find(invoice.customer);
  if (customer && taken !== 0) {
    merchant.customers.update(customer.id, { balance: customer.balance + taken });
  }
  const voided = close(merchant, invoice, 'voided_at', { status: 'void' });
  moveSubscription(merchant, voided, { incomplete: 'incomplete_expired', past_due: 'active' });
  return announce(merchant, 'invoice.voided', voided);
}

export function voidDraft(merchant: Merchant, id: string): Invoice {
  return voidInvoice(merchant, open(merchant, id));
}

export function writeOffInvoice(merchant: Merchant, invoice: Invoice): Invoice {
  requirePayable(invoice, 'marked uncollectible');
  const lost = close(merchant, invoice, 'marked_uncollectible_at', { status: 'uncollectible' });
  moveSubscription(merchant, lost, { past_due: 'active' });
  return announce(merchant, 'invoice.marked_uncollectible', lost);
}
