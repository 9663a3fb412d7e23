import { z } from 'zod';
import { asksToAuthenticate, ownCard } from '../payments/cards.ts';
import { checkAmount } from '../payments/charges.ts';
import {
  cancelIntent,
  createIntent,
  isUnpaid,
  tryCard,
  unexpectedState,
} from '../payments/intents.ts';
import { Refusal } from '../refusal.ts';
import { announce } from '../state/events.ts';
import type { Merchant } from '../state/merchant.ts';
import type { PaymentIntent } from '../state/payment-objects.ts';
import {
  cardsOnly,
  currency,
  descriptorSuffix,
  email,
  flag,
  mergeMetadata,
  metadata,
  natural,
  requireThat,
  text,
  url,
} from './params.ts';
import { createdRange, newestFirst, pageOf, paging, retrieval, route, within } from './route.ts';

/** Stripe does not publish its limit. */
const mostConfirmations = 10;

const confirmation = z.strictObject({
  allowed_payment_method_types: cardsOnly,
  error_on_requires_action: flag.optional(),
  off_session: flag.optional(),
  payment_method: text.optional(),
  return_url: url.optional(),
});

const creation = confirmation.extend({
  amount: natural,
  confirm: flag.optional(),
  currency,
  customer: text.optional(),
  description: text.max(1000).optional(),
  metadata,
  receipt_email: email.optional(),
  statement_descriptor: z.never('A card takes `statement_descriptor_suffix` instead').optional(),
  statement_descriptor_suffix: descriptorSuffix.optional(),
});

function checkMethod(
  merchant: Merchant,
  intent: Pick<PaymentIntent, 'allowed_payment_method_types' | 'customer'>,
  id: string,
): void {
  const param = 'payment_method';
  const { type } = merchant.paymentMethods.get(id, param);
  requireThat(intent.customer !== null, param, 'A saved payment method needs its `customer`.');
  ownCard(merchant, merchant.customers.get(intent.customer, 'customer').id, id, param);
  requireThat(
    type === 'card' || !intent.allowed_payment_method_types,
    param,
    `A payment method of type ${type} is not allowed for this PaymentIntent.`,
  );
}

/** The intent of a Checkout session or an invoice is Stripe's to confirm and to cancel. */
function ownIntent(merchant: Merchant, id: string): PaymentIntent {
  const intent = merchant.paymentIntents.get(id);
  if (merchant.checkoutSessions.where('payment_intent', id).length > 0) {
    throw new Refusal('Checkout made this PaymentIntent. Expire the session instead.');
  }
  if (merchant.invoiceIntents.find(id)) {
    throw new Refusal('An invoice made this PaymentIntent. Pay or void the invoice instead.');
  }
  return intent;
}

function askCustomer(merchant: Merchant, id: string, card: string): PaymentIntent {
  const intent = merchant.paymentIntents.update(id, {
    last_payment_error: null,
    next_action: { type: 'use_stripe_sdk' },
    payment_method: card,
    status: 'requires_action',
  });
  return announce(merchant, 'payment_intent.requires_action', intent);
}

function confirm(
  merchant: Merchant,
  params: z.output<typeof confirmation>,
  id: string,
): PaymentIntent | Refusal {
  const found = ownIntent(merchant, id);
  if (!isUnpaid(found)) throw unexpectedState(found, 'confirm');
  if (merchant.charges.where('payment_intent', id).length >= mostConfirmations) {
    return unexpectedState(cancelIntent(merchant, id, 'automatic'), 'confirm');
  }
  // The customer's default payment method is for invoices, and plays no part here.
  const card = params.payment_method ?? found.payment_method;
  if (!card) throw unexpectedState(found, 'confirm');
  const types = params.allowed_payment_method_types ?? found.allowed_payment_method_types;
  checkMethod(
    merchant,
    merchant.paymentIntents.update(id, { allowed_payment_method_types: types }),
    card,
  );
  const absent = params.off_session === true || params.error_on_requires_action === true;
  requireThat(
    absent || Boolean(types ?? params.return_url),
    'return_url',
    'Some payment methods redirect the customer, so a `return_url` is needed.',
  );
  if (!absent && asksToAuthenticate(merchant, card)) return askCustomer(merchant, id, card);

  const slow = Boolean(merchant.slowPayers.find(found.customer ?? ''));
  const intent = tryCard(merchant, id, { card, authenticated: false, slow });
  if (!intent.last_payment_error) return intent;
  const { message, ...error } = intent.last_payment_error;
  return new Refusal(message, { status: 402, ...error, payment_intent: intent });
}

function create(merchant: Merchant, params: z.output<typeof creation>): PaymentIntent | Refusal {
  for (const param of ['error_on_requires_action', 'off_session', 'return_url'] as const) {
    const allowed = params.confirm === true || params[param] === undefined;
    requireThat(allowed, param, `\`${param}\` can be used only when \`confirm\` is true.`);
  }
  checkAmount(params.amount, 'amount');
  const intent = createIntent(merchant, {
    allowed_payment_method_types: params.allowed_payment_method_types ?? null,
    amount: params.amount,
    customer: params.customer ? merchant.customers.get(params.customer, 'customer').id : null,
    description: params.description ?? null,
    metadata: mergeMetadata({}, params.metadata),
    payment_method: params.payment_method ?? null,
    receipt_email: params.receipt_email ?? null,
    statement_descriptor_suffix: params.statement_descriptor_suffix ?? null,
  });
  if (intent.payment_method) checkMethod(merchant, intent, intent.payment_method);
  return params.confirm ? confirm(merchant, params, intent.id) : intent;
}

const reason = z.enum(['abandoned', 'duplicate', 'fraudulent', 'requested_by_customer']);
const listing = { ...paging, created: createdRange, customer: text.optional() };

const path = '/v1/payment_intents';

export const paymentIntentRoutes = [
  route('POST', path, creation.shape, create),

  retrieval(path, (merchant) => merchant.paymentIntents),

  route('GET', path, listing, (merchant, { customer, created, ...page }) =>
    pageOf(path, newestFirst(merchant.paymentIntents, { customer }), page, (intent) =>
      within(created, intent.created),
    ),
  ),

  route('POST', `${path}/:id/confirm`, confirmation.shape, confirm),

  route(
    'POST',
    `${path}/:id/cancel`,
    { cancellation_reason: reason.optional() },
    (merchant, params, id) =>
      cancelIntent(merchant, ownIntent(merchant, id).id, params.cancellation_reason ?? null),
  ),
];
