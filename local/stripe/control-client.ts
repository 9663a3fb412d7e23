import Stripe from 'stripe';
import { z } from 'zod';
import type { cardChanges, disputeTerms } from './control.ts';
import type { faultRule } from './faults.ts';
import type { DeclineCode } from './payments/declines.ts';
import type { DisputeStatus } from './payments/disputes.ts';
import { pagesPath } from './state/merchant.ts';

export { testCards } from './payments/test-cards.ts';

export type FaultRule = z.input<typeof faultRule>;

export type { DeclineCode };

export interface FaultControl {
  hits: () => Promise<number>;
  /**
   * Waits until a call has been hit and, if the fault lets it, acted on. Gives that call as
   * `METHOD /path?query body`, or null if the fault was mended first.
   */
  reached: () => Promise<string | null>;
  mend: () => Promise<void>;
}

export interface CallRecording {
  /** Each as `METHOD /path?query body`, oldest first. Retries count, and the dashboard does not. */
  list: () => Promise<string[]>;
  count: () => Promise<number>;
  stop: () => Promise<void>;
}

export interface StripeControl {
  /** The SDK as the owner's dashboard: the same data, untouched by faults. */
  dashboard: Stripe;
  /** Makes API calls fail until mended. On a shared stack, narrow it with `matching`. */
  fail: (rule: FaultRule) => Promise<FaultControl>;
  /** Notes the API calls from now on that contain all of the texts. */
  recordCalls: (matching?: string[]) => Promise<CallRecording>;
  /** Makes every card that a Stripe customer has saved decline. `false` makes them work again. */
  declineCards: (customer: string, declining?: DeclineCode | boolean) => Promise<void>;
  /** Saves any test card for a customer, without a page or a check, and gives its id. */
  saveCard: (customer: string, number?: string) => Promise<string>;
  /** Makes customers with one saved card each. */
  addCustomers: (count: number, number?: string) => Promise<{ customer: string; card: string }[]>;
  /** The bank reissues a saved card: `payment_method.automatically_updated`. */
  reissueCard: (card: string, changes: z.input<typeof cardChanges>) => Promise<void>;
  /** Completes a Checkout session whose money has not arrived. */
  completeUnpaid: (session: string) => Promise<void>;
  /** The customer's new payments stay `processing`, and new refunds `pending`, until finished. */
  delayPayments: (customer: string, delayed?: boolean) => Promise<void>;
  /** A `processing` PaymentIntent succeeds or, given a code, is declined. */
  finishPayment: (intent: string, code?: DeclineCode) => Promise<void>;
  /** Ends a pending refund, or fails one that had succeeded. */
  finishRefund: (refund: string, status: 'succeeded' | 'failed') => Promise<void>;
  /** Takes the id of a paid charge or PaymentIntent, and gives the dispute's. */
  openDispute: (payment: string, terms?: z.input<typeof disputeTerms>) => Promise<string>;
  /** The bank's decision. `needs_response` escalates an inquiry. Money moves to match. */
  moveDispute: (dispute: string, status: DisputeStatus) => Promise<void>;
  failPayout: (payout: string) => Promise<void>;
  /** The dashboard's setting that cancels a subscription when its last retry fails. */
  cancelAfterRetries: (enabled?: boolean) => Promise<void>;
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
        reached: () => ask('/faults/reached', { id }, z.string().nullable()),
        mend: () => tell('/faults/mend', { id }),
      };
    },
    async recordCalls(matching = []) {
      const id = await ask('/calls/record', { matching }, z.string());
      return {
        list: () => ask('/calls/list', { id }, z.array(z.string())),
        count: () => ask('/calls/count', { id }, z.number()),
        stop: () => tell('/calls/stop', { id }),
      };
    },
    saveCard: (customer, number) => ask('/cards/save', { customer, number }, z.string()),
    addCustomers: (count, number) =>
      ask(
        '/customers/add',
        { count, number },
        z.array(z.object({ customer: z.string(), card: z.string() })),
      ),
    reissueCard: (id, changes) => tell('/cards/reissue', { id, changes }),
    delayPayments: (customer, delayed = true) => tell('/payments/delay', { customer, delayed }),
    finishPayment: (id, code) => tell('/payments/finish', { id, code }),
    finishRefund: (id, status) => tell('/refunds/finish', { id, status }),
    openDispute: (id, terms = {}) => ask('/disputes/open', { id, terms }, z.string()),
    moveDispute: (id, status) => tell('/disputes/move', { id, status }),
    failPayout: (id) => tell('/payouts/fail', { id }),
    cancelAfterRetries: (enabled = true) => tell('/cancel-after-retries', { enabled }),
    declineCards: (customer, declining = true) => tell('/cards', { customer, declining }),
    completeUnpaid: (id) => tell('/complete-unpaid', { id }),
    holdWebhooks: (matching) => tell('/webhooks/hold', { matching }),
    releaseWebhooks: (matching) => tell('/webhooks/release', { matching }),
    async takeWebhooks(matching) {
      const payloads = await ask('/webhooks/take', { matching }, z.array(z.string()));
      // oxlint-disable-next-line typescript/consistent-type-assertions -- the stand-in wrote them from this type, for which Stripe ships no schema
      return payloads.map((payload) => JSON.parse(payload) as Stripe.Event);
    },
    deliver: (event) =>
      ask('/webhooks/post', { payload: JSON.stringify(event, null, 2) }, z.number()),
    flushWebhooks: () => tell('/webhooks/flush', {}),
  };
}
