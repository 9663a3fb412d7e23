import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, vi } from 'vitest';
import { loadSecrets } from '../../local/data-folder.ts';
import { installPlatform } from '../../local/database/platform.ts';
import { openPostgres } from '../../local/database/postgres.ts';
import { supabaseGateway } from '../../local/gateways.ts';
import { listen, toListener } from '../../local/listen.ts';
import { createMailFaults } from '../../local/mail/faults.ts';
import { openMailbox } from '../../local/mail/mailbox.ts';
import { createResendStandIn } from '../../local/mail/resend.ts';
import { startBuildHook } from '../../local/site/build-hook.ts';
import { createTwilioStandIn } from '../../local/texts/twilio.ts';
import { createStopList } from '../../local/stop-list.ts';
import { createSupabaseFaults } from '../../local/supabase/faults.ts';
import { createLite } from '../../local/supabase/lite.ts';
import type { Services } from '../../scripts/deploy/deployment.ts';
import { liveServices } from '../../scripts/deploy/live-services.ts';
import { parseDeploySettings } from '../../scripts/deploy/settings.ts';
import { createEdgeRuntime } from './edge-runtime.ts';
import { createManagementApi } from './management-api.ts';
import { newStripeAccount } from './stripe-account.ts';
import { newVercelAccount } from './vercel-account.ts';

const SUPABASE_PROJECT_REF = 'a'.repeat(20);
const SUPABASE_ACCESS_TOKEN = `sbp_${'0'.repeat(40)}`;
const RESEND_API_KEY = 're_sample';

async function pointCliAt(url: string, folder: string) {
  const profile = join(folder, 'profile.yaml');
  await writeFile(
    profile,
    `name: stand-in\napi_url: ${url}\ndashboard_url: ${url}\nproject_host: localhost\n`,
  );
  vi.stubEnv('SUPABASE_PROFILE', profile);
  vi.stubEnv('SUPABASE_HOME', join(folder, 'supabase-home'));
  // It would answer for a `--yes` that the deploy forgot.
  vi.stubEnv('SUPABASE_YES', undefined);
}

/** What a deploy finds in new accounts at Supabase, Stripe, Resend and Vercel, each on loopback. */
export async function newProject(databaseUrl: string, folder: string) {
  const { onStop, stop, stopping } = createStopList();
  afterAll(stop);
  async function serve(handler?: Parameters<typeof toListener>[0]) {
    const listening = await listen(handler && toListener(handler));
    onStop(listening.close);
    return listening;
  }

  const database = await openPostgres(databaseUrl);
  onStop(database.close);
  await installPlatform(database);
  await database.run(await readFile(new URL('hosted-only.sql', import.meta.url), 'utf8'));

  const { project, unknownCalls, fetch } = createManagementApi(
    SUPABASE_PROJECT_REF,
    SUPABASE_ACCESS_TOKEN,
  );
  const management = await serve(fetch);
  await pointCliAt(management.url, folder);

  const { stripe, ...stripeAccess } = await newStripeAccount(folder, onStop);

  const mailbox = await openMailbox(join(folder, 'mail.jsonl'));
  const faults = createMailFaults();
  const resend = await serve(
    createResendStandIn({ apiKey: RESEND_API_KEY, mailbox, faults, now: () => new Date() }).fetch,
  );

  const texts = await openMailbox(join(folder, 'texts.jsonl'));
  const account = createTwilioStandIn({
    seed: 'sample',
    siteUrl: 'https://old.test',
    texts,
    now: () => new Date(),
  });
  const twilio = await serve(account.app.fetch);

  const builds = { count: 0 };
  const hook = await startBuildHook(async () => void (builds.count += 1), { onStop, stopping });

  const keys = await loadSecrets(folder);
  const supabase = await serve();
  const injected = {
    SUPABASE_URL: supabase.url,
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: keys.publishableKey }),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: keys.secretKey }),
    STRIPE_API_URL: stripeAccess.apiUrl,
    RESEND_API_URL: resend.url,
    TWILIO_API_URL: twilio.url,
    SITE_BUILD_HOOK_URL: hook.SITE_BUILD_HOOK_URL,
  };
  const runtime = await createEdgeRuntime(project, injected, folder);
  onStop(runtime.close);
  // Lite reads the schema once, so it is made only when first asked, after the migrations.
  let lite: ReturnType<typeof createLite> | undefined;
  const dataApi = toListener(async (request) => {
    lite ??= createLite({ database, keys, storageFolder: folder });
    return (await lite).fetch(request);
  });
  supabase.server.on('request', supabaseGateway(runtime, dataApi, createSupabaseFaults()));

  const vercel = await newVercelAccount(folder, onStop);
  const settings = {
    ...parseDeploySettings({
      SUPABASE_PROJECT_REF,
      SUPABASE_ACCESS_TOKEN,
      SUPABASE_PUBLISHABLE_KEY: keys.publishableKey,
      SUPABASE_SECRET_KEY: keys.secretKey,
      DATABASE_URL: databaseUrl,
      SITE_URL: 'https://hauling.test/',
      SITE_HOST: 'Vercel',
      ...vercel.credentials,
      ...account.settings,
      RESEND_API_KEY,
      MAIL_FROM: "Elroy's Hauling <office@hauling.test>",
      STRIPE_SECRET_KEY: stripeAccess.secretKey,
      ADMIN_EMAIL: 'Owner@hauling.test',
    }),
    SUPABASE_URL: supabase.url,
    MANAGEMENT_API_URL: management.url,
    RESEND_API_URL: resend.url,
    TWILIO_API_URL: twilio.url,
  };
  const live = liveServices(settings);
  onStop(live.close);
  const services: Services = {
    ...live,
    stripe,
    runHostCli: (command, given) =>
      live.runHostCli([...command, ...vercel.cliFlags], { ...given, ...vercel.cliSettings }),
  };
  return { services, settings, stripe, project, unknownCalls, builds, mailbox, vercel };
}
