import { join } from 'node:path';
import { Hono } from 'hono';
import { PORTAL_CONFIGURATION } from '../../supabase/functions/_shared/platform/stripe-portal.ts';
import { createApi } from './api/app.ts';
import { forgetOldAnswers } from './api/idempotency.ts';
import { configurePortal, createPortalConfiguration } from './api/portal.ts';
import { createWebhookEndpoint } from './api/webhook-endpoints.ts';
import { createRecordings, describeCall } from './calls.ts';
import { createControl } from './control.ts';
import { createFaults } from './faults.ts';
import { createPages } from './pages/app.ts';
import {
  createDefaultMethodConfiguration,
  createMethodConfiguration,
  off,
} from './payments/method-configurations.ts';
import { Refusal } from './refusal.ts';
import { apiVersion, newId, openMerchant, pagesPath, type Merchant } from './state/merchant.ts';
import { localEndpointId } from './state/events.ts';
import { openJournal } from './state/journal.ts';
import { upgradeState } from './state/upgrade.ts';
import { nextStop, runDueTasks } from './timetable.ts';
import { createWebhooks } from './webhooks.ts';

const tickMs = 2000;

export interface StripeStandInOptions {
  dataDir: string;
  /** The business clock. Whoever moves it calls `catchUp` afterwards. */
  now?: () => Date;
  /** Where browsers reach the pages: the site's address plus `/_local/stripe`. */
  publicUrl: string;
  webhookUrl: string | (() => string);
  /** The event types to send; all of them by default. */
  webhookEvents?: readonly string[];
}

export interface StripeStandIn {
  /** Serves the API under `/v1`, and pages and test controls under `/_local/stripe`. */
  fetch: (request: Request) => Promise<Response>;
  settings: Record<
    'STRIPE_SECRET_KEY' | 'STRIPE_WEBHOOK_SECRET' | 'STRIPE_PORTAL_CONFIGURATION',
    string
  >;
  /** When the clock must next stop, besides midnight: for a renewal, a collection or an expiry. */
  nextDue: () => Date | null;
  /** Does all that is due by now, and delivers its webhooks. */
  catchUp: () => Promise<void>;
  close: () => Promise<void>;
}

function settingsOf(merchant: Merchant): StripeStandIn['settings'] {
  const kept = (id: string, create: () => string): string =>
    (merchant.secrets.find(id) ?? merchant.secrets.put({ id, value: create() })).value;
  return {
    STRIPE_SECRET_KEY: kept('key', () => newId('sk_test')),
    STRIPE_WEBHOOK_SECRET: kept('webhook', () => newId('whsec')),
    STRIPE_PORTAL_CONFIGURATION: kept(
      'portal',
      () => createPortalConfiguration(merchant, PORTAL_CONFIGURATION).id,
    ),
  };
}

/** As the deploy does at Stripe. */
function limitPortalToCards(merchant: Merchant, id: string): void {
  const portal = merchant.portalConfigurations.get(id);
  const update = portal.features.payment_method_update;
  if (update.payment_method_configuration) return;
  const cards = createMethodConfiguration(merchant, { name: 'Cards only' }, { link: off });
  configurePortal(merchant, portal, {
    features: { payment_method_update: { ...update, payment_method_configuration: cards.id } },
  });
}

export function createStripeStandIn(options: StripeStandInOptions): StripeStandIn {
  const { now = () => new Date(), publicUrl, webhookUrl: target, webhookEvents = ['*'] } = options;
  const webhookUrl = typeof target === 'string' ? () => target : target;
  const journal = openJournal(join(options.dataDir, 'stripe.jsonl'));
  const merchant = openMerchant(journal, {
    now: () => Math.floor(now().getTime() / 1000),
    pageUrl: (path) => publicUrl + path,
  });
  upgradeState(merchant);
  createDefaultMethodConfiguration(merchant);
  const settings = settingsOf(merchant);
  limitPortalToCards(merchant, settings.STRIPE_PORTAL_CONFIGURATION);
  const webhooks = createWebhooks(merchant, webhookUrl, settings.STRIPE_WEBHOOK_SECRET);
  const faults = createFaults();
  const recordings = createRecordings();
  const api = createApi(merchant);
  let registered = false;

  /** The webhook's address may be known only once the functions, which need the settings, are up. */
  function wake(): void {
    if (!registered) {
      createWebhookEndpoint(merchant, {
        id: localEndpointId,
        url: webhookUrl(),
        api_version: apiVersion,
        enabled_events: [...webhookEvents],
      });
      registered = true;
    }
    runDueTasks(merchant);
  }

  function followUp(): void {
    runDueTasks(merchant);
    webhooks.start();
  }

  async function catchUp(): Promise<void> {
    wake();
    forgetOldAnswers(merchant);
    await webhooks.flush();
  }

  const app = new Hono()
    .route(`${pagesPath}/control`, createControl({ merchant, api, faults, recordings, webhooks }))
    .route(pagesPath, createPages(merchant, webhooks))
    .all('/v1/*', async ({ req }) => {
      if (req.header('authorization') !== `Bearer ${settings.STRIPE_SECRET_KEY}`) {
        return new Refusal('Invalid API Key provided.', { status: 401 }).toResponse();
      }
      const call = await describeCall(req.raw);
      recordings.note(call);
      return faults.around(req.raw, call, async (crash) => {
        const answer = await api.fetch(req.raw, { crash });
        // Events leave even while the answer is stalled, and so can arrive before it.
        followUp();
        return answer;
      });
    });

  const ticker = setInterval(() => {
    if (registered) void catchUp();
  }, tickMs).unref();

  return {
    settings,
    catchUp,
    async fetch(request) {
      wake();
      const response = await app.fetch(request);
      if (request.method !== 'GET') followUp();
      return response;
    },
    nextDue() {
      const at = nextStop(merchant);
      return at === undefined ? null : new Date(at * 1000);
    },
    async close() {
      clearInterval(ticker);
      await faults.mendAll();
      await webhooks.close();
      journal.close();
    },
  };
}
