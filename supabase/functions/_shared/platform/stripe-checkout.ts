import type Stripe from 'stripe';

/**
 * What every Checkout session sends, in every mode. A new Stripe account may have Managed Payments
 * on, which refuses our own wording and products, and adaptive pricing, which would show a visitor
 * from abroad another amount than the one we quoted.
 */
export const CHECKOUT_PARAMS = {
  adaptive_pricing: { enabled: false },
  allowed_payment_method_types: ['card'],
  managed_payments: { enabled: false },
} satisfies Stripe.Checkout.SessionCreateParams;
