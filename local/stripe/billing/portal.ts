import { setDefaultCard, startLaterDecline } from '../payments/cards.ts';
import { completeSetup, createSetupIntent } from '../payments/setup-intents.ts';
import { announce } from '../state/events.ts';
import type { Merchant } from '../state/merchant.ts';
import type { Subscription } from '../state/objects.ts';
import { hasEnded } from './subscriptions.ts';

function liveSubscriptions(merchant: Merchant, customer: string): Subscription[] {
  return merchant.subscriptions.where('customer', customer).filter((one) => !hasEnded(one));
}

/** The method becomes the customer's default, and subscriptions fall back to it. */
export function addInPortal(merchant: Merchant, customer: string, method: string): void {
  completeSetup(merchant, createSetupIntent(merchant, { customer }), customer, method);
  startLaterDecline(merchant, method);
  setDefaultCard(merchant, customer, method);
  for (const { id, default_payment_method: own } of liveSubscriptions(merchant, customer)) {
    if (own === null) continue;
    const updated = merchant.subscriptions.update(id, { default_payment_method: null });
    announce(merchant, 'customer.subscription.updated', updated);
  }
}

/** The portal will not remove a card that a live subscription is charged to. */
export function isInUse(merchant: Merchant, customer: string, method: string): boolean {
  const usual = merchant.customers.get(customer).invoice_settings.default_payment_method;
  return liveSubscriptions(merchant, customer).some(
    (subscription) => (subscription.default_payment_method ?? usual) === method,
  );
}
