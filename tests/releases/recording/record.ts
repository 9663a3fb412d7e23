import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { listMigrations } from '../../../local/database/migration-files.ts';
import { createScratchDatabase } from '../../../scripts/postgres/scratch-database.ts';
import { releasedMails } from '../../../supabase/functions/_shared/modules/billing/index.ts';
import type { TestStack } from '../../support/stack.ts';
import { RECORDED_SITE, releaseFile, VERSIONS, type Release } from '../release.ts';
import { dumpRows } from './dump.ts';
import { readAnswers, readHoldings } from './observe.ts';
import { FIRST, instantOf, LAST, play } from './play.ts';

/** The release's checkout. Its own stack and test controls are run, whatever this one's are. */
const source = resolve(process.argv[2] ?? '.');
const load = (path: string) => import(pathToFileURL(join(source, path)).href);
const { version } = JSON.parse(await readFile(join(source, 'package.json'), 'utf8'));
if (VERSIONS.includes(version))
  throw new Error(`${version} is recorded already. Set a new version.`);
const { spawnStack } = await load('tests/support/stack-process.ts');
const { attachTo } = await load('tests/support/stack.ts');
const { storedPayloadSchemas } = await load('scripts/promises/stored-payloads.ts');

async function record(stack: TestStack, databaseUrl: string) {
  const driver = await stack.newStaff('driver', 'Sample Driver');
  const business = { stack, admin: await stack.admin(), driver };
  const people = await play(business);

  const schemas = storedPayloadSchemas();
  const queued = await stack.sql(
    `select 'mail ' || kind as name from mail_outbox where status = 'queued'`,
  );
  const retired = releasedMails.map(({ kind }) => `mail ${kind}`);
  const unqueued = Object.keys(schemas).filter(
    (kind) =>
      kind.startsWith('mail ') &&
      !retired.includes(kind) &&
      !queued.some(({ name }) => name === kind),
  );
  if (unqueued.length > 0) throw new Error(`No story leaves queued: ${unqueued.join(', ')}.`);

  const release: Release = {
    lastMigration: (await listMigrations(join(source, 'supabase/migrations'))).at(-1)!.version,
    // Later than all that was recorded, and than the pause after a mail was last tried.
    stoppedAt: new Date(instantOf(LAST).getTime() + 5 * 60_000).toISOString(),
    ...(await readHoldings(business, people)),
  };
  const answers = await readAnswers(business, people);
  const stored = (path: string) => readFile(join(stack.dataDir, path), 'utf8');
  const files: Record<string, string> = {
    'release.json': `${JSON.stringify(release, null, 1)}\n`,
    'stored-payloads.json': `${JSON.stringify(schemas, null, 1)}\n`,
    'answers.jsonl': answers.map((answer) => `${JSON.stringify(answer)}\n`).join(''),
    'rows.sql': await dumpRows(stack, databaseUrl),
    'stripe.jsonl': await stripeState(stack),
    'secrets.json': await stored('secrets.json'),
    'storage.json': `${JSON.stringify(await photoFiles(stack), null, 1)}\n`,
  };
  const addresses = new RegExp(`${stack.siteUrl}|${stack.supabaseUrl}`, 'g');
  await mkdir(releaseFile(version, ''), { recursive: true });
  for (const [name, text] of Object.entries(files)) {
    await writeFile(releaseFile(version, name), text.replace(addresses, RECORDED_SITE));
  }
  await cp(join(source, 'docs/openapi.json'), releaseFile(version, 'openapi.json'));
}

/** Opening a journal compacts it. Its keys are replaced, so that no scanner takes them for real. */
async function stripeState({ dataDir }: TestStack) {
  const copy = join(dataDir, 'compacted.jsonl');
  await cp(join(dataDir, 'stripe/stripe.jsonl'), copy);
  (await load('local/stripe/state/journal.ts')).openJournal(copy).close();
  return (await readFile(copy, 'utf8')).replace(/"(sk_test|whsec)_\w+"/g, '"$1_sample"');
}

async function photoFiles({ dataDir }: TestStack) {
  const files: Record<string, string> = {};
  for (const name of await readdir(join(dataDir, 'storage'))) {
    files[name] = await readFile(join(dataDir, 'storage', name), 'base64');
  }
  return files;
}

const database = await createScratchDatabase(process.env.DATABASE_URL!);
const DATA_DIR = await mkdtemp(join(tmpdir(), 'release-'));
await (
  await load('local/data-folder.ts')
).loadSecrets(DATA_DIR, {
  jwtSecret: 'a-sample-secret-that-signs-only-test-sessions',
  publishableKey: 'sb_publishable_sample',
  secretKey: 'sb_secret_sample',
  jobsSecret: 'a-sample-secret-that-starts-only-test-jobs',
  mailKey: 're_sample',
  generatedPassword: 'Sample-password-7',
});
const CLOCK = instantOf(FIRST).toISOString();
const running = spawnStack({ DATA_DIR, DATABASE_URL: database.url, CLOCK, SCHEDULER: '0' });
try {
  await running.ready;
  await record(await attachTo(DATA_DIR), database.url);
  console.log(`Recorded in ${releaseFile(version, '')}`);
} finally {
  await running.stop();
  await database.drop();
  await rm(DATA_DIR, { recursive: true });
}
