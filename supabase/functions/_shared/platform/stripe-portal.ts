import type Stripe from 'stripe';

/** For the card alone. Statements, notice and plan changes are in our own portal. */
export const PORTAL_CONFIGURATION = {
  features: {
    invoice_history: { enabled: false },
    payment_method_update: { enabled: true },
    customer_update: { enabled: false },
    subscription_cancel: { enabled: false },
    subscription_update: { enabled: false },
  },
  metadata: { made_by: 'love-city-hauling' },
} satisfies Stripe.BillingPortal.ConfigurationCreateParams;
