import { Hono } from 'hono';
import { mount } from 'hono/mount';
import { z } from 'zod';
import type { Api } from './api/app.ts';
import { finishPayment, submitSession } from './billing/checkout.ts';
import { createCustomer } from './billing/customers.ts';
import { cancelsAfterRetries } from './billing/scheduled.ts';
import type { Recordings } from './calls.ts';
import { faultRule, type Faults } from './faults.ts';
import {
  attach,
  createCard,
  reissueCard,
  setDecline,
  startLaterDecline,
} from './payments/cards.ts';
import { paidCharge } from './payments/charges.ts';
import { declineCode } from './payments/declines.ts';
import { disputeStatus, moveDispute, openDispute } from './payments/disputes.ts';
import { failPayout } from './payments/payouts.ts';
import { finishRefund } from './payments/refunds.ts';
import { testCards } from './payments/test-cards.ts';
import { Refusal } from './refusal.ts';
import type { Merchant } from './state/merchant.ts';
import type { Webhooks } from './webhooks.ts';

const filter = z.object({ matching: z.string() });
const byId = z.object({ id: z.string() });
const byCustomer = z.object({ customer: z.string() });
const testCard = z.enum(Object.values(testCards)).default(testCards.pays);

export const cardChanges = z
  .strictObject({
    brand: z.string(),
    last4: z.string().length(4),
    exp_month: z.int().min(1).max(12),
    exp_year: z.int().min(2000),
  })
  .partial();

export const disputeTerms = z.strictObject({
  /** Left out: the whole charge. */
  amount: z.int().min(1).optional(),
  reason: z.string().default('fraudulent'),
  inquiry: z.boolean().default(false),
});

interface Parts {
  merchant: Merchant;
  api: Api;
  faults: Faults;
  recordings: Recordings;
  webhooks: Webhooks;
}

type Command = <T>(path: string, input: z.ZodType<T>, run: (input: T) => unknown) => void;

function controlTraffic(command: Command, { faults, recordings, webhooks }: Parts): void {
  command('/faults/add', faultRule, faults.add);
  command('/faults/hits', byId, ({ id }) => faults.hits(id));
  command('/faults/reached', byId, ({ id }) => faults.reached(id));
  command('/faults/mend', byId, ({ id }) => faults.mend(id));
  command('/calls/record', z.object({ matching: z.array(z.string()) }), ({ matching }) =>
    recordings.start(matching),
  );
  command('/calls/list', byId, ({ id }) => recordings.calls(id));
  command('/calls/count', byId, ({ id }) => recordings.calls(id).length);
  command('/calls/stop', byId, ({ id }) => recordings.stop(id));
  command('/webhooks/hold', filter, ({ matching }) => webhooks.hold(matching));
  command('/webhooks/release', filter, ({ matching }) => webhooks.release(matching));
  command('/webhooks/take', filter, ({ matching }) => webhooks.take(matching));
  command('/webhooks/flush', z.object({}), webhooks.flush);
  command('/webhooks/post', z.object({ payload: z.string() }), ({ payload }) =>
    webhooks.post(payload),
  );
}

function controlCards(command: Command, merchant: Merchant): void {
  function saveCard(customer: string, number: string): string {
    const card = attach(merchant, createCard(merchant, { number }), customer);
    startLaterDecline(merchant, card);
    return card;
  }

  const declining = z.union([z.boolean(), declineCode]);
  command('/cards', byCustomer.extend({ declining }), (input) => {
    const code = input.declining === true ? 'generic_decline' : input.declining;
    for (const { id } of merchant.paymentMethods.where('customer', input.customer)) {
      setDecline(merchant, id, code === false ? null : code);
    }
  });
  command('/cards/save', byCustomer.extend({ number: testCard }), ({ customer, number }) =>
    saveCard(merchant.customers.get(customer).id, number),
  );
  command('/cards/reissue', byId.extend({ changes: cardChanges }), ({ id, changes }) =>
    reissueCard(merchant, id, changes),
  );
  const crowd = z.object({ count: z.int().min(1).max(50_000), number: testCard });
  command('/customers/add', crowd, ({ count, number }) =>
    Array.from({ length: count }, () => createCustomer(merchant, {}).id).map((customer) => ({
      customer,
      card: saveCard(customer, number),
    })),
  );
}

function controlMoney(command: Command, merchant: Merchant): void {
  command('/complete-unpaid', byId, ({ id }) => {
    const card = createCard(merchant, { number: testCards.pays });
    submitSession(merchant, merchant.checkoutSessions.get(id), card, true);
  });
  command(
    '/payments/delay',
    byCustomer.extend({ delayed: z.boolean() }),
    ({ customer, delayed }) =>
      delayed
        ? void merchant.slowPayers.put({ id: customer })
        : merchant.slowPayers.remove(customer),
  );
  command('/payments/finish', byId.extend({ code: declineCode.optional() }), ({ id, code }) =>
    finishPayment(merchant, id, code),
  );
  command('/refunds/finish', byId.extend({ status: z.enum(['succeeded', 'failed']) }), (input) =>
    finishRefund(merchant, input.id, input.status),
  );
  command(
    '/disputes/open',
    byId.extend({ terms: disputeTerms }),
    ({ id, terms }) => openDispute(merchant, paidCharge(merchant, id, 'id'), terms).id,
  );
  command('/disputes/move', byId.extend({ status: disputeStatus }), ({ id, status }) => {
    moveDispute(merchant, id, status);
  });
  command('/payouts/fail', byId, ({ id }) => failPayout(merchant, id));
  command('/cancel-after-retries', z.object({ enabled: z.boolean() }), ({ enabled }) => {
    merchant.settings.put({ id: cancelsAfterRetries, value: String(enabled) });
  });
}

/** What tests use to play the banks and to make Stripe misbehave. `control-client.ts` is its other half. */
export function createControl(parts: Parts): Hono {
  const { merchant, api } = parts;
  const app = new Hono();

  const command: Command = (path, input, run) => {
    app.post(path, async ({ req }) => {
      const parsed = input.safeParse(await req.json().catch(() => undefined));
      if (!parsed.success) return new Response(z.prettifyError(parsed.error), { status: 400 });
      return Response.json((await merchant.atomically(() => run(parsed.data))) ?? null);
    });
  };

  controlTraffic(command, parts);
  controlCards(command, merchant);
  controlMoney(command, merchant);
  app.all(
    '/dashboard/*',
    mount((request) => api.fetch(request, { crash: false })),
  );
  app.onError((error) => {
    if (error instanceof Refusal) return error.toResponse();
    throw error;
  });
  return app;
}
