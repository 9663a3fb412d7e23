import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { listMigrations } from '../../local/database/migration-files.ts';
import { listen, toListener } from '../../local/listen.ts';
import { payCheckout } from '../../local/visits.ts';
import { runDeploy } from '../../scripts/deploy/run-deploy.ts';
import { findPortal } from '../../scripts/deploy/stripe-setup.ts';
import { findNumber, twilioOf } from '../../scripts/deploy/twilio.ts';
import { clientAddress } from '../../scripts/doctor/client-address-check.ts';
import { appliedVersions } from '../../scripts/postgres/connect.ts';
import { createScratchDatabase } from '../../scripts/postgres/scratch-database.ts';
import { apiClient } from '../support/api-client.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { everyRow, serverUrl } from './server.ts';
import { newProject } from './new-project.ts';

const folder = await scratchFolder();
const database = await createScratchDatabase(serverUrl());
afterAll(database.drop);
const { services, settings, stripe, project, unknownCalls, mailbox, vercel, builds } =
  await newProject(database.url, folder);
const outDir = join(folder, 'dist');
const functions = `${settings.SUPABASE_URL}/functions/v1`;

async function deploy(dryRun = false) {
  const lines: string[] = [];
  await runDeploy(services, { settings, outDir, dryRun, print: (line) => lines.push(line) });
  return lines.join('\n');
}

const state = async () => ({
  rows: await everyRow(database.url),
  endpoints: (await stripe.webhookEndpoints.list()).data,
  portals: (await stripe.billingPortal.configurations.list()).data,
  methods: (await stripe.paymentMethodConfigurations.list()).data,
  project: structuredClone(project),
});
const built = (file: string) => readFile(join(outDir, file), 'utf8');

test('a dry run says what it would do, and does none of it', async () => {
  const before = await state();
  expect(await deploy(true)).toMatch(
    /Would apply \d+ migrations and the first seed[^]*Would create the user/,
  );
  expect([await state(), vercel.deployments]).toEqual([before, []]);
});

test('a first deploy makes a site that the admin can sign in to', async () => {
  const password = /only this once: (\S+)/.exec(await deploy())?.[1];
  expect(await appliedVersions(services.query)).toHaveLength((await listMigrations()).length);
  const body = JSON.stringify({ username: 'admin', password });
  const headers = { 'Content-Type': 'application/json' };
  const login = await fetch(`${functions}/api/admin/login`, { method: 'POST', headers, body });
  expect((await login.json()).user).toMatchObject({ role: 'admin', email: 'owner@hauling.test' });
  expect(project.secrets).toMatchObject({
    SITE_URL: 'https://hauling.test',
    MAIL_FROM: "Elroy's Hauling <office@hauling.test>",
    CLIENT_IP_HEADER: 'x-vercel-forwarded-for',
    STRIPE_WEBHOOK_SECRET: expect.stringMatching(/^whsec_/),
    STRIPE_PORTAL_CONFIGURATION: (await findPortal(stripe))?.id,
    RESEND_WEBHOOK_SECRET: expect.stringMatching(/^whsec_/),
    TWILIO_FROM: '+13405550100',
  });
  expect((await findNumber(twilioOf(settings)!)).sms_url).toBe(
    'https://hauling.test/api/webhooks/twilio/replies',
  );
});

test("Auth is closed to sign-ups, and counts its limits by each visitor's address", () => {
  expect(project.auth).toMatchObject({
    disable_signup: true,
    mailer_otp_length: 10,
    password_min_length: 12,
    security_sb_forwarded_for_enabled: true,
  });
  expect(project.api.db_schema).toBe('public');
  expect(unknownCalls).toEqual([]);
});

test.for(['api', 'stripe-webhook', 'jobs'])(
  '%s is one file, and checks its own callers',
  (name) => {
    const { files, metadata } = project.functions[name]!;
    expect(Object.keys(files)).toEqual([metadata.entrypoint_path]);
    expect(metadata.verify_jwt).toBe(false);
  },
);

/** The site's host. It passes `/api` on, with the headers that `prepare` leaves. */
async function host(prepare: (headers: Headers) => void) {
  const { url, close } = await listen(
    toListener(async (request) => {
      const headers = new Headers(request.headers);
      // `fetch` would unpack an answer and leave its Content-Encoding.
      headers.set('Accept-Encoding', 'identity');
      prepare(headers);
      const body = request.body && (await request.arrayBuffer());
      const { pathname, search } = new URL(request.url);
      return fetch(functions + pathname + search, { method: request.method, headers, body });
    }),
  );
  onTestFinished(close);
  return url;
}
const VERCEL_HEADER = 'x-vercel-forwarded-for';
const asVercel = (headers: Headers) => headers.set(VERCEL_HEADER, '203.0.113.7');

