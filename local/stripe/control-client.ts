import Stripe from 'stripe';
import { z } from 'zod';
import type { faultRule } from './faults.ts';
import { pagesPath } from './state/merchant.ts';

export { testCards } from './payments/test-cards.ts';

export type FaultRule = z.input<typeof faultRule>;

export interface StripeControl {
  /** The SDK as the owner's dashboard: the same data, untouched by faults. */
  dashboard: Stripe;
  /** Makes API calls fail until mended. On a shared stack, narrow it with `matching`. */
  fail: (rule: FaultRule) => Promise<{ hits: () => Promise<number>; mend: () => Promise<void> }>;
  /** Makes every saved card of a Stripe customer decline, or work again. */
  declineCards: (customer: string, declining?: boolean) => Promise<void>;
  /** Completes a Checkout session whose money has not arrived. */
  completeUnpaid: (session: string) => Promise<void>;
  /** Keeps back the events that contain the text, such as a subscription's id. '' holds all. */
  holdWebhooks: (matching: string) => Promise<void>;
  releaseWebhooks: (matching: string) => Promise<void>;
  /** Hands over the held events, oldest first, to be dropped, doubled or reordered with `deliver`. */
  takeWebhooks: (matching: string) => Promise<Stripe.Event[]>;
  /** Signs an event, posts it to the product's webhook, and gives the answer's status. */
  deliver: (event: object) => Promise<number>;
  /** Resolves once every event that is due and not held has been tried. */
  flushWebhooks: () => Promise<void>;
}

export function stripeControl(siteUrl: string): StripeControl {
  const base = `${siteUrl}${pagesPath}/control`;

  async function ask<T>(path: string, input: object, answer: z.ZodType<T>): Promise<T> {
    const response = await fetch(base + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(input),
    });
    if (!response.ok) throw new Error(`${path}: ${response.status} ${await response.text()}`);
    return answer.parse(await response.json());
  }

  async function tell(path: string, input: object): Promise<void> {
    await ask(path, input, z.null());
  }

  const toDashboard: typeof fetch = (target, init) => {
    const { pathname, search } = new URL(target instanceof Request ? target.url : target);
    return fetch(`${base}/dashboard${pathname}${search}`, init);
  };

  return {
    dashboard: new Stripe('sk_test_dashboard', {
      httpClient: Stripe.createFetchHttpClient(toDashboard),
      telemetry: false,
    }),
    async fail(rule) {
      const id = await ask('/faults/add', rule, z.string());
      return {
        hits: () => ask('/faults/hits', { id }, z.number()),
        mend: () => tell('/faults/mend', { id }),
      };
    },
    declineCards: (customer, declining = true) => tell('/cards', { customer, declining }),
    completeUnpaid: (id) => tell('/complete-unpaid', { id }),
    holdWebhooks: (matching) => tell('/webhooks/hold', { matching }),
    releaseWebhooks: (matching) => tell('/webhooks/release', { matching }),
    async takeWebhooks(matching) {
      const payloads = await ask('/webhooks/take', { matching }, z.array(z.string()));
      // eslint-disable-next-line @typescript-eslint/consistent-type-assertions -- the stand-in wrote them from this type, for which Stripe ships no schema
      return payloads.map((payload) => JSON.parse(payload) as Stripe.Event);
    },
    deliver: (event) =>
      ask('/webhooks/post', { payload: JSON.stringify(event, null, 2) }, z.number()),
    flushWebhooks: () => tell('/webhooks/flush', {}),
  };
}
