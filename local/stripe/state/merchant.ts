import { randomBytes } from 'node:crypto';
import type Stripe from 'stripe';
import type { DeclineCode } from '../payments/declines.ts';
import { noSuch } from '../refusal.ts';
import type { Journal } from './journal.ts';
import type * as objects from './objects.ts';
import type * as payments from './payment-objects.ts';
import type { Table } from './table.ts';

export const apiVersion: Stripe.LatestApiVersion = '2026-12-16.endive';
export const pagesPath = '/_local/stripe';

export interface Resource<T extends { id: string }> extends Table<T> {
  /** Refuses an unknown id; `param` names the parameter that held it. */
  get: (id: string, param?: string) => T;
  update: (id: string, changes: Partial<T>) => T;
}

export interface Purchase {
  price: objects.Price;
  quantity: number;
  metadata?: Stripe.Metadata;
}

/** What a Checkout session will create. Stripe does not show this on the session. */
export interface Order {
  id: string;
  purchases: Purchase[];
  trialEnd?: number;
  anchor?: number;
  prorate: boolean;
  description?: string;
  metadata: Stripe.Metadata;
  payment?: Partial<payments.PaymentIntent>;
}

export interface SavedAnswer {
  id: string;
  created: number;
  request: string;
  status: number;
  body: string;
}

export interface Delivery {
  id: string;
  /** Events of one customer are sent one at a time. */
  lane: string;
  payload: string;
  attempts: number;
  dueAt: number;
  held?: boolean;
}

/** Which payout carries a balance transaction. Stripe does not show this on the transaction. */
export interface PayoutItem {
  id: string;
  payout: string | null;
  dueAt: number | null;
}

/** All that Stripe keeps for the business. */
export interface Merchant {
  customers: Resource<objects.Customer>;
  deletedCustomers: Table<Stripe.DeletedCustomer>;
  paymentMethods: Resource<payments.PaymentMethod>;
  methodConfigurations: Resource<payments.PaymentMethodConfiguration>;
  /** The test number behind a card, which decides how it behaves. */
  cardNumbers: Table<{ id: string; number: string }>;
  decliningCards: Table<{ id: string; code: DeclineCode }>;
  /** Customers whose payments stay `processing`, and whose refunds stay `pending`. */
  slowPayers: Table<{ id: string }>;
  setupIntents: Resource<payments.SetupIntent>;
  paymentIntents: Resource<payments.PaymentIntent>;
  charges: Resource<payments.Charge>;
  refunds: Resource<payments.Refund>;
  /** What the bank will do with a refund, and when. */
  refundOutcomes: Table<{ id: string; status: 'succeeded' | 'failed'; dueAt: number }>;
  disputes: Resource<payments.Dispute>;
  balanceTransactions: Resource<payments.BalanceTransaction>;
  payouts: Resource<payments.Payout>;
  payoutItems: Table<PayoutItem>;
  products: Resource<objects.Product>;
  prices: Resource<objects.Price>;
  subscriptions: Resource<objects.Subscription>;
  invoiceItems: Resource<objects.InvoiceItem>;
  invoices: Resource<objects.Invoice>;
  invoicePayments: Resource<payments.InvoicePayment>;
  /** The invoice that a PaymentIntent pays, which the intent does not show. */
  invoiceIntents: Table<{ id: string; invoice: string }>;
  checkoutSessions: Resource<objects.CheckoutSession>;
  orders: Resource<Order>;
  portalConfigurations: Resource<objects.PortalConfiguration>;
  portalSessions: Resource<objects.PortalSession>;
  webhookEndpoints: Resource<objects.WebhookEndpoint>;
  savedAnswers: Table<SavedAnswer>;
  deliveries: Table<Delivery>;
  secrets: Table<{ id: string; value: string }>;
  settings: Table<{ id: string; value: string }>;
  atomically: Journal['atomically'];
  /** Unix seconds on the business clock. */
  now: () => number;
  pageUrl: (path: string) => string;
}

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(12).toString('hex')}`;
}

export function openMerchant(journal: Journal, world: Pick<Merchant, 'now' | 'pageUrl'>): Merchant {
  function resource<T extends { id: string }>(noun: string): Resource<T> {
    const table = journal.table<T>(noun);
    function get(id: string, param?: string): T {
      const row = table.find(id);
      if (!row) throw noSuch(noun, id, param);
      return row;
    }
    return { ...table, get, update: (id, changes) => table.put({ ...get(id), ...changes }) };
  }

  return {
    ...world,
    atomically: journal.atomically,
    customers: resource('customer'),
    deletedCustomers: journal.table('deleted customer'),
    paymentMethods: resource('PaymentMethod'),
    methodConfigurations: resource('payment_method_configuration'),
    cardNumbers: journal.table('card number'),
    slowPayers: journal.table('slow payer'),
    decliningCards: journal.table('declining card'),
    setupIntents: resource('setupintent'),
    paymentIntents: resource('payment_intent'),
    charges: resource('charge'),
    refunds: resource('refund'),
    refundOutcomes: journal.table('refund outcome'),
    disputes: resource('dispute'),
    balanceTransactions: resource('balance transaction'),
    payouts: resource('payout'),
    payoutItems: journal.table('payout item'),
    products: resource('product'),
    prices: resource('price'),
    subscriptions: resource('subscription'),
    invoiceItems: resource('invoiceitem'),
    invoices: resource('invoice'),
    invoicePayments: resource('invoice_payment'),
    invoiceIntents: journal.table('invoice intent'),
    checkoutSessions: resource('checkout.session'),
    orders: resource('order'),
    portalConfigurations: resource('configuration'),
    portalSessions: resource('billing_portal.session'),
    webhookEndpoints: resource('webhook endpoint'),
    savedAnswers: journal.table('saved answer'),
    deliveries: journal.table('delivery'),
    secrets: journal.table('secret'),
    settings: journal.table('setting'),
  };
}

/** The fields that every new object starts with. */
export function newObject<const Name extends string>(
  merchant: Merchant,
  object: Name,
  prefix: string,
): { id: string; object: Name; created: number; livemode: false; metadata: Stripe.Metadata } {
  return { id: newId(prefix), object, created: merchant.now(), livemode: false, metadata: {} };
}
