import { Hono } from 'hono';
import qs from 'qs';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { apiVersion, newId, type Merchant } from '../state/merchant.ts';
import { catalogueRoutes } from './catalogue.ts';
import { chargeRoutes } from './charges.ts';
import { checkoutRoutes } from './checkout.ts';
import { customerRoutes } from './customers.ts';
import { disputeRoutes } from './disputes.ts';
import { present } from './expand.ts';
import { answerOnce, type Answer } from './idempotency.ts';
import { invoiceItemRoutes } from './invoice-items.ts';
import { invoicePaymentRoutes } from './invoice-payments.ts';
import { invoiceRoutes } from './invoices.ts';
import { methodConfigurationRoutes } from './method-configurations.ts';
import { parseParams } from './params.ts';
import { paymentIntentRoutes } from './payment-intents.ts';
import { paymentMethodRoutes } from './payment-methods.ts';
import { payoutRoutes } from './payouts.ts';
import { portalRoutes } from './portal.ts';
import { refundRoutes } from './refunds.ts';
import type { Route } from './route.ts';
import { subscriptionUpdate } from './subscription-update.ts';
import { subscriptionRoutes } from './subscriptions.ts';
import { webhookEndpointRoutes } from './webhook-endpoints.ts';

const routes = [
  ...catalogueRoutes,
  ...chargeRoutes,
  ...checkoutRoutes,
  ...customerRoutes,
  ...disputeRoutes,
  ...invoiceItemRoutes,
  ...invoicePaymentRoutes,
  ...invoiceRoutes,
  ...methodConfigurationRoutes,
  ...paymentIntentRoutes,
  ...paymentMethodRoutes,
  ...payoutRoutes,
  ...portalRoutes,
  ...refundRoutes,
  ...subscriptionRoutes,
  subscriptionUpdate,
  ...webhookEndpointRoutes,
];

const expansion = z.object({ expand: z.array(z.string()).default([]) });

/** `crash` makes the work fail inside Stripe, where an idempotency key remembers the failure. */
export type Api = Hono<{ Bindings: { crash: boolean } }>;

function refused(refusal: Refusal): Answer {
  return { status: refusal.status, body: JSON.stringify(refusal.body) };
}

function perform(merchant: Merchant, work: () => object, expand: string[]): Answer {
  try {
    return merchant.atomically(() => {
      const result = work();
      if (result instanceof Refusal) return refused(result);
      return { status: 200, body: present(merchant, result, expand) };
    });
  } catch (error) {
    if (error instanceof Refusal) return refused(error);
    throw error;
  }
}

function crash(): never {
  throw new Refusal('An unknown error occurred.', { status: 500, type: 'api_error' });
}

function mount(app: Api, merchant: Merchant, { method, path, prepare }: Route): void {
  app.on(method, path, async ({ req, env }) => {
    const form = `${new URL(req.url).search.slice(1)}&${await req.text()}`;
    const { expand, ...params } = qs.parse(form, { depth: 10, arrayLimit: 250 });
    const paths = parseParams(expansion, { expand }).expand;
    const work = prepare(params);
    const act = (): Answer =>
      perform(merchant, env.crash ? crash : () => work(merchant, req.param('id') ?? ''), paths);

    const key = method === 'POST' ? req.header('idempotency-key') : undefined;
    const request = `${req.path} ${form.split('&').sort().join('&')}`;
    const { status, body, replayed } = key ? answerOnce(merchant, key, request, act) : act();
    const headers = {
      'content-type': 'application/json',
      'request-id': newId('req'),
      'stripe-version': apiVersion,
      ...(key && { 'stripe-should-retry': 'false' }),
      ...(replayed && { 'idempotent-replayed': 'true' }),
    };
    return new Response(body, { status, headers });
  });
}

export function createApi(merchant: Merchant): Api {
  const app: Api = new Hono();
  for (const route of routes) mount(app, merchant, route);
  app.notFound(({ req }) =>
    new Refusal(`Unrecognized request URL (${req.method}: ${req.path}).`, {
      status: 404,
    }).toResponse(),
  );
  app.onError((error) => {
    if (error instanceof Refusal) return error.toResponse();
    throw error;
  });
  return app;
}
