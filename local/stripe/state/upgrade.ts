import { linkPayment, markPaymentPaid } from '../billing/invoice-payments.ts';
import { approved, pendingCharge } from '../payments/charges.ts';
import { newIntent } from '../payments/intents.ts';
import type { Merchant } from './merchant.ts';
import type { Charge } from './payment-objects.ts';

/** A charge of release 0.1.0 had no PaymentIntent, and named its invoice only in its description. */
function upgradeCharge(today: Merchant, old: Charge): void {
  const merchant = { ...today, now: () => old.created };
  const { id, amount, customer, description, payment_method: card } = old;
  const intent = merchant.paymentIntents.put(
    newIntent(merchant, {
      amount,
      amount_received: amount,
      customer,
      description,
      latest_charge: id,
      payment_method: card,
      status: 'succeeded',
    }),
  );
  merchant.charges.put({ ...approved(pendingCharge(merchant, intent, card)), id });
  const invoice = merchant.invoices
    .where('customer', customer ?? '')
    .find(({ number }) => description === `Payment for invoice ${number ?? ''}`);
  if (invoice) markPaymentPaid(merchant, linkPayment(merchant, invoice, intent.id));
}

/** Gives the rows that release 0.1.0 stored the fields that they lack. It sends no event. */
export function upgradeState(merchant: Merchant): void {
  if (merchant.settings.find('format')) return;
  merchant.atomically(() => {
    for (const charge of merchant.charges.all()) upgradeCharge(merchant, charge);
    for (const { id } of merchant.decliningCards.all()) {
      merchant.decliningCards.put({ id, code: 'generic_decline' });
    }
    for (const { id } of merchant.checkoutSessions.all()) {
      const off = { enabled: false };
      const added = { adaptive_pricing: off, managed_payments: off, payment_intent: null };
      merchant.checkoutSessions.update(id, added);
    }
    for (const { id } of merchant.setupIntents.all()) {
      merchant.setupIntents.update(id, { description: null, last_setup_error: null });
    }
    for (const { id } of merchant.portalSessions.all()) {
      merchant.portalSessions.update(id, { flow: null });
    }
    for (const { id, features } of merchant.portalConfigurations.all()) {
      const update = { ...features.payment_method_update, payment_method_configuration: null };
      merchant.portalConfigurations.update(id, {
        features: { ...features, payment_method_update: update },
      });
    }
    for (const { id, canceled_at: canceledAt } of merchant.subscriptions.all()) {
      const reason = canceledAt === null ? null : 'cancellation_requested';
      merchant.subscriptions.update(id, { cancellation_details: { comment: null, reason } });
    }
    merchant.settings.put({ id: 'format', value: '2' });
  });
}
