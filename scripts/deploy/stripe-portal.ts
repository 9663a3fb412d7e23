import type Stripe from 'stripe';
import { PORTAL_CONFIGURATION } from '../../supabase/functions/_shared/platform/stripe-portal.ts';
import { readAll } from '../../supabase/functions/_shared/platform/stripe.ts';
import type { Deployment } from './deployment.ts';
import { findPortal, methodsTurnedOn, paymentMethodProblems } from './stripe-setup.ts';

// A payment method configuration has no metadata, so ours is known by its name.
const CARDS_ONLY = 'Cards only, for the billing portal';

/** Stripe may turn other methods on in a new configuration, so they are turned off afterwards. */
async function ensureCardsOnly({ paymentMethodConfigurations: all }: Stripe): Promise<string> {
  const existing = await readAll(all.list({ limit: 100 }));
  const ours =
    existing.find(({ name, active }) => active && name === CARDS_ONLY) ??
    (await all.create({ name: CARDS_ONLY }));
  const off = { display_preference: { preference: 'off' } };
  await all.update(ours.id, {
    ...Object.fromEntries(methodsTurnedOn(ours).map((method) => [method, off])),
    card: { display_preference: { preference: 'on' } },
  });
  return ours.id;
}

/** Gives the configuration's id. Apart from the payment methods, the owner's edits stay. */
export async function ensurePortal(
  { settings, change, say }: Deployment,
  stripe: Stripe,
): Promise<string | undefined> {
  const { configurations } = stripe.billingPortal;
  const withCardsOnly = async (enabled: boolean) => ({
    payment_method_update: { enabled, payment_method_configuration: await ensureCardsOnly(stripe) },
  });

  const found = await findPortal(stripe);
  if (!found) {
    const made = await change('configure the billing portal', async () =>
      configurations.create({
        ...PORTAL_CONFIGURATION,
        features: { ...PORTAL_CONFIGURATION.features, ...(await withCardsOnly(true)) },
        business_profile: {
          privacy_policy_url: `${settings.SITE_URL}/privacy`,
          terms_of_service_url: `${settings.SITE_URL}/terms-of-service`,
        },
      }),
    );
    return made?.id;
  }

  const problems = await paymentMethodProblems(stripe, found);
  if (problems.length === 0) say('The billing portal is configured.');
  else {
    await change('limit the billing portal to cards', async () =>
      configurations.update(found.id, {
        features: await withCardsOnly(found.features.payment_method_update.enabled),
      }),
    );
  }
  return found.id;
}
