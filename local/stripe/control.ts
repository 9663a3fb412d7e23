import { Hono } from 'hono';
import { mount } from 'hono/mount';
import { z } from 'zod';
import type { Api } from './api/app.ts';
import { submitSession } from './billing/checkout.ts';
import { createCard, setDecline } from './payments/cards.ts';
import { testCards } from './payments/test-cards.ts';
import { faultRule, type Faults } from './faults.ts';
import type { Merchant } from './state/merchant.ts';
import type { Webhooks } from './webhooks.ts';

const filter = z.object({ matching: z.string() });
const byId = z.object({ id: z.string() });

interface Parts {
  merchant: Merchant;
  api: Api;
  faults: Faults;
  webhooks: Webhooks;
}

/** What tests use to make Stripe misbehave. `control-client.ts` is its other half. */
export function createControl({ merchant, api, faults, webhooks }: Parts): Hono {
  const app = new Hono();

  function command<T>(path: string, input: z.ZodType<T>, run: (input: T) => unknown): void {
    app.post(path, async ({ req }) => {
      const parsed = input.safeParse(await req.json().catch(() => undefined));
      if (!parsed.success) return new Response(z.prettifyError(parsed.error), { status: 400 });
      return Response.json((await run(parsed.data)) ?? null);
    });
  }

  command('/faults/add', faultRule, faults.add);
  command('/faults/hits', byId, ({ id }) => faults.hits(id));
  command('/faults/mend', byId, ({ id }) => faults.mend(id));
  command('/webhooks/hold', filter, ({ matching }) => webhooks.hold(matching));
  command('/webhooks/release', filter, ({ matching }) => webhooks.release(matching));
  command('/webhooks/take', filter, ({ matching }) => webhooks.take(matching));
  command('/webhooks/flush', z.object({}), webhooks.flush);
  command('/webhooks/post', z.object({ payload: z.string() }), ({ payload }) =>
    webhooks.post(payload),
  );
  command('/cards', z.object({ customer: z.string(), declining: z.boolean() }), (input) => {
    for (const card of merchant.paymentMethods.where('customer', input.customer))
      setDecline(merchant, card.id, input.declining ? 'generic_decline' : null);
  });
  command('/complete-unpaid', byId, ({ id }) => {
    const session = merchant.checkoutSessions.get(id);
    merchant.atomically(() =>
      submitSession(merchant, session, createCard(merchant, { number: testCards.pays }), true),
    );
  });
  app.all(
    '/dashboard/*',
    mount((request) => api.fetch(request, { crash: false })),
  );
  return app;
}
