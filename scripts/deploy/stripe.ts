import { isDeepStrictEqual } from 'node:util';
import type Stripe from 'stripe';
import { WEBHOOK_EVENTS } from '../../supabase/functions/_shared/platform/stripe-events.ts';
import { STRIPE_API_VERSION } from '../../supabase/functions/_shared/platform/stripe.ts';
import type { Deployment, Secrets } from './deployment.ts';
import { ensurePortal } from './stripe-portal.ts';
import { findWebhook, webhookUrl } from './stripe-setup.ts';
import { keepSecret, readSecret } from './vault.ts';

const secretName = ({ id }: Stripe.WebhookEndpoint): string => `stripe_webhook_${id}`;

/** Stripe shows a signing secret once and never changes an API version, so either means a new endpoint. */
async function ensureWebhook(deployment: Deployment, stripe: Stripe): Promise<string | undefined> {
  const { query, settings, change, say } = deployment;
  const found = await findWebhook(stripe, settings.SUPABASE_URL);
  const secret = found && (await readSecret(query, secretName(found)));

  if (found && secret && found.api_version === STRIPE_API_VERSION) {
    const hasOurEvents = isDeepStrictEqual(new Set(found.enabled_events), new Set(WEBHOOK_EVENTS));
    if (hasOurEvents && found.status === 'enabled') say('The webhook endpoint is there.');
    else {
      const changes = { disabled: false, enabled_events: [...WEBHOOK_EVENTS] };
      await change('mend the webhook endpoint', () =>
        stripe.webhookEndpoints.update(found.id, changes),
      );
    }
    return secret;
  }

  return change(`${found ? 'replace' : 'create'} the webhook endpoint`, async () => {
    if (found) await stripe.webhookEndpoints.del(found.id);
    const made = await stripe.webhookEndpoints.create({
      url: webhookUrl(settings.SUPABASE_URL),
      api_version: STRIPE_API_VERSION,
      enabled_events: [...WEBHOOK_EVENTS],
    });
    if (!made.secret) throw new Error('Stripe gave the new endpoint no signing secret.');
    return keepSecret(query, secretName(made), made.secret);
  });
}

export async function setUpStripe(deployment: Deployment): Promise<Secrets> {
  const { stripe, settings, say } = deployment;
  if (!stripe) {
    say('There is no key, so everyone is billed by invoice.');
    return {};
  }
  return {
    STRIPE_SECRET_KEY: settings.STRIPE_SECRET_KEY,
    STRIPE_WEBHOOK_SECRET: await ensureWebhook(deployment, stripe),
    STRIPE_PORTAL_CONFIGURATION: await ensurePortal(deployment, stripe),
  };
}
