import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Stripe from 'stripe';
import { afterEach, beforeEach } from 'vitest';
import { CHECKOUT_PARAMS } from '../../../supabase/functions/_shared/platform/stripe-checkout.ts';
import { listen, toListener } from '../../listen.ts';
import { stripeControl, type StripeControl } from '../control-client.ts';
import { createStripeStandIn, type StripeStandIn } from '../index.ts';

export const seconds = (instant: string): number => Date.parse(instant) / 1000;

/** A stand-in on loopback, the real SDK pointed at it, and a webhook that checks signatures. */
class Rig {
  /** A Monday. */
  now = new Date('2027-03-15T14:00Z');
  events: Stripe.Event[] = [];
  webhookStatus = 200;
  standIn: StripeStandIn;
  readonly stripe: Stripe;
  readonly control: StripeControl;
  readonly dataDir = mkdtempSync(join(tmpdir(), 'stripe-'));
  readonly url: string;

  constructor(url: string, state: string) {
    this.url = url;
    writeFileSync(join(this.dataDir, 'stripe.jsonl'), state);
    this.standIn = this.open();
    const { hostname: host, port } = new URL(url);
    const key = this.standIn.settings.STRIPE_SECRET_KEY;
    this.stripe = new Stripe(key, { host, port, protocol: 'http' });
    this.control = stripeControl(url);
  }

  open(): StripeStandIn {
    return createStripeStandIn({
      dataDir: this.dataDir,
      now: () => this.now,
      publicUrl: `${this.url}/_local/stripe`,
      webhookUrl: `${this.url}/hook`,
    });
  }

  async serve(request: Request): Promise<Response> {
    if (!request.url.endsWith('/hook')) return this.standIn.fetch(request);
    const event = await this.stripe.webhooks.constructEventAsync(
      await request.text(),
      request.headers.get('stripe-signature') ?? '',
      this.standIn.settings.STRIPE_WEBHOOK_SECRET,
    );
    if (this.webhookStatus === 200) this.events.push(event);
    return new Response(null, { status: this.webhookStatus });
  }

  async moveTo(instant: string): Promise<void> {
    this.now = new Date(instant);
    await this.standIn.catchUp();
  }

  /** The types of the events received so far that start with the text. */
  async heard(prefix = ''): Promise<string[]> {
    await this.standIn.catchUp();
    return this.events.map(({ type }) => type).filter((type) => type.startsWith(prefix));
  }

  async payer(number?: string): Promise<{ customer: string; card: string }> {
    const { id: customer } = await this.stripe.customers.create();
    return { customer, card: await this.control.saveCard(customer, number) };
  }

  /** Charges $100 in two calls, as a careful biller does. */
  async charge(payer: { customer: string; card: string }): Promise<Stripe.PaymentIntent> {
    const { id } = await this.stripe.paymentIntents.create({
      amount: 10_000,
      currency: 'usd',
      customer: payer.customer,
      allowed_payment_method_types: ['card'],
    });
    return this.stripe.paymentIntents.confirm(id, {
      off_session: true,
      payment_method: payer.card,
    });
  }

  checkout(changes: object = {}): Promise<Stripe.Checkout.Session> {
    const price = { currency: 'usd', unit_amount: 2468, product_data: { name: 'March' } };
    return this.stripe.checkout.sessions.create({
      ...CHECKOUT_PARAMS,
      mode: 'payment',
      line_items: [{ price_data: price, quantity: 1 }],
      success_url: 'https://example.com/done',
      ...changes,
    });
  }
}

/** Hands each test of the file a fresh rig, which starts from the stored state if one is given. */
export function forEachTest(use: (rig: Rig) => unknown, state = ''): void {
  let rig: Rig;
  let server: Awaited<ReturnType<typeof listen>>;
  beforeEach(async () => {
    server = await listen(toListener((request) => rig.serve(request)));
    rig = new Rig(server.url, state);
    await use(rig);
  });
  afterEach(async () => {
    await rig.standIn.close();
    await server.close();
    rmSync(rig.dataDir, { recursive: true });
  });
}

export function post(
  url: string | null | undefined,
  fields: Record<string, string>,
): Promise<Response> {
  return fetch(url ?? '', {
    method: 'POST',
    body: new URLSearchParams(fields),
    redirect: 'manual',
  });
}

export type { Rig };
