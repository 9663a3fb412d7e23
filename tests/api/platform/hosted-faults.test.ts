import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { tapOn } from '../../support/routes.ts';
import { sharedStack } from '../../support/stack.ts';
import { newTruckDay } from '../../support/truck.ts';

const stack = await sharedStack();
const { driver, today, stops, recordedTaps } = await newTruckDay(stack, 2);
const jpeg = new Blob([new Uint8Array([0xff, 0xd8, 0xff, 0xe0, 1, 2, 3, 0xff, 0xd9])]);

test('a token that Storage finds expired is a 401, and the photo goes through with the next', async () => {
  const path = `/api/pickup-photos/${stops[0].id}/${today}/${randomUUID()}`;
  const upload = (sender) => sender.put(`${path}?at=${today}T11:00:00Z`, jpeg);
  await stack.failSupabase({ answer: 'storage-token-expired', from: driver.token, times: 2 });

  expect((await upload(driver)).status).toBe(401);
  expect((await driver.get(path)).status).toBe(401);
  const { refreshToken } = driver;
  const { body } = await stack.visitor().post('/api/session/refresh', { refreshToken });
  expect((await upload(stack.visitor(body.sessionToken))).body.result).toBe('recorded');
});

test('a refresh that clashes with another is tried again, and never ends the session', async () => {
  const customer = await stack.newCustomer();
  const refresh = () =>
    customer.post('/api/session/refresh', { refreshToken: customer.refreshToken });
  await stack.failSupabase({ answer: 'refresh-conflict', from: customer.address, times: 3 });

  expect((await refresh()).status).toBe(503);
  const { status, body } = await refresh();
  expect(status).toBe(200);
  expect((await stack.visitor(body.sessionToken).get('/api/customer/subscription')).status).toBe(
    200,
  );
});

test('a token "issued at future" is tried once more, and is no ended session', async () => {
  const customer = await stack.newCustomer();
  await stack.failSupabase({ answer: 'token-issued-in-future', from: customer.token, times: 3 });

  expect((await customer.get('/api/customer/subscription')).status).toBe(503);
  expect((await customer.get('/api/customer/subscription')).status).toBe(200);
});

test('Auth wants the current password with a new one, and is sent it', async () => {
  const { token, password, patch, user } = await stack.newStaff('admin');
  const newPassword = 'Frangipani-Bay-7!';
  const direct = (body) => stack.supabase('/auth/v1/user', { method: 'PUT', token, body });

  expect((await direct({ password: newPassword })).body.error_code).toBe(
    'current_password_required',
  );
  expect((await direct({ password: newPassword, current_password: 'no' })).status).toBe(400);
  const changed = await patch('/api/admin/change-password', {
    currentPassword: password,
    newPassword,
  });
  expect(changed.status).toBe(200);
  expect((await stack.logIn(user.username, newPassword)).user.id).toBe(user.id);
});

test.each([
  [false, 'recorded'],
  [true, 'duplicate'],
])('a tap cut off by a 546 (after the work: %s) is stored once', async (afterWork, result) => {
  const before = (await recordedTaps()).length;
  const taps = [tapOn(stops[Number(afterWork)].id, today, 'done')];
  await stack.failSupabase({ answer: 'out-of-cpu', from: driver.address, afterWork });

  expect((await driver.post('/api/driver/taps', { taps })).status).toBe(546);
  expect((await driver.post('/api/driver/taps', { taps })).body).toMatchObject([{ result }]);
  expect(await recordedTaps()).toHaveLength(before + 1);
});
