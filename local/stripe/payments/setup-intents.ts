import { announce } from '../state/events.ts';
import { newObject, type Merchant } from '../state/merchant.ts';
import type { SetupIntent } from '../state/payment-objects.ts';
import { attach } from './cards.ts';
import { declineError, type DeclineCode } from './declines.ts';

export function createSetupIntent(merchant: Merchant, details: Partial<SetupIntent>): string {
  const intent = merchant.setupIntents.put({
    ...newObject(merchant, 'setup_intent', 'seti'),
    customer: null,
    description: null,
    last_setup_error: null,
    payment_method: null,
    status: 'requires_payment_method',
    usage: 'off_session',
    ...details,
  });
  return announce(merchant, 'setup_intent.created', intent).id;
}

/** Saving a card does not make it anyone's default. */
export function completeSetup(
  merchant: Merchant,
  id: string,
  customer: string | null,
  card: string,
): void {
  if (customer) attach(merchant, card, customer);
  const intent = merchant.setupIntents.update(id, {
    customer,
    last_setup_error: null,
    payment_method: card,
    status: 'succeeded',
  });
  announce(merchant, 'setup_intent.succeeded', intent);
}

export function failSetup(merchant: Merchant, id: string, code: DeclineCode): void {
  const intent = merchant.setupIntents.update(id, { last_setup_error: declineError(code) });
  announce(merchant, 'setup_intent.setup_failed', intent);
}

export function cancelSetup(merchant: Merchant, id: string): void {
  const intent = merchant.setupIntents.update(id, { status: 'canceled' });
  announce(merchant, 'setup_intent.canceled', intent);
}
