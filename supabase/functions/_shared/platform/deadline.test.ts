import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { setOwnPassword } from './auth.ts';
import { readConfig } from './config.ts';
import { createApi } from './http/create-api.ts';
import { handle } from './http/handle.ts';

// supabase-js wants one for Realtime, which is never used, and Node 20 has none.
vi.stubGlobal('WebSocket', vi.fn());
afterAll(() => vi.unstubAllGlobals());

// Takes every request and answers none.
const silent = createServer();
await once(silent.listen(0, '127.0.0.1'), 'listening');
afterAll(() => silent.close().closeAllConnections());
const url = `http://127.0.0.1:${silent.address().port}`;

const config = readConfig({
  SUPABASE_URL: url,
  SUPABASE_PUBLISHABLE_KEYS: '{"default": "publishable"}',
  SUPABASE_SECRET_KEYS: '{"default": "secret"}',
  SITE_URL: url,
  JOBS_SECRET: 'sixteen-letters-or-more',
  CLIENT_IP_HEADER: 'x-client-ip',
  MAIL_FROM: 'office@example.com',
  RESEND_API_KEY: 'key',
  RESEND_API_URL: url,
  STRIPE_SECRET_KEY: 'key',
  STRIPE_WEBHOOK_SECRET: 'secret',
  STRIPE_API_URL: url,
});

/** Gives the answer, and what `work` itself came to. */
async function ask(work) {
  let outcome;
  const handler = handle(
    { method: 'GET', path: '/api/slow', access: 'visitor', summary: '', response: z.unknown() },
    (_, context) => {
      outcome = work(context).catch((error) => error);
      return new Promise(() => undefined);
    },
  );
  const response = await createApi(config, [handler], 300).request('/api/slow');
  return { status: response.status, body: await response.json(), outcome: await outcome };
}

test.each([
  ['the database', ({ now }) => now(), { code: 'unavailable' }],
  ['Storage', ({ db }) => db.storage.from('a').download('b'), { data: null }],
  ['Auth', ({ auth }) => auth().admin.listUsers(), { error: { status: 0 } }],
  ['a password change', (context) => setOwnPassword(context, 'a', 'b'), { name: 'TimeoutError' }],
])('a request gives up on %s, and answers 503', async (_, work, outcome) => {
  expect(await ask(work)).toMatchObject({ status: 503, body: { code: 'timed_out' }, outcome });
});

// Each has a longer time-out of its own, so the outcome alone would prove nothing.
test.each([
  ['Stripe', ({ stripe }) => stripe!.balance.retrieve()],
  ['the mail provider', ({ mailer }) => mailer.send({ to: 'a@example.com' }, 'key')],
])('%s is not called once the deadline is near', async (_, work) => {
  let calls = 0;
  const count = () => (calls += 1);
  silent.on('request', count);
  const { status } = await ask(async (context) => {
    await expect.poll(context.deadline.isNear).toBe(true);
    return work(context);
  });
  silent.off('request', count);
  expect({ status, calls }).toEqual({ status: 503, calls: 0 });
});