test('a visitor signs up and pays on the functions that were uploaded', async () => {
  const siteUrl = await host(asVercel);
  const visitor = apiClient(siteUrl);
  const email = 'marva@hauling.test';
  const [{ today }]: any = await services.query('select private.today()::text');
  const { body } = await visitor.post('/api/create-checkout', {
    firstName: 'Marva',
    lastName: 'Sample',
    email,
    phone: '340-555-0142',
    address: '28-17 Calabash Boom',
    plans: ['basic'],
    startDate: today,
    agreeToTerms: true,
  });
  await payCheckout(apiClient(new URL(body.checkoutUrl).origin), body.checkoutUrl);
  // The visitor never comes back from Stripe's page, so only the webhook can have told.
  await expect
    .poll(() => services.query('select status from public.subscriptions'))
    .toEqual([{ status: 'active' }]);

  await visitor.post('/api/customer/login', { email });
  const link = () => /#token_hash=([\w-]+)/.exec(mailbox.list()[0]?.text ?? '')?.[1];
  await expect.poll(link).toBeDefined();
  const session = await visitor.post('/api/customer/login', { tokenHash: link() });
  const customer = apiClient(siteUrl, session.body.sessionToken);
  expect((await customer.get('/api/customer/subscription')).body.status).toBe('active');
});

test("the doctor passes a host that sets the client's address, and no other", async () => {
  expect(await clientAddress.examine(await host(asVercel))).toEqual([]);
  expect(await clientAddress.examine(await host((all) => all.delete(VERCEL_HEADER)))).toEqual([
    expect.stringContaining('does not reach the function'),
  ]);
  const trusting = await host((all) => all.has(VERCEL_HEADER) || asVercel(all));
  expect(await clientAddress.examine(trusting)).toEqual([
    expect.stringContaining('claim any address'),
  ]);
});

test("the jobs function accepts the requests that the schedule makes, a backlog's too", async () => {
  await services.query(
    `select record_job_runs('[{"name": "mail", "failed": false, "more": true}]')`,
  );
  for (const { command } of await services.query('select command from cron.job')) {
    await services.query(String(command));
  }
  const requests: any[] = await services.query('select * from net.http_request_queue order by url');
  expect(requests.map(({ url }) => url)).toEqual([`${functions}/jobs`, `${functions}/jobs/mail`]);
  for (const { url, headers } of requests) {
    expect((await fetch(url, { method: 'POST', headers })).status).toBe(200);
  }
  expect(builds.count, "calls of the host's build hook").toBe(1);
});

test('each host gets the rewrite, the fallbacks and the headers, and nothing local', async () => {
  expect(await built('netlify/_redirects')).toContain(`/api/* ${functions}/api/:splat 200!`);
  expect(await built('netlify/_redirects')).toContain('/admin/* /shells/admin.html 200');
  expect(await built('netlify/_headers')).toMatch(/^\/\*\n {2}Content-Security-Policy: /);
  expect(await built('netlify/_headers')).toMatch(/^\/customer\/\*\n.*\n.*max-age=3888000$/m);
  expect(await built('netlify/privacy.html')).toContain('https://hauling.test/privacy');
  const config = JSON.parse(await built('vercel/vercel.json'));
  expect(config.rewrites).toContainEqual({
    source: '/api/:path*',
    destination: `${functions}/api/:path*`,
  });
  expect(config.headers).toContainEqual({
    source: '/assets/(.*)',
    headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
  });

  const files = await readdir(outDir, { recursive: true });
  expect(files.filter((file) => file.includes('.vite'))).toEqual([]);
  for (const file of files.filter((name) => /\.(html|js|xml|txt)$/.test(name))) {
    expect(await built(file), file).not.toMatch(/\/_local|localhost:3000|sb_secret_|sk_test_/);
  }
});

test("Vercel's CLI sends the whole folder to production", async () => {
  const folder = join(outDir, 'vercel');
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    // The CLI's own notes.
    .filter((path) => !path.startsWith('.'));
  const [{ target, files }] = vercel.deployments;
  expect([target, Object.keys(files).sort()]).toEqual(['production', paths.sort()]);
  expect(String(files['vercel.json'])).toBe(await built('vercel/vercel.json'));
  expect(vercel.outsideCalls).toEqual([]);
});

test("a second deploy changes nothing, and shows the owner's edits on the site", async () => {
  await services.query(`update public.pricing_plans set name = 'Villa Plan' where key = 'premium'`);
  await stripe.billingPortal.configurations.update((await findPortal(stripe))?.id ?? '', {
    name: 'Edited',
  });
  const before = await state();
  expect(await deploy()).not.toContain('password');
  expect(await state()).toEqual(before);
  expect(await built('netlify/index.html')).toContain('Villa Plan');
  expect(String(vercel.deployments[1].files['index.html'])).toContain('Villa Plan');
});
