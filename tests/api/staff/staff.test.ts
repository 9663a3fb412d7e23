import { expect, test } from 'vitest';
import { sharedStack } from '../../support/stack.ts';
import { unique } from '../../support/unique.ts';

const stack = await sharedStack();
const admin = await stack.admin();
const newPassword = 'Mahogany-Run-77';

async function choosePassword(email: string) {
  const [{ text }] = await stack.inbox(email);
  const token = /#token=([\w-]+)/.exec(text)?.[1];
  return stack.visitor().post('/api/admin/reset-password', { token, newPassword });
}

test('an invited driver chooses a password by the mailed link, which works once', async () => {
  const username = unique('driver');
  const form = {
    name: 'Sample Driver',
    username,
    email: `${username}@example.com`,
    role: 'driver',
  };
  expect((await admin.post('/api/admin/staff', form)).status).toBe(201);

  expect((await choosePassword(form.email)).body.user).toMatchObject(form);
  expect((await choosePassword(form.email)).body.code).toBe('invalid_link');
  expect((await stack.logIn(username, newPassword)).user.role).toBe('driver');

  const twin = await admin.post('/api/admin/staff', { ...form, username: username.toUpperCase() });
  expect(twin).toMatchObject({
    status: 409,
    body: { fields: { username: 'That username is taken.' } },
  });
});

test('a forgotten password is reset by mail, which ends the old sessions', async () => {
  const forgetful = await stack.newStaff('admin');
  const ask = (username) => stack.visitor().post('/api/admin/forgot-password', { username });
  const [known, unknown] = await Promise.all([ask(forgetful.user.email), ask(unique('nobody'))]);
  expect([known.status, known.body]).toEqual([202, unknown.body]);

  expect((await forgetful.get('/api/admin/staff')).status).toBe(200);
  const { body } = await choosePassword(forgetful.user.email);
  expect((await stack.visitor(body.sessionToken).get('/api/admin/staff')).status).toBe(200);
  expect((await forgetful.get('/api/admin/staff')).status).toBe(401);
});

test('disabling ends sessions at once, bars login, and is in the history', async () => {
  const leaver = await stack.newStaff('admin', unique('Leaver'));
  const setDisabled = (isDisabled) =>
    admin.patch(`/api/admin/staff/${leaver.user.id}`, { isDisabled });
  await setDisabled(true);

  expect((await leaver.get('/api/admin/staff')).status).toBe(401);
  expect(
    (await leaver.post('/api/session/refresh', { refreshToken: leaver.refreshToken })).status,
  ).toBe(401);
  await expect(stack.logIn(leaver.user.username, leaver.password)).rejects.toThrow(
    'Invalid username',
  );
  const { body: history } = await admin.get('/api/admin/history?subject=staff');
  expect(history.find(({ title }) => title === leaver.user.name)).toMatchObject({
    actor: admin.user.name,
    changes: { disabled_at: { from: null } },
  });

  await setDisabled(false);
  expect((await stack.logIn(leaver.user.username, leaver.password)).user.id).toBe(leaver.user.id);
});
