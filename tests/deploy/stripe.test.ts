import { readFile } from 'node:fs/promises';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../local/database/postgres.ts';
import { createStopList } from '../../local/stop-list.ts';
import { stripeControl } from '../../local/stripe/control-client.ts';
import { findPortal, methodsTurnedOn } from '../../scripts/deploy/stripe-setup.ts';
import { setUpStripe } from '../../scripts/deploy/stripe.ts';
import { checkout } from '../../scripts/doctor/stripe-checks.ts';
import { connect } from '../../scripts/postgres/connect.ts';
import { createScratchDatabase } from '../../scripts/postgres/scratch-database.ts';
import { WEBHOOK_EVENTS } from '../../supabase/functions/_shared/platform/stripe-events.ts';
import { PORTAL_CONFIGURATION } from '../../supabase/functions/_shared/platform/stripe-portal.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { serverUrl } from './server.ts';
import { newStripeAccount } from './stripe-account.ts';

const folder = await scratchFolder();
const { onStop, stop } = createStopList();
afterAll(stop);
const { url, drop } = await createScratchDatabase(serverUrl());
onStop(drop);
const database = await openPostgres(url);
await database.run(await readFile(new URL('hosted-only.sql', import.meta.url), 'utf8'));
await database.close();
const { query, close } = connect(url);
onStop(close);
const { stripe, apiUrl } = await newStripeAccount(folder, onStop);

// The Stripe step alone, which takes no CLI.
const settings = { SITE_URL: 'https://hauling.test', SUPABASE_URL: `${apiUrl}/project` };
const deployment: any = {
  query,
  stripe,
  settings,
  say() {},
  change: (_: any, work: any) => work(),
};
const first = await setUpStripe(deployment);

const ourEndpoints = async () =>
  (await stripe.webhookEndpoints.list()).data.filter(({ url }) =>
    url.startsWith(settings.SUPABASE_URL),
  );

async function portalMethods() {
  const { features }: any = await findPortal(stripe);
  const id = features.payment_method_update.payment_method_configuration;
  return stripe.paymentMethodConfigurations.retrieve(id);
}

test('the billing portal offers cards only', async () => {
  expect(methodsTurnedOn(await portalMethods())).toEqual(['card']);
});

test.for<[string, any]>([
  ['is off', { disabled: true }],
  ['lacks an event', { enabled_events: WEBHOOK_EVENTS.slice(1) }],
  ['has an event too many', { enabled_events: [...WEBHOOK_EVENTS, 'invoice.created'] }],
])('an endpoint that %s is mended, and keeps its secret', async ([, fault]) => {
  const before = await ourEndpoints();
  await stripe.webhookEndpoints.update(before[0]!.id, fault);
  expect(await setUpStripe(deployment)).toEqual(first);
  expect(await ourEndpoints()).toEqual(before);
});

test('an endpoint whose secret was lost is replaced', async () => {
  const [before] = await ourEndpoints();
  await query(`delete from vault.decrypted_secrets where name like 'stripe%'`);
  const { STRIPE_WEBHOOK_SECRET } = await setUpStripe(deployment);
  expect(await ourEndpoints()).toEqual([expect.not.objectContaining({ id: before!.id })]);
  expect(STRIPE_WEBHOOK_SECRET).toMatch(/^whsec_/);
  expect(STRIPE_WEBHOOK_SECRET).not.toBe(first.STRIPE_WEBHOOK_SECRET);
});

test.for<[string, any]>([
  ['gained Link', { link: { display_preference: { preference: 'on' } } }],
  ['lost cards', { card: { display_preference: { preference: 'off' } } }],
  ['were turned off', { active: false }],
])("the portal's payment methods are mended after they %s", async ([, fault]) => {
  await stripe.paymentMethodConfigurations.update((await portalMethods()).id, fault);
  await setUpStripe(deployment);
  const mended = await portalMethods();
  expect([mended.active, methodsTurnedOn(mended)]).toEqual([true, ['card']]);
});

test("a portal made by release 0.1.0 is limited to cards, and keeps the owner's edits", async () => {
  const { configurations } = stripe.billingPortal;
  await configurations.update(first.STRIPE_PORTAL_CONFIGURATION!, { active: false });
  const { id } = await configurations.create({
    name: 'Edited',
    features: { payment_method_update: { enabled: true }, invoice_history: { enabled: true } },
    metadata: PORTAL_CONFIGURATION.metadata,
  });
  expect((await setUpStripe(deployment)).STRIPE_PORTAL_CONFIGURATION).toBe(id);
  expect(methodsTurnedOn(await portalMethods())).toEqual(['card']);
  expect(await findPortal(stripe)).toMatchObject({
    name: 'Edited',
    features: { invoice_history: { enabled: true } },
  });
});

test('the doctor fails an account that opens no Checkout session', async () => {
  const examine = () => checkout.examine({ stripe, siteUrl: settings.SITE_URL });
  expect(await examine()).toEqual([]);
  const matching = ['POST /v1/checkout/sessions'];
  const fault = await stripeControl(apiUrl).fail({ kind: 'down', matching, retry: false });
  onTestFinished(fault.mend);
  await expect(examine()).rejects.toMatchObject({ statusCode: 503 });
});
