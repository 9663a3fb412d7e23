import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readStackFiles } from '../../local/data-folder.ts';
import { listMigrations } from '../../local/database/migration-files.ts';
import { createScratchDatabase } from '../../scripts/postgres/scratch-database.ts';
import { controlsOf } from './controls.ts';
import { peopleOf } from './people.ts';
import { spawnStack, type Settings } from './stack-process.ts';
import { subscriptionsOf } from './subscriptions.ts';

export async function attachTo(dataDir: string) {
  const files = await readStackFiles(dataDir);
  if (!files) throw new Error(`No stack has run in ${dataDir}.`);
  const facts = { ...files, dataDir };
  const controls = { ...facts, ...controlsOf(facts) };
  const stack = { ...controls, ...peopleOf(controls) };
  return { ...stack, ...subscriptionsOf(stack) };
}

export type TestStack = Awaited<ReturnType<typeof attachTo>>;

/** The run's one stack. Others use it at the same time: leave its clock and settings alone. */
export function sharedStack(): Promise<TestStack> {
  const dataDir = process.env.SHARED_STACK;
  if (!dataDir) throw new Error('The shared stack is started by test:api and test:browser.');
  return attachTo(dataDir);
}

export interface StackOptions {
  /** Where the clock starts, be that in the past. */
  now?: string;
  /** Starts on the data of this release, upgraded at `now` or else where the release stopped. */
  release?: string;
  /** False runs without a Stripe key. */
  stripe?: boolean;
  /** False runs a job only when the test calls `runJobs`. */
  scheduler?: boolean;
  pages?: boolean;
  demo?: boolean;
  settings?: Settings;
  /** False where errors are caused on purpose, and would bury the result. */
  printsErrors?: boolean;
}

/** A stack of the caller's own. With DATABASE_URL set it gets a new database on that server. */
export async function startStack(options: StackOptions = {}) {
  const { now, stripe = true, scheduler = true, pages = false, demo = false } = options;
  const server = process.env.DATABASE_URL;
  const template = options.release ? undefined : process.env.MIGRATED_DATABASE;
  const database = server ? await createScratchDatabase(server, template) : undefined;
  const dataDir = await mkdtemp(join(tmpdir(), 'stack-'));
  if (options.release) {
    // Imported here, since it loads PGlite, which other tests need only in the stack's process.
    const { restoreRelease } = await import('../releases/restore.ts');
    await restoreRelease(options.release, { dataDir, databaseUrl: database?.url, now });
  }
  const running = spawnStack(
    {
      DATA_DIR: dataDir,
      DATABASE_URL: database?.url,
      CLOCK: now,
      STRIPE: String(stripe),
      SCHEDULER: String(scheduler),
      PAGES: String(pages),
      DEMO: String(demo),
      ...options.settings,
    },
    { printsErrors: options.printsErrors },
  );

  async function stop() {
    await running.stop();
    await database?.drop();
    await rm(dataDir, { recursive: true, force: true });
  }

  await running.ready.catch(async (error) => {
    await stop();
    throw error;
  });
  return {
    ...(await attachTo(dataDir)),
    databaseUrl: database?.url,
    pid: running.pid,
    output: running.output,
    stop,
  };
}

export type OwnStack = Awaited<ReturnType<typeof startStack>>;

/** Each stack of the run then starts on a copy, which is quicker than migrating again. */
async function migrateOnce(server: string) {
  const { applyMigrations } = await import('../../local/database/migrate.ts');
  const { openPostgres } = await import('../../local/database/postgres.ts');
  const template = await createScratchDatabase(server);
  const database = await openPostgres(template.url);
  await applyMigrations(database, await listMigrations());
  await database.close();
  process.env.MIGRATED_DATABASE = template.name;
  return template;
}

/** For a runner's global setup. Gives its teardown. */
export async function startSharedStack(options: StackOptions): Promise<() => Promise<void>> {
  const server = process.env.DATABASE_URL;
  const template = server ? await migrateOnce(server) : undefined;
  const { dataDir, stop } = await startStack(options);
  process.env.SHARED_STACK = dataDir;
  return async () => {
    await stop();
    await template?.drop();
  };
}
