import type Stripe from 'stripe';
import { apiVersion, newId, type Merchant } from './merchant.ts';
import { includable } from './objects.ts';

export const localEndpointId = 'we_local';

interface Subject {
  id: string;
  customer?: string | null;
  charge?: string;
}

/** Queues a snapshot of the object for the local endpoint, in the transaction of its cause. */
export function announce<T extends Subject>(
  merchant: Merchant,
  type: Stripe.Event.Type,
  object: T,
  previous?: object,
): T {
  const endpoint = merchant.webhookEndpoints.find(localEndpointId);
  const wanted = endpoint?.enabled_events.some((name) => name === '*' || name === type);
  if (endpoint?.status !== 'enabled' || !wanted) return object;

  const event = {
    id: newId('evt'),
    object: 'event',
    api_version: apiVersion,
    created: merchant.now(),
    data: { object: { ...object, [includable]: undefined }, previous_attributes: previous },
    livemode: false,
    pending_webhooks: 1,
    request: { id: null, idempotency_key: null },
    type,
  };
  merchant.deliveries.put({
    id: event.id,
    lane: object.customer ?? merchant.charges.find(object.charge ?? '')?.customer ?? object.id,
    // Stripe indents its payloads, so a handler that verifies re-serialised JSON fails here too.
    payload: JSON.stringify(event, null, 2),
    attempts: 0,
    dueAt: event.created,
  });
  return object;
}
