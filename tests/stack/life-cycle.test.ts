import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { isRunning } from '../../local/folder-lock.ts';
import { SECURITY_HEADERS } from '../../web/headers.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { spawnStack } from '../support/stack-process.ts';
import { attachTo } from '../support/stack.ts';

const folder = await scratchFolder();
const DATA_DIR = join(folder, 'my data');
const asShipped = { DATA_DIR, ADMIN_PASSWORD: '', DEMO: '', PAGES: '', TRUST_TEST_ADDRESS: '' };

let running = spawnStack(asShipped);
afterAll(() => running.stop());
await running.ready;
let stack = await attachTo(DATA_DIR);
const password = /username admin, password (\S+)/.exec(running.output())?.[1] ?? '';

const functionPids = async () =>
  [...(await stack.functionLog()).matchAll(/"pid":(\d+)/g)].map(([, pid]) => Number(pid));

/** A process whose parent was killed stays listed until it is reaped, which a container may never do. */
async function isAlive(pid: number) {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  return isRunning(pid) && !status.includes('zombie');
}

async function refusalOf(settings: Record<string, string>) {
  const refused = spawnStack({ DATA_DIR: join(folder, 'other'), ...settings });
  expect(await refused.exited).toBe(1);
  return refused.output().trim().split('\n');
}

describe('a first start', () => {
  test('prints the address, the inbox, and logins that work', async () => {
    expect(running.output()).toContain(`${stack.siteUrl}/_local/mail`);
    expect((await stack.logIn('admin', password)).user.email).toBe('admin@example.com');
    const email = /\S+@example\.com/.exec(running.output())?.[0] ?? '';
    const customer = await stack.signIn(email);
    const { body } = await customer.get('/api/customer/subscription');
    expect(body).toMatchObject({ lastName: 'Sample', status: 'active' });
  });

  test('has a business with a history', async () => {
    const admin = await stack.logIn('admin', password);
    const namesOf = async (standing: string) =>
      (await admin.get(`/api/admin/subscription-table?standing=${standing}`)).body.rows.map(
        ({ name }) => name.split(' ')[0],
      );
    expect(await namesOf('paper')).toEqual(['Hyacinth', 'Lorna', 'Lorna', 'Lorna', 'Preston']);
    expect(await namesOf('overdue')).toEqual(['Dexter', 'Yvette']);
    const { body: months } = await admin.get('/api/admin/months');
    expect(months.slice(0, 3).map(({ status }) => status)).toEqual(['running', 'ended', 'closed']);
  });

  test('writes stack.json, with no secret in it', async () => {
    expect(JSON.parse(await readFile(join(DATA_DIR, 'stack.json'), 'utf8'))).toEqual({
      siteUrl: expect.stringMatching(/^http:\/\/localhost:\d+$/),
      supabaseUrl: expect.stringMatching(/^http:\/\/127\.0\.0\.1:\d+$/),
      publishableKey: expect.stringMatching(/^sb_publishable_/),
    });
  });
});

describe('the site', () => {
  test('is prerendered from the database, compressed, and under its headers', async () => {
    const { body, headers } = await stack.visitor().get('/', { 'Accept-Encoding': 'br' });
    expect(body).toContain('Standard Plan');
    expect(headers.get('content-encoding')).toBe('br');
    expect(headers.get('content-security-policy')).toBe(
      SECURITY_HEADERS['Content-Security-Policy'],
    );
  });

  test.for([
    ['/terms-of-service', 200],
    ['/admin/subscriptions?q=a.b', 200],
    ['/nowhere', 404],
    ['/assets/gone.js', 404],
    ['/.vite/manifest.json', 404],
    ['/%2evite/manifest.json', 404],
    ['/..%2fsecrets.json', 404],
    ['/%E0%A4%A', 404],
  ] as const)('answers %s with a page and %i', async ([path, expected]) => {
    const { status, headers } = await stack.visitor().get(path);
    expect([status, headers.get('content-type')]).toEqual([
      expected,
      expect.stringContaining('html'),
    ]);
  });

  test("takes no caller's word for their address", async () => {
    const statuses = [];
    for (let host = 1; host <= 11; host += 1) {
      const claims = { 'x-forwarded-for': `10.0.0.${host}`, 'x-client-ip': `10.0.0.${host}` };
      const review = { name: 'Sample', rating: 5, comment: `Review number ${host}.` };
      statuses.push((await stack.visitor().post('/api/reviews', review, claims)).status);
    }
    expect(statuses).toEqual([...Array(10).fill(201), 429]);
  });

  test('runs no SQL without the secret key', async () => {
    const statement = { text: 'select 1', parameters: [] };
    expect((await stack.visitor(stack.publishableKey).post('/_local/sql', statement)).status).toBe(
      401,
    );
  });

  test.for([{}, { now: 'soon' }, { now: '2020-01-01T00:00:00Z' }, { now: '9999-01-01T00:00:00Z' }])(
    'does not move the clock for %j',
    async (body) => {
      const { status, body: answer } = await stack.visitor().post('/_local/clock', body);
      expect([status, answer.message]).toEqual([400, expect.stringMatching(/^now /)]);
    },
  );
});

