import Stripe from 'stripe';
import { z } from 'zod';
import { DONE, id } from '../../../../contract/fields.ts';
import { ApiError } from '../../../../platform/api-error.ts';
import type { Config } from '../../../../platform/config.ts';
import { createContext, type Context } from '../../../../platform/context.ts';
import { createApp, type App } from '../../../../platform/http/create-app.ts';
import { readBytes } from '../../../../platform/http/read-body.ts';
import { WEBHOOK_EVENTS } from '../../../../platform/stripe-events.ts';
import { followReleasedPage } from '../../hand-over/hand-over.ts';
import { followAttempt, followCard, followCharge } from '../hints.ts';

const LARGEST_EVENT = 1024 * 1024;

async function readEvent({ stripe, config }: Context, request: Request): Promise<Stripe.Event> {
  const body = new TextDecoder().decode(await readBytes(request, LARGEST_EVENT));
  // The SDK's own message can describe the secret, so it is neither returned nor logged.
  const refusal = new ApiError(400, 'bad_signature', 'The signature is missing or wrong.');
  if (!stripe || !config.stripe) throw refusal;
  try {
    return await stripe.webhooks.constructEventAsync(
      body,
      request.headers.get('stripe-signature') ?? '',
      config.stripe.webhookSecret,
      undefined,
      Stripe.createSubtleCryptoProvider(),
    );
  } catch {
    throw refusal;
  }
}

const stripeId = z.string().regex(/^\w+$/).nullable().catch(null);

const clues = z.object({
  id: stripeId,
  customer: stripeId,
  payment_intent: stripeId,
  metadata: z.object({ attempt_id: id }).nullable().catch(null),
});

async function follow(context: Context, { type, data }: Stripe.Event): Promise<void> {
  // A card that was removed names its customer only among what it was before.
  const object = clues.parse({ ...data.object, ...data.previous_attributes });
  if (type.startsWith('checkout.') || type.startsWith('payment_intent.')) {
    const { metadata } = clues.parse(data.object);
    if (metadata) await followAttempt(context, metadata.attempt_id);
    else if (object.id) await followReleasedPage(context, object.id);
  } else if (type.startsWith('customer.') || type.startsWith('payment_method.')) {
    const customerId = object.customer ?? object.id;
    if (customerId) await followCard(context, customerId);
  } else if (object.payment_intent) {
    await followCharge(context, object.payment_intent);
  }
}

/** An event only says what to read again, so it may come twice, late or out of order. */
export function createWebhookApp(config: Config): App {
  const app = createApp();
  app.post('/stripe-webhook', async (c) => {
    const context = createContext(config, c.var);
    const event = await readEvent(context, c.req.raw);
    if (WEBHOOK_EVENTS.some((type) => type === event.type)) await follow(context, event);
    return c.json(DONE);
  });
  return app;
}
