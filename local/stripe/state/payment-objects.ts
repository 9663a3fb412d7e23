import type Stripe from 'stripe';
import type { Kept, Usual } from './objects.ts';

export type CardDetails = Pick<
  Stripe.PaymentMethod.Card,
  'brand' | 'last4' | 'exp_month' | 'exp_year'
>;

/** Only a method of type `card` has `card`. */
export type PaymentMethod = Kept<
  Stripe.PaymentMethod,
  Usual | 'type',
  { customer: string | null }
> & { card?: CardDetails };

export type PaymentMethodConfiguration = Kept<
  Stripe.PaymentMethodConfiguration,
  'active' | 'application' | 'is_default' | 'livemode' | 'name' | 'parent'
> &
  Partial<Record<PaymentMethodType, Stripe.PaymentMethodConfiguration.Card>>;

export type PaymentMethodType = Exclude<
  keyof Stripe.PaymentMethodConfigurationCreateParams,
  'expand' | 'name' | 'parent'
>;

export type SetupIntent = Kept<
  Stripe.SetupIntent,
  Usual | 'description' | 'status' | 'usage',
  { customer: string | null; payment_method: string | null }
> & { last_setup_error: PaymentError | null };

export interface PaymentError {
  type: 'card_error';
  code: string;
  message: string;
  decline_code: string;
  advice_code?: string;
  network_decline_code?: string;
  charge?: string;
  payment_method?: PaymentMethod;
}

export type PaymentIntent = Kept<
  Stripe.PaymentIntent,
  | Usual
  | 'allowed_payment_method_types'
  | 'amount'
  | 'amount_received'
  | 'canceled_at'
  | 'cancellation_reason'
  | 'currency'
  | 'description'
  | 'next_action'
  | 'receipt_email'
  | 'setup_future_usage'
  | 'statement_descriptor_suffix'
  | 'status',
  { customer: string | null; latest_charge: string | null; payment_method: string | null }
> & { last_payment_error: PaymentError | null };

export type Charge = Kept<
  Stripe.Charge,
  | Usual
  | 'amount'
  | 'amount_captured'
  | 'amount_refunded'
  | 'currency'
  | 'description'
  | 'disputed'
  | 'failure_code'
  | 'failure_message'
  | 'outcome'
  | 'paid'
  | 'refunded'
  | 'status',
  {
    balance_transaction: string | null;
    customer: string | null;
    payment_intent: string;
    payment_method: string;
  }
> & { payment_method_details: { type: string; card?: CardDetails } };

export type InvoicePayment = Kept<
  Stripe.InvoicePayment,
  | 'amount_paid'
  | 'amount_requested'
  | 'created'
  | 'currency'
  | 'is_default'
  | 'livemode'
  | 'status_transitions',
  {
    invoice: string;
    payment: { type: 'payment_intent'; payment_intent: string };
    status: 'open' | 'paid' | 'canceled';
  }
>;

export type Refund = Kept<
  Stripe.Refund,
  'amount' | 'created' | 'currency' | 'failure_reason' | 'metadata' | 'pending_reason' | 'reason',
  {
    balance_transaction: string | null;
    charge: string;
    customer: string | null;
    failure_balance_transaction?: string;
    payment_intent: string;
    status: 'pending' | 'succeeded' | 'failed';
  }
>;

export type Dispute = Kept<
  Stripe.Dispute,
  Usual | 'amount' | 'currency' | 'is_charge_refundable' | 'reason' | 'status',
  { charge: string; payment_intent: string }
> & {
  balance_transactions: BalanceTransaction[];
  evidence: Partial<Record<keyof Stripe.Dispute.Evidence, string>>;
  evidence_details: Pick<
    Stripe.Dispute.EvidenceDetails,
    'due_by' | 'has_evidence' | 'past_due' | 'submission_count'
  >;
};

export type BalanceTransaction = Kept<
  Stripe.BalanceTransaction,
  | 'amount'
  | 'available_on'
  | 'created'
  | 'currency'
  | 'description'
  | 'fee'
  | 'fee_details'
  | 'net'
  | 'reporting_category'
  | 'status'
  | 'type',
  { source: string }
>;

export type Payout = Kept<
  Stripe.Payout,
  | Usual
  | 'amount'
  | 'arrival_date'
  | 'automatic'
  | 'currency'
  | 'description'
  | 'failure_code'
  | 'failure_message'
  | 'method'
  | 'reconciliation_status'
  | 'type',
  {
    balance_transaction: string;
    failure_balance_transaction: string | null;
    status: 'in_transit' | 'paid' | 'failed';
  }
>;