describe('a second stack', () => {
  test('is told in one line that the port is taken', async () => {
    const { port } = new URL(stack.siteUrl);
    expect(await refusalOf({ PORT: port })).toEqual([
      `Port ${port} is already in use. Set PORT to another one.`,
    ]);
  });

  test('is told in one line that the folder is taken, and leaves the first alone', async () => {
    expect(await refusalOf({ DATA_DIR })).toEqual([
      expect.stringContaining('is in use by another stack'),
    ]);
    expect((await stack.visitor().get('/api/health')).status).toBe(200);
  });

  test('is told each setting that is wrong', async () => {
    expect(await refusalOf({ PORT: 'eighty', DEMO: 'maybe' })).toEqual([
      'PORT must be a port number, up to 65535.',
      'DEMO must be 1 or 0.',
    ]);
  });
});

test('a caller who leaves before the answer does not bring the stack down', async () => {
  const signIn = (signal?: AbortSignal) =>
    fetch(`${stack.siteUrl}/api/customer/login`, {
      method: 'POST',
      body: '{"email": "nobody@example.com"}',
      signal,
    });
  await expect(signIn(AbortSignal.timeout(200))).rejects.toThrow();
  expect((await signIn()).status).toBe(202);
  expect((await signIn()).status).toBe(202);
});

test('kill -9 leaves no function running, and loses no data, session, mail or time', async () => {
  const admin = await stack.logIn('admin', password);
  const tomorrow = new Date((await stack.now()).getTime() + 86_400_000);
  await stack.advanceClock(tomorrow);
  const { email, checkoutUrl } = await stack.signUp();
  const before = { list: (await admin.get('/api/subscriptions')).body, mail: await stack.inbox() };
  const pids = await functionPids();
  expect(pids).toHaveLength(3);

  await running.stop('SIGKILL');
  await expect.poll(() => Promise.all(pids.map(isAlive))).toEqual([false, false, false]);
  running = spawnStack({ ...asShipped, PORT: new URL(stack.siteUrl).port });
  await running.ready;
  stack = await attachTo(DATA_DIR);

  expect(running.output()).toContain(password);
  expect(running.output()).not.toMatch(/Building|Adding/);
  expect((await admin.get('/api/subscriptions')).body).toEqual(before.list);
  expect(await stack.inbox()).toEqual(expect.arrayContaining(before.mail));
  expect((await stack.now()).getTime()).toBeGreaterThanOrEqual(tomorrow.getTime());
  await stack.pay(checkoutUrl);
  expect((await admin.get(`/api/subscriptions?q=${email}`)).body).toMatchObject([
    { status: 'active' },
  ]);
});

test('Ctrl-C leaves no process and no lock behind', async () => {
  const pids = await functionPids();
  expect(await running.stop('SIGINT')).toBe(0);
  expect(pids.length).toBeGreaterThan(0);
  expect(pids.filter(isRunning)).toEqual([]);
  expect(existsSync(join(DATA_DIR, 'stack.lock'))).toBe(false);
});

test('a first start that is stopped among the samples leaves no clock in the past', async () => {
  const settings = { DATA_DIR: join(folder, 'stopped'), DEMO: '' };
  running = spawnStack(settings);
  // The first sample customer pays three months ago.
  const atStripe = () =>
    readFile(join(settings.DATA_DIR, 'stripe/stripe.jsonl'), 'utf8').catch(() => '');
  await expect.poll(atStripe, { interval: 10, timeout: 100_000 }).toContain('checkout.session');
  await running.stop('SIGKILL');

  running = spawnStack({ ...settings, SCHEDULER: '0' });
  await running.ready;
  const now = await (await attachTo(settings.DATA_DIR)).now();
  expect(Math.abs(now.getTime() - Date.now())).toBeLessThan(60_000);
  expect(running.output()).toContain('incomplete, since the first start was stopped');
});
