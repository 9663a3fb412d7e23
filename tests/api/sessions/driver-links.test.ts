import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { makeDriverLink } from '../../../supabase/functions/_shared/contract/sessions/driver-links.ts';
import { inviteStaff } from '../../../supabase/functions/_shared/contract/staff/staff.ts';
import { sharedStack } from '../../support/stack.ts';

const stack = await sharedStack();
const admin = await stack.admin();

const add = (role: string) =>
  admin.call(inviteStaff, { body: { name: 'Elroy', username: randomUUID(), role } });
const linkFor = (id: string) => admin.call(makeDriverLink, { params: { id } });
const logIn = (code: string) => stack.visitor().post('/api/driver/login', { code });

test('a driver with no e-mail signs in once with the newest code, however it is typed', async () => {
  const { id, email } = await add('driver');
  const [replaced, { code }] = [await linkFor(id), await linkFor(id)];
  expect(email).toBe('');
  expect((await logIn(replaced.code)).status).toBe(401);

  const typed = code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o');
  const answers = await Promise.all([logIn(typed), logIn(typed)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 401]);

  const driver = stack.visitor(answers.find(({ status }) => status === 200)?.body.sessionToken);
  expect((await driver.get('/api/driver/day')).status).toBe(200);
  expect((await logIn((await linkFor(id)).url)).body.user).toMatchObject({ id, role: 'driver' });
});

test.each([
  ['has run out', `update private.driver_links set expires_at = now() where staff_id = $1`],
  ['is of someone since disabled', `update staff set disabled_at = now() where id = $1`],
])('a code that %s is refused', async (_, change) => {
  const { id } = await add('driver');
  const { code } = await linkFor(id);
  await stack.sql(change, [id]);
  expect((await logIn(code)).body.code).toBe('invalid_link');
});

test('the office needs an e-mail address and a password', async () => {
  const { user } = await stack.newStaff('driver');
  const { code } = await linkFor(user.id);
  await admin.patch(`/api/admin/staff/${user.id}`, { role: 'clerk' });

  expect((await logIn(code)).status).toBe(401);
  await expect(linkFor(user.id)).rejects.toThrow('Only a driver can sign in with a code');
  await expect(add('clerk')).rejects.toThrow('Only a driver can do without');
});
