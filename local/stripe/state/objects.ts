import type Stripe from 'stripe';

/** The fields of an SDK type that the stand-in keeps: `Same` as they are, `Narrowed` unexpanded. */
export type Kept<
  T extends Record<'id' | 'object', string>,
  Same extends keyof T,
  Narrowed extends Partial<T> | undefined = undefined,
> = Readonly<Pick<T, 'id' | 'object' | Same> & (Narrowed extends undefined ? unknown : Narrowed)>;

export type Usual = 'created' | 'livemode' | 'metadata';

export interface List<T> {
  object: 'list';
  data: T[];
  has_more: boolean;
  url: string;
}

export type Customer = Kept<
  Stripe.Customer,
  Usual | 'balance' | 'description' | 'email' | 'name' | 'phone'
> & { invoice_settings: { default_payment_method: string | null } };

export type Product = Kept<Stripe.Product, Usual | 'active' | 'description' | 'name' | 'tax_code'>;

export type Price = Kept<
  Stripe.Price,
  Usual | 'active' | 'currency' | 'recurring' | 'type',
  { product: string; unit_amount: number }
>;

export type SubscriptionItem = Kept<
  Stripe.SubscriptionItem,
  'created' | 'metadata' | 'current_period_start' | 'current_period_end' | 'subscription',
  { quantity: number }
> & { price: Price };

export type Subscription = Kept<
  Stripe.Subscription,
  | Usual
  | 'billing_cycle_anchor'
  | 'cancel_at'
  | 'cancel_at_period_end'
  | 'canceled_at'
  | 'collection_method'
  | 'currency'
  | 'description'
  | 'ended_at'
  | 'pause_collection'
  | 'start_date'
  | 'status'
  | 'trial_end'
  | 'trial_start',
  { customer: string; default_payment_method: string | null; latest_invoice: string | null }
> & {
  items: List<SubscriptionItem>;
  cancellation_details: Pick<Stripe.Subscription.CancellationDetails, 'comment' | 'reason'>;
};

type Pricing = { type: 'price_details'; price_details: { price: string; product: string } } | null;

export type InvoiceItem = Kept<
  Stripe.InvoiceItem,
  'amount' | 'currency' | 'date' | 'description' | 'livemode' | 'parent' | 'period' | 'proration',
  { customer: string; invoice: string | null; metadata: Stripe.Metadata; quantity: number }
> & { pricing: Pricing };

export type InvoiceLine = Kept<
  Stripe.InvoiceLineItem,
  'amount' | 'currency' | 'description' | 'metadata' | 'parent' | 'period' | 'quantity'
> & { pricing: Pricing };

/** A field of an invoice that is given only when expanded, and never in an event. */
export const includable = 'amount_paid_off_stripe';

export type Invoice = Kept<
  Stripe.Invoice,
  | Usual
  | 'amount_due'
  | 'amount_paid'
  | 'amount_paid_off_stripe'
  | 'amount_remaining'
  | 'attempt_count'
  | 'attempted'
  | 'automatically_finalizes_at'
  | 'billing_reason'
  | 'collection_method'
  | 'currency'
  | 'customer_email'
  | 'description'
  | 'due_date'
  | 'effective_at'
  | 'ending_balance'
  | 'hosted_invoice_url'
  | 'invoice_pdf'
  | 'next_payment_attempt'
  | 'number'
  | 'period_end'
  | 'period_start'
  | 'starting_balance'
  | 'status_transitions'
  | 'subtotal'
  | 'total',
  {
    auto_advance: boolean;
    customer: string;
    default_payment_method: string | null;
    status: 'draft' | 'open' | 'paid' | 'uncollectible' | 'void';
    parent: {
      type: 'subscription_details';
      quote_details: null;
      subscription_details: { subscription: string; metadata: Stripe.Metadata };
    } | null;
  }
> & { lines: List<InvoiceLine> };

export type CheckoutSession = Kept<
  Stripe.Checkout.Session,
  | Usual
  | 'adaptive_pricing'
  | 'allowed_payment_method_types'
  | 'amount_subtotal'
  | 'amount_total'
  | 'cancel_url'
  | 'client_reference_id'
  | 'currency'
  | 'custom_text'
  | 'customer_creation'
  | 'customer_email'
  | 'expires_at'
  | 'managed_payments'
  | 'mode'
  | 'payment_status'
  | 'status'
  | 'url',
  {
    customer: string | null;
    invoice: string | null;
    payment_intent: string | null;
    setup_intent: string | null;
    subscription: string | null;
    success_url: string;
  }
> & { customer_details: Pick<Stripe.Checkout.Session.CustomerDetails, 'email'> | null };

export type PortalConfiguration = Kept<
  Stripe.BillingPortal.Configuration,
  Usual | 'active' | 'business_profile' | 'default_return_url' | 'is_default' | 'name'
> & {
  features: Record<
    Exclude<keyof Stripe.BillingPortal.Configuration.Features, 'browser_binding'>,
    { enabled: boolean }
  > &
    Pick<Stripe.BillingPortal.Configuration.Features, 'payment_method_update'>;
};

export type PortalSession = Kept<
  Stripe.BillingPortal.Session,
  'created' | 'customer' | 'livemode' | 'return_url' | 'url',
  { configuration: string }
> & { flow: Pick<Stripe.BillingPortal.Session.Flow, 'after_completion' | 'type'> | null };

export type WebhookEndpoint = Kept<
  Stripe.WebhookEndpoint,
  Usual | 'api_version' | 'description' | 'enabled_events' | 'status' | 'url'
>;

export function listOf<T>(url: string, data: T[], hasMore = false): List<T> {
  return { object: 'list', data, has_more: hasMore, url };
}
