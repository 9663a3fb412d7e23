import { z } from 'zod';
import { CHECKOUT_PARAMS } from '../../supabase/functions/_shared/platform/stripe-checkout.ts';
import { PORTAL_CONFIGURATION } from '../../supabase/functions/_shared/platform/stripe-portal.ts';
import { STRIPE_API_VERSION } from '../../supabase/functions/_shared/platform/stripe.ts';
import {
  findPortal,
  findWebhook,
  missingEvents,
  paymentMethodProblems,
} from '../deploy/stripe-setup.ts';
import type { Backstage } from './backstage.ts';
import type { Check } from './check.ts';

const switches = z.record(
  z.string(),
  z.object({ enabled: z.boolean() }).optional().catch(undefined),
);

export const webhook: Check<Backstage> = {
  name: 'Stripe webhook',
  async examine({ stripe, supabaseUrl }) {
    const endpoint = stripe && (await findWebhook(stripe, supabaseUrl));
    if (!endpoint) return ['Stripe has no endpoint for this site.'];
    const unsigned = await fetch(endpoint.url, { method: 'POST', body: '{}' });
    return [
      ...(endpoint.status === 'enabled' ? [] : ['The endpoint is disabled.']),
      ...(endpoint.api_version === STRIPE_API_VERSION
        ? []
        : [`It is not pinned to ${STRIPE_API_VERSION}.`]),
      ...missingEvents(endpoint).map((event) => `It is not sent ${event}.`),
      ...(unsigned.status === 400
        ? []
        : [`The function answered an unsigned event with ${unsigned.status}, not 400.`]),
    ];
  },
  remedy: 'Run npm run deploy.',
};

/** An account can take a key and still refuse a payment, as one does that is not yet activated. */
export const checkout: Check<Pick<Backstage, 'stripe' | 'siteUrl'>> = {
  name: 'Stripe Checkout',
  async examine({ stripe, siteUrl }) {
    if (!stripe) return ['No Stripe key is set.'];
    const { sessions } = stripe.checkout;
    const name = 'A test by the doctor';
    const session = await sessions.create({
      ...CHECKOUT_PARAMS,
      mode: 'payment',
      line_items: [
        { quantity: 1, price_data: { currency: 'usd', unit_amount: 100, product_data: { name } } },
      ],
      customer_creation: 'always',
      payment_intent_data: { setup_future_usage: 'off_session' },
      custom_text: { submit: { message: name } },
      success_url: siteUrl,
    });
    const { status } = await sessions.expire(session.id);
    return status === 'expired' ? [] : [`The test session ${session.id} did not expire.`];
  },
  remedy:
    "In Stripe's dashboard, see that the account is activated and takes cards, and that the key may write Checkout sessions.",
};

export const portal: Check<Backstage> = {
  name: 'Stripe billing portal',
  async examine({ stripe }) {
    const found = stripe && (await findPortal(stripe));
    if (!found) return ['It has no active configuration.'];
    const actual = switches.parse(found.features);
    const wrongFeatures = Object.entries(PORTAL_CONFIGURATION.features)
      .filter(([name, { enabled }]) => actual[name]?.enabled !== enabled)
      .map(([name, { enabled }]) => `${name} should be ${enabled ? 'on' : 'off'}.`);
    return [...wrongFeatures, ...(await paymentMethodProblems(stripe, found))];
  },
  remedy:
    "Run npm run deploy, which limits it to cards. Set anything else right under Customer portal in Stripe's dashboard.",
};
