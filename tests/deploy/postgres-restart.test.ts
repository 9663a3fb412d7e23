import { afterAll, expect, test, vi } from 'vitest';
import { startPostgres } from '../../scripts/postgres/server.ts';
import { startStack } from '../support/stack.ts';

// A server of its own, since other tests use theirs meanwhile.
const server = await startPostgres();
vi.stubEnv('DATABASE_URL', server.url);
const stack = await startStack({ scheduler: false, printsErrors: false });
afterAll(async () => {
  await stack.stop();
  await server.stop();
});

test('the stack outlives a restart of its Postgres server, and signs nobody out', async () => {
  const customer = await stack.newCustomer();
  const read = async () => (await customer.get('/api/customer/subscription')).status;
  const { refreshToken } = customer;
  const refresh = () =>
    stack.supabase('/auth/v1/token?grant_type=refresh_token', {
      body: { refresh_token: refreshToken },
    });

  // The restart must catch requests inside their transactions.
  const seen = new Set();
  let isBusy = true;
  const readers = Array.from({ length: 4 }, async () => {
    while (isBusy) seen.add(await read());
  });
  await expect.poll(() => seen.has(200)).toBe(true);
  await server.restart(async () => {
    expect([await read(), (await refresh()).status]).toEqual([503, 503]);
  });
  await expect.poll(read).toBe(200);
  isBusy = false;
  await Promise.all(readers);

  expect(seen).toEqual(new Set([200, 503]));
  expect((await refresh()).status).toBe(200);
  expect((await stack.newCustomer()).customer.firstName).toBe('Marva');
});
