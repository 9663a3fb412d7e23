import { z } from 'zod';
import { dueAtCheckout, expireSession } from '../billing/checkout.ts';
import { day, minute } from '../billing/periods.ts';
import { checkAmount } from '../payments/charges.ts';
import { createSetupIntent } from '../payments/setup-intents.ts';
import { Refusal } from '../refusal.ts';
import { newObject, type Merchant, type Order } from '../state/merchant.ts';
import type { CheckoutSession } from '../state/objects.ts';
import { orderFrom, orderParams } from './checkout-orders.ts';
import {
  cardsOnly,
  currency,
  email,
  flag,
  integer,
  mergeMetadata,
  metadata,
  requireThat,
  text,
  url,
} from './params.ts';
import { matches, newestFirst, pageOf, paging, retrieval, route } from './route.ts';

const message = z.strictObject({ message: text.max(1200) }).optional();
const onByDefault = z.strictObject({ enabled: flag }).default({ enabled: true });

const creation = orderParams.extend({
  adaptive_pricing: onByDefault,
  allowed_payment_method_types: cardsOnly,
  cancel_url: url.optional(),
  success_url: url,
  client_reference_id: text.max(200).optional(),
  currency: currency.optional(),
  custom_text: z.strictObject({ submit: message, after_submit: message }).optional(),
  customer: text.optional(),
  customer_creation: z.enum(['always', 'if_required']).optional(),
  customer_email: email.optional(),
  expires_at: integer.optional(),
  managed_payments: onByDefault,
  metadata,
  payment_method_collection: z.literal('always').optional(),
});
type Creation = z.output<typeof creation>;

/** With Managed Payments Stripe is the seller, so it picks the methods, the wording and the tax. */
function checkManagedPayments(merchant: Merchant, params: Creation, order: Order): void {
  const remedy = 'Managed Payments is on for this account. Pass managed_payments[enabled]=false.';
  for (const param of ['allowed_payment_method_types', 'custom_text'] as const) {
    requireThat(!params[param], param, `Unsupported parameter: ${param}. ${remedy}`);
  }
  requireThat(params.mode !== 'setup', 'mode', `Setup mode is not supported. ${remedy}`);
  requireThat(
    order.purchases.every(({ price }) => merchant.products.get(price.product).tax_code),
    'line_items',
    `A product has no tax code. ${remedy}`,
  );
}

function checkCustomer(merchant: Merchant, params: Creation): void {
  const { customer } = params;
  requireThat(
    !customer || !params.customer_email,
    'customer',
    'Give `customer` or `customer_email`, not both.',
  );
  if (customer) merchant.customers.get(customer, 'customer');
  requireThat(
    !params.customer_creation || (params.mode !== 'subscription' && !customer),
    'customer_creation',
    '`customer_creation` is not allowed in subscription mode, nor with `customer`.',
  );
}

function createSession(merchant: Merchant, params: Creation): CheckoutSession {
  const base = newObject(merchant, 'checkout.session', 'cs_test');
  const { mode, customer = null, expires_at: expiresAt = base.created + day } = params;
  const setup = mode === 'setup';
  checkCustomer(merchant, params);
  requireThat(
    expiresAt >= base.created + 30 * minute && expiresAt <= base.created + day,
    'expires_at',
    '`expires_at` must be between 30 minutes and 24 hours from now.',
  );
  requireThat(
    !setup || Boolean(params.currency ?? params.allowed_payment_method_types),
    'currency',
    'Setup mode needs a currency, unless the payment method types are listed.',
  );
  requireThat(
    !params.payment_method_collection || mode === 'subscription',
    'payment_method_collection',
    'This is only for subscription mode.',
  );

  const order = merchant.orders.put(orderFrom(merchant, base.id, params));
  if (params.managed_payments.enabled) checkManagedPayments(merchant, params, order);
  const total = dueAtCheckout(merchant, order);
  if (total > 0) checkAmount(total);
  const saving = { customer, description: order.description ?? null, metadata: order.metadata };
  return merchant.checkoutSessions.put({
    ...base,
    adaptive_pricing: params.adaptive_pricing,
    allowed_payment_method_types: params.allowed_payment_method_types ?? null,
    amount_subtotal: setup ? null : total,
    amount_total: setup ? null : total,
    cancel_url: params.cancel_url ?? null,
    client_reference_id: params.client_reference_id ?? null,
    currency: 'usd',
    custom_text: {
      after_submit: params.custom_text?.after_submit ?? null,
      shipping_address: null,
      submit: params.custom_text?.submit ?? null,
      terms_of_service_acceptance: null,
    },
    customer,
    customer_creation:
      mode === 'subscription' ? 'always' : (params.customer_creation ?? 'if_required'),
    customer_details: null,
    customer_email: params.customer_email ?? null,
    expires_at: expiresAt,
    invoice: null,
    managed_payments: params.managed_payments,
    metadata: mergeMetadata({}, params.metadata),
    mode,
    payment_intent: null,
    payment_status: setup ? 'no_payment_required' : 'unpaid',
    setup_intent: setup ? createSetupIntent(merchant, saving) : null,
    status: 'open',
    subscription: null,
    success_url: params.success_url,
    url: merchant.pageUrl(`/pay/${base.id}`),
  });
}

const listing = {
  ...paging,
  customer: text.optional(),
  payment_intent: text.optional(),
  status: z.enum(['complete', 'expired', 'open']).optional(),
};

const path = '/v1/checkout/sessions';

export const checkoutRoutes = [
  route('POST', path, creation.shape, createSession),

  retrieval(path, (merchant) => merchant.checkoutSessions),

  route('GET', path, listing, (merchant, { customer, payment_intent, status, ...page }) =>
    pageOf(
      path,
      newestFirst(merchant.checkoutSessions, { customer, payment_intent }),
      page,
      (session) => matches(status, session.status),
    ),
  ),

  route('POST', `${path}/:id/expire`, {}, (merchant, _, id) => {
    const { status } = merchant.checkoutSessions.get(id);
    if (status !== 'open') {
      throw new Refusal(
        `Only an open Checkout Session can be expired; this one is ${String(status)}.`,
      );
    }
    return expireSession(merchant, id);
  }),
];
