import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { calendarsUrl } from './calendars.ts';
import type { Secrets } from './data-folder.ts';
import type { Database } from './database/database.ts';
import { migrate } from './database/migrate.ts';
import { openPglite } from './database/pglite.ts';
import { openPostgres } from './database/postgres.ts';
import { CLIENT_IP_HEADER } from './functions/forward.ts';
import type { FunctionSettings } from './functions/function-process.ts';
import { createRuntime, type Runtime } from './functions/runtime.ts';
import { supabaseGateway } from './gateways.ts';
import { listen, toListener } from './listen.ts';
import { startProviders, type Providers } from './providers.ts';
import { putCalendar } from './rental-calendar.ts';
import type { StackSettings } from './settings.ts';
import type { SupabaseAccess } from './staff.ts';
import type { OnStop } from './stop-list.ts';
import { externalSupabase } from './supabase/external.ts';
import { createSupabaseFaults, type SupabaseFaults } from './supabase/faults.ts';
import { createLite } from './supabase/lite.ts';
import { createClock, type Clock } from './time/clock.ts';
import { runJobs } from './time/run-jobs.ts';
import { createScheduler, type Scheduler } from './time/scheduler.ts';

/** All that production runs at Supabase, Stripe and Resend. */
export interface Backend {
  access: SupabaseAccess;
  database: Database;
  runtime: Runtime;
  faults: SupabaseFaults;
  providers: Providers;
  clock: Clock;
  scheduler: Scheduler;
  publishCalendar: (name: string, text: string) => Promise<string>;
}

export interface BackendOptions {
  settings: StackSettings;
  secrets: Secrets;
  siteUrl: string;
  onStop: OnStop;
}

async function openDatabase({ settings, onStop }: BackendOptions, clock: Clock): Promise<Database> {
  const { DATA_DIR, CLOCK } = settings;
  const url = settings.SUPABASE_STATUS?.DB_URL ?? settings.DATABASE_URL;
  const database = await (url ? openPostgres(url) : openPglite(join(DATA_DIR, 'database')));
  onStop(database.close);
  const { applied, isNew } = await migrate(database);
  if (!isNew) for (const { version, name } of applied) console.log(`Applied ${version}_${name}.`);
  await clock.attach(database);
  if (isNew && CLOCK) await clock.set(CLOCK);
  return database;
}

async function startServices(
  { settings, secrets }: BackendOptions,
  database: Database,
): Promise<RequestListener> {
  if (settings.SUPABASE_STATUS) return externalSupabase(settings.SUPABASE_STATUS.API_URL);
  const lite = await createLite({
    database,
    storageFolder: join(settings.DATA_DIR, 'storage'),
    keys: secrets,
    enableSignup: settings.SUPABASE_AUTH_ENABLE_SIGNUP,
  });
  return toListener(lite.fetch);
}

export async function startBackend(
  options: BackendOptions,
  hostSettings: FunctionSettings = {},
): Promise<Backend> {
  const { settings, secrets, siteUrl, onStop } = options;
  const { publishableKey, secretKey, jobsSecret, mailKey } = secrets;
  const clock = createClock();
  const database = await openDatabase(options, clock);

  const { server, url: supabaseUrl, close } = await listen();
  onStop(close);
  const providers = await startProviders({ ...options, supabaseUrl, mailKey, now: clock.now });
  const runtime = createRuntime(
    {
      SUPABASE_URL: supabaseUrl,
      SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: publishableKey }),
      SUPABASE_SECRET_KEYS: JSON.stringify({ default: secretKey }),
      SITE_URL: siteUrl,
      JOBS_SECRET: jobsSecret,
      CLIENT_IP_HEADER,
      CALENDAR_SOURCES: calendarsUrl(siteUrl),
      ...providers.functionSettings,
      ...hostSettings,
    },
    join(settings.DATA_DIR, 'functions.log'),
  );
  onStop(runtime.close);

  const [services] = await Promise.all([startServices(options, database), runtime.portOf('api')]);
  const faults = createSupabaseFaults();
  server.on('request', supabaseGateway(runtime, services, faults));

  const scheduler = createScheduler(clock, providers.stripe, async (name) => {
    if (settings.SCHEDULER) await runJobs({ supabaseUrl, jobsSecret }, name);
  });
  const publishCalendar: Backend['publishCalendar'] = (name, text) =>
    putCalendar(siteUrl, name, text);
  const access = { supabaseUrl, publishableKey, secretKey };
  return { access, database, runtime, faults, providers, clock, scheduler, publishCalendar };
}
