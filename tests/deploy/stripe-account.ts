import { listen, toListener } from '../../local/listen.ts';
import type { OnStop } from '../../local/stop-list.ts';
import { createStripeStandIn } from '../../local/stripe/index.ts';
import { createStripe } from '../../supabase/functions/_shared/platform/stripe.ts';

/**
 * The Stripe stand-in, which by itself only records an endpoint made through its API. Here its events
 * go to the newest such endpoint, signed with the secret that was given out for it.
 */
export async function newStripeAccount(dataDir: string, onStop: OnStop) {
  let endpoint: { url: string; secret: string } | undefined;
  const relay = await listen(
    toListener(async (request) => {
      if (!endpoint) return new Response();
      const payload = await request.text();
      const signature = stripe.webhooks.generateTestHeaderString({
        payload,
        secret: endpoint.secret,
      });
      const headers = { 'stripe-signature': signature };
      const { status } = await fetch(endpoint.url, { method: 'POST', headers, body: payload });
      return new Response(null, { status });
    }),
  );
  onStop(relay.close);

  const api = await listen(
    toListener(async (request) => {
      const response = await standIn.fetch(request);
      if (request.method === 'POST' && request.url.endsWith('/v1/webhook_endpoints')) {
        endpoint = await response.clone().json();
      }
      return response;
    }),
  );
  onStop(api.close);

  const publicUrl = `${api.url}/_local/stripe`;
  const standIn = createStripeStandIn({ dataDir, publicUrl, webhookUrl: relay.url });
  onStop(standIn.close);
  const { STRIPE_SECRET_KEY: secretKey } = standIn.settings;
  const access = { apiUrl: api.url, secretKey };
  const stripe = createStripe({ ...access, webhookSecret: '', portalConfiguration: undefined });
  // The stand-in makes a portal for the local stack, which a new account would not have.
  await stripe.billingPortal.configurations.update(standIn.settings.STRIPE_PORTAL_CONFIGURATION, {
    active: false,
  });
  return { ...access, stripe };
}
