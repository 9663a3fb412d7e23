import { expect, test } from 'vitest';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();
const NEW_PASSWORD = 'Mahogany-Run-77';

test('a username works in any case, and a wrong one looks like a wrong password', async () => {
  const { user, password } = await stack.newStaff('admin');
  const login = (body) => stack.visitor().post('/api/admin/login', body);

  const right = await login({ username: ` ${user.username.toUpperCase()} `, password });
  expect(right.body.user).toMatchObject({ username: user.username, role: 'admin' });

  const wrongPassword = await login({ username: user.username, password: 'x'.repeat(100) });
  const wrongName = await login({ username: 'nobody-here', password });
  expect(wrongPassword).toMatchObject({
    status: 401,
    body: { message: 'Invalid username or password' },
  });
  expect(wrongName.body).toEqual(wrongPassword.body);
});

test('ten failed logins lock that username at that address only', async () => {
  const { user, password } = await stack.newStaff('admin');
  const guesser = stack.visitor();
  const login = (client, tried) =>
    client.post('/api/admin/login', { username: user.username, password: tried });

  const guesses = await Promise.all(Array.from({ length: 10 }, () => login(guesser, 'wrong')));
  expect(new Set(guesses.map(({ status }) => status))).toEqual(new Set([401]));
  const locked = await login(guesser, password);
  expect(locked.status).toBe(429);
  expect(locked.body.message).toBe('Too many failed logins. Please try again in 15 minutes.');
  expect((await login(stack.visitor(), password)).status).toBe(200);
});

test('each rule for a new password has its own message', async () => {
  const admin = await stack.newStaff('admin');
  const problem = async (newPassword, currentPassword = admin.password) =>
    (await admin.patch('/api/admin/change-password', { currentPassword, newPassword })).body.fields;

  for (const [tried, message] of [
    ['Short-1', 'Password must be at least 12 characters long'],
    ['MAHOGANY-RUN-77', 'Password must contain at least one lowercase letter'],
    ['mahogany-run-77', 'Password must contain at least one uppercase letter'],
    ['Mahogany-Run-xx', 'Password must contain at least one digit'],
    ['MahoganyRun777', 'Password must contain at least one special character'],
    ['Mahogany-QWERTY-7', 'Password cannot contain common words or patterns'],
    [`Aa1-${'é'.repeat(35)}`, 'Password must be at most 72 bytes long'],
    [admin.password, 'New password must be different from current password'],
  ]) {
    expect(await problem(tried)).toEqual({ newPassword: message });
  }
  expect(await problem(NEW_PASSWORD, '')).toEqual({
    currentPassword: 'Current password is required',
  });
  expect(await problem(NEW_PASSWORD, 'wrong')).toEqual({
    currentPassword: 'Current password is incorrect',
  });
});

test('changing the password keeps this session and ends the others', async () => {
  const here = await stack.newStaff('admin');
  const elsewhere = await stack.logIn(here.user.username, here.password);
  await here.patch('/api/admin/change-password', {
    currentPassword: here.password,
    newPassword: NEW_PASSWORD,
  });

  expect((await here.get('/api/subscriptions?limit=1')).status).toBe(200);
  expect((await elsewhere.get('/api/subscriptions?limit=1')).status).toBe(401);
  expect(
    (await elsewhere.post('/api/session/refresh', { refreshToken: elsewhere.refreshToken })).status,
  ).toBe(401);
  await expect(stack.logIn(here.user.username, here.password)).rejects.toThrow('Invalid username');
  const { user } = await stack.logIn(here.user.username, NEW_PASSWORD);
  expect(Date.parse(user.passwordChangedAt)).toBeGreaterThan(
    Date.parse(here.user.passwordChangedAt),
  );
});
