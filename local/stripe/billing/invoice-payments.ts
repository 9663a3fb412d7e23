import { cancelIntent, createIntent } from '../payments/intents.ts';
import { newId, type Merchant } from '../state/merchant.ts';
import type { Invoice } from '../state/objects.ts';
import type { InvoicePayment } from '../state/payment-objects.ts';

export function linkPayment(merchant: Merchant, invoice: Invoice, intent: string): InvoicePayment {
  merchant.invoiceIntents.put({ id: intent, invoice: invoice.id });
  return merchant.invoicePayments.put({
    id: newId('inpay'),
    object: 'invoice_payment',
    amount_paid: null,
    amount_requested: invoice.amount_due,
    created: merchant.now(),
    currency: 'usd',
    invoice: invoice.id,
    is_default: true,
    livemode: false,
    payment: { type: 'payment_intent', payment_intent: intent },
    status: 'open',
    status_transitions: { canceled_at: null, paid_at: null },
  });
}

/** Every try of an invoice goes through one PaymentIntent. */
export function paymentOf(merchant: Merchant, invoice: Invoice): InvoicePayment {
  const [known] = merchant.invoicePayments.where('invoice', invoice.id);
  if (known) return known;
  const { id } = createIntent(merchant, {
    amount: invoice.amount_due,
    customer: invoice.customer,
    description: `Payment for invoice ${invoice.number ?? invoice.id}`,
  });
  return linkPayment(merchant, invoice, id);
}

export function markPaymentPaid(merchant: Merchant, payment: InvoicePayment): InvoicePayment {
  return merchant.invoicePayments.update(payment.id, {
    amount_paid: payment.amount_requested,
    status: 'paid',
    status_transitions: { canceled_at: null, paid_at: merchant.now() },
  });
}

export function cancelPayment(merchant: Merchant, invoice: Invoice): void {
  for (const { id, payment } of merchant.invoicePayments.where('invoice', invoice.id)) {
    cancelIntent(merchant, payment.payment_intent, 'void_invoice');
    merchant.invoicePayments.update(id, {
      status: 'canceled',
      status_transitions: { canceled_at: merchant.now(), paid_at: null },
    });
  }
}
