import { describe, expect, onTestFinished, test } from 'vitest';
import { examineSite } from '../../scripts/doctor/examine.ts';
import { prerendered } from '../../scripts/doctor/prerender-check.ts';
import { TEST_RECIPIENT } from '../../scripts/doctor/provider-checks.ts';
import { WEBHOOK_EVENTS } from '../../supabase/functions/_shared/platform/stripe-events.ts';
import { ownStack } from '../support/own-stack.ts';
import { startStack, type TestStack } from '../support/stack.ts';

const stack = await ownStack({ pages: true, scheduler: false, settings: { BUILD_HOOK: '1' } });
const { dashboard } = stack.stripe;

/** What is wrong, by the name of the check that says so. */
async function complaints({ siteUrl, dataDir }: Pick<TestStack, 'siteUrl' | 'dataDir'> = stack) {
  const findings = await examineSite(siteUrl, { DATA_DIR: dataDir });
  const failed = findings.filter(({ problems }) => problems.length > 0);
  return Object.fromEntries(failed.map(({ name, problems }) => [name, problems]));
}

async function breakWith(statement: string, undoing: string) {
  await stack.sql(statement);
  onTestFinished(async () => void (await stack.sql(undoing)));
}

test('a new site has placeholders, and jobs that never ran', async () => {
  expect(await complaints()).toEqual({
    'Business details': [
      'Love City Hauling',
      '340-555-0101',
      '340-555-0102',
      'hello@example.com',
    ].map((detail) => `"${detail}" is a placeholder.`),
    Jobs: ['No job has ever run.'],
  });
});

test('all is well once those are mended', async () => {
  await stack.sql(`update public.settings set business_name = 'Sample Hauling',
    primary_phone = '340-555-7000', secondary_phone = null, email = 'office@hauling.test'`);
  expect(await prerendered.examine(stack.siteUrl)).toEqual(['They read older business details.']);
  await stack.runJobs();
  await expect.poll(() => prerendered.examine(stack.siteUrl), { timeout: 30_000 }).toEqual([]);
  expect(await complaints()).toEqual({});
});

test('the Checkout sessions that it opened are expired, and the webhook lets them pass', async () => {
  await stack.stripe.flushWebhooks();
  const { data } = await dashboard.checkout.sessions.list();
  const off = { enabled: false };
  const expired = {
    mode: 'payment',
    status: 'expired',
    managed_payments: off,
    adaptive_pricing: off,
  };
  expect(data).toMatchObject([expired, expired]);
  expect(await stack.stripe.takeWebhooks('')).toEqual([]);
});

describe('the doctor finds', () => {
  test('a database that does not answer the function', async () => {
    await breakWith('alter schema private rename to away', 'alter schema away rename to private');
    expect((await complaints()).Health).toEqual([expect.stringContaining('answered 500')]);
  });

  test('a pending migration', async () => {
    await breakWith(
      `delete from supabase_migrations.schema_migrations where version = '20261201000200'`,
      `insert into supabase_migrations.schema_migrations (version) values ('20261201000200')`,
    );
    expect(await complaints()).toEqual({ Migrations: ['20261201000200_clock is not applied.'] });
  });

  test.for([
    ['grant select on public.history to anon', 'The publishable key may read history.'],
    ['grant select (name) on public.staff to anon', 'The publishable key may read staff.'],
    ['grant delete on public.reviews to anon', 'The publishable key may write to reviews.'],
  ] as const)('a right given by: %s', async ([grant, problem]) => {
    await breakWith(grant, grant.replace('grant', 'revoke').replace(' to ', ' from '));
    expect(await complaints()).toEqual({ 'Private tables': [problem] });
  });

  test('a table without row security', async () => {
    const alter = (how: string) => `alter table public.customers ${how} row level security`;
    await breakWith(alter('disable'), alter('enable'));
    expect(await complaints()).toEqual({ 'Private tables': ['customers has no row security.'] });
  });

  test('a job that has stopped, and failed', async () => {
    await breakWith(
      `update public.job_runs set ran_at = ran_at - interval '1 hour', failed = true where name = 'mail'`,
      'update public.job_runs set ran_at = private.now(), failed = false',
    );
    expect(await complaints()).toEqual({
      Jobs: ['mail has not run in the last 5 minutes.', 'mail failed on its last run.'],
    });
  });

  test('mail that is refused', async () => {
    await stack.failMail({ to: TEST_RECIPIENT, status: 403, name: 'validation_error' });
    expect(await complaints()).toEqual({ Mail: [expect.stringContaining('answered 403')] });
  });

  test('a webhook that is off and misses events, and then none', async () => {
    const [{ id }]: any = (await dashboard.webhookEndpoints.list()).data;
    await dashboard.webhookEndpoints.update(id, {
      disabled: true,
      enabled_events: WEBHOOK_EVENTS.slice(1),
    });
    expect((await complaints())['Stripe webhook']).toEqual(
      expect.arrayContaining(['The endpoint is disabled.', `It is not sent ${WEBHOOK_EVENTS[0]}.`]),
    );
    await dashboard.webhookEndpoints.del(id);
    expect((await complaints())['Stripe webhook']).toEqual([
      'Stripe has no endpoint for this site.',
    ]);
  });

  test('a billing portal that offers Link in place of cards', async () => {
    const [{ features }]: any = (await dashboard.billingPortal.configurations.list()).data;
    const offer = (card: any, link: any) =>
      dashboard.paymentMethodConfigurations.update(
        features.payment_method_update.payment_method_configuration,
        {
          card: { display_preference: { preference: card } },
          link: { display_preference: { preference: link } },
        },
      );
    await offer('off', 'on');
    onTestFinished(async () => void (await offer('on', 'off')));
    expect((await complaints())['Stripe billing portal']).toEqual([
      'It does not offer cards.',
      'It offers link.',
    ]);
  });

  test('a billing portal that lets people cancel, and then none', async () => {
    const { configurations } = dashboard.billingPortal;
    const [{ id }]: any = (await configurations.list()).data;
    await configurations.update(id, { features: { subscription_cancel: { enabled: true } } });
    expect((await complaints())['Stripe billing portal']).toEqual([
      'subscription_cancel should be off.',
    ]);
    await configurations.update(id, { active: false });
    expect((await complaints())['Stripe billing portal']).toEqual([
      'It has no active configuration.',
    ]);
  });

  test('open sign-up, a host that sends no headers, and then a site that is down', async () => {
    const careless = await startStack({
      stripe: false,
      settings: { SUPABASE_AUTH_ENABLE_SIGNUP: '1' },
    });
    const found = await complaints(careless).finally(careless.stop);
    expect(found['Public sign-up']).toEqual(['Anyone can make an Auth user.']);
    expect(found.Headers).toContainEqual(expect.stringContaining('lacks Content-Security-Policy'));
    expect(found).not.toHaveProperty('Stripe webhook');

    const down = await complaints(careless);
    expect(down.Health).toEqual([expect.stringContaining('could not be checked')]);
    expect(down['Supabase, Stripe and mail']).toEqual([expect.stringContaining('no keys')]);
  });
});
