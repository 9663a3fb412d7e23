import Stripe from 'stripe';
import { DONE } from '../../../contract/fields.ts';
import { formatMoney } from '../../../domain/money.ts';
import { ApiError } from '../../../platform/api-error.ts';
import { createContext, type Context, type Services } from '../../../platform/context.ts';
import { createApp, type App } from '../../../platform/http/create-app.ts';
import { readBytes } from '../../../platform/http/read-body.ts';
import { WEBHOOK_EVENTS } from '../../../platform/stripe-events.ts';
import { settle } from '../settle.ts';
import { takeTurn } from '../take-turn.ts';
import type { Turn } from '../turn.ts';
import { findStripeOwner } from './find-owner.ts';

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

async function answer(turn: Turn, event: Stripe.Event): Promise<void> {
  await settle(turn);
  // A refund leaves Stripe's invoice as it was, so no reading of invoices would find it.
  if (event.type === 'charge.refunded') {
    const { id, amount_refunded } = event.data.object;
    const message = `${formatMoney(amount_refunded)} was refunded in Stripe. Our receipts still count it.`;
    await turn.write({ disagreements: { [`${id} ${amount_refunded}`]: message } });
  }
}

/** An event only says whom to read again, so it may come twice, late or out of order. */
export function createWebhookApp(services: Services): App {
  const app = createApp();
  app.post('/stripe-webhook', async (c) => {
    const context = createContext(services, c.var);
    const event = await readEvent(context, c.req.raw);
    const isOfInterest = WEBHOOK_EVENTS.some((type) => type === event.type);
    const owner = isOfInterest ? await findStripeOwner(context, event.data.object) : null;
    if (owner) await takeTurn(context, owner, (turn) => answer(turn, event));
    return c.json(DONE);
  });
  return app;
}
