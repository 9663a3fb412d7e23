import { Refusal } from '../refusal.ts';
import { announce } from '../state/events.ts';
import { newObject, type Merchant } from '../state/merchant.ts';
import type { CardDetails, PaymentMethod } from '../state/payment-objects.ts';
import type { DeclineCode } from './declines.ts';
import { cardBehaviours, testCards, type CardBehaviour } from './test-cards.ts';

export interface TypedCard {
  number: string;
  /** Left out: December, four years on. */
  expiry?: Pick<CardDetails, 'exp_month' | 'exp_year'>;
}

export function behaviourOf(merchant: Merchant, card: string): Partial<CardBehaviour> {
  return cardBehaviours.get(merchant.cardNumbers.find(card)?.number ?? testCards.pays) ?? {};
}

export function setDecline(merchant: Merchant, card: string, code: DeclineCode | null): void {
  if (code) merchant.decliningCards.put({ id: card, code });
  else merchant.decliningCards.remove(card);
}

/** The card belongs to nobody until it is attached. */
export function createCard(merchant: Merchant, { number, expiry }: TypedCard): string {
  const year = new Date(merchant.now() * 1000).getUTCFullYear();
  const { brand = 'visa', decline } = cardBehaviours.get(number) ?? {};
  const { id } = merchant.paymentMethods.put({
    ...newObject(merchant, 'payment_method', 'pm'),
    type: 'card',
    customer: null,
    card: { brand, last4: number.slice(-4), exp_month: 12, exp_year: year + 4, ...expiry },
  });
  merchant.cardNumbers.put({ id, number });
  if (decline) setDecline(merchant, id, decline);
  return id;
}

export function attach(merchant: Merchant, id: string, customer: string): string {
  announce(merchant, 'payment_method.attached', merchant.paymentMethods.update(id, { customer }));
  return id;
}

/** Call when the page that took the card has finished with it. */
export function startLaterDecline(merchant: Merchant, card: string): void {
  const { laterDecline } = behaviourOf(merchant, card);
  if (laterDecline) setDecline(merchant, card, laterDecline);
}

export function ownCard(merchant: Merchant, customer: string, id: string, param: string): string {
  if (merchant.paymentMethods.get(id, param).customer === customer) return id;
  throw new Refusal(`The payment method ${id} is not attached to the customer ${customer}.`, {
    param,
  });
}

export function setDefaultCard(merchant: Merchant, customer: string, card: string | null): void {
  const { invoice_settings } = merchant.customers.get(customer);
  const changes = { invoice_settings: { default_payment_method: card } };
  const updated = merchant.customers.update(customer, changes);
  announce(merchant, 'customer.updated', updated, { invoice_settings });
}

/** The event's object has no customer any more: that is in `previous_attributes`. */
export function detach(merchant: Merchant, id: string): PaymentMethod {
  const { customer } = merchant.paymentMethods.get(id);
  if (!customer) throw new Refusal('This payment method is not attached to a customer.');
  const detached = merchant.paymentMethods.update(id, { customer: null });
  announce(merchant, 'payment_method.detached', detached, { customer });
  if (merchant.customers.get(customer).invoice_settings.default_payment_method === id) {
    setDefaultCard(merchant, customer, null);
  }
  for (const subscription of merchant.subscriptions.where('default_payment_method', id)) {
    merchant.subscriptions.update(subscription.id, { default_payment_method: null });
  }
  return detached;
}

/** The card network tells Stripe of a reissued card. */
export function reissueCard(merchant: Merchant, id: string, changes: Partial<CardDetails>): void {
  const { card } = merchant.paymentMethods.get(id);
  if (!card) throw new Refusal(`The payment method ${id} is not a card.`);
  const updated = merchant.paymentMethods.update(id, { card: { ...card, ...changes } });
  const previous = Object.fromEntries(Object.entries(card).filter(([field]) => field in changes));
  announce(merchant, 'payment_method.automatically_updated', updated, { card: previous });
}

/** A card is good through the last day of its month. */
export function hasExpired(merchant: Merchant, expiry: TypedCard['expiry']): boolean {
  return (
    expiry !== undefined && Date.UTC(expiry.exp_year, expiry.exp_month) <= merchant.now() * 1000
  );
}

/** What the bank says to a charge, or undefined if it agrees. */
export function declineFor(
  merchant: Merchant,
  card: string,
  authenticated: boolean,
): DeclineCode | undefined {
  if (hasExpired(merchant, merchant.paymentMethods.get(card).card)) return 'expired_card';
  const always = behaviourOf(merchant, card).authenticates === 'always';
  const code =
    merchant.decliningCards.find(card)?.code ?? (always ? 'authentication_required' : undefined);
  return authenticated && code === 'authentication_required' ? undefined : code;
}

/** Whether the bank would ask a customer who is present to confirm. */
export function asksToAuthenticate(merchant: Merchant, card: string): boolean {
  return (
    behaviourOf(merchant, card).authenticates !== undefined ||
    declineFor(merchant, card, false) === 'authentication_required'
  );
}
