import { describe, expect, test } from 'vitest';
import { createAuth } from '../../../supabase/functions/_shared/platform/auth.ts';
import { sharedStack } from '../../support/stack.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';

const stack = await sharedStack();
const auth = () => createAuth({ url: stack.supabaseUrl, secretKey: stack.secretKey });
const password = 'Frangipani-Bay-7';

async function newUser() {
  const email = uniqueEmail();
  const { data, error } = await auth().admin.createUser({ email, password, email_confirm: true });
  if (error) throw error;
  return { id: data.user.id, email };
}

async function mailedCode(email: string, type: 'magiclink' | 'recovery' = 'magiclink') {
  const { data, error } = await auth().admin.generateLink({ type, email });
  if (error) throw error;
  return data.properties;
}

const sessionCount = async (id: string) =>
  (await stack.sql('select from auth.sessions where user_id = $1', [id])).length;

describe('the Data API', () => {
  test('refuses a right that the migrations do not grant, even to the secret key', async () => {
    const visitor = await stack.supabase('/rest/v1/staff');
    const system = await stack.supabase('/rest/v1/history?id=gt.0', {
      method: 'DELETE',
      token: stack.secretKey,
    });
    expect([visitor.status, visitor.body.code]).toEqual([401, '42501']);
    expect([system.status, system.body.code]).toEqual([403, '42501']);
  });

  test.for(['private', 'auth', 'storage'])('does not serve the schema %s', async (schema) => {
    const sending = { token: stack.secretKey, headers: { 'Accept-Profile': schema } };
    expect((await stack.supabase('/rest/v1/users', sending)).body.code).toBe('PGRST106');
  });

  test('cuts a result at 1,000 rows without a word', async () => {
    const kind = unique('filler');
    await stack.sql(
      `insert into public.mail_outbox (kind, once_key, recipient, status)
       select $1, n, 'nobody@example.com', 'sent' from generate_series(1, 1001) n`,
      [kind],
    );
    const { status, body } = await stack.supabase(
      `/rest/v1/mail_outbox?select=id&kind=eq.${kind}`,
      {
        token: stack.secretKey,
      },
    );
    await stack.sql('delete from public.mail_outbox where kind = $1', [kind]);
    expect([status, body.length]).toEqual([200, 1000]);
  });
});

describe('Auth', () => {
  test('keeps sign-up closed, and its admin routes from anyone without the secret key', async () => {
    const body = { email: uniqueEmail(), password };
    const { token } = await stack.admin();
    expect((await stack.supabase('/auth/v1/signup', { body })).status).toBe(422);
    for (const sending of [{ body }, { body, token }]) {
      expect((await stack.supabase('/auth/v1/admin/users', sending)).status).toBeOneOf([401, 403]);
    }
  });

  test('creates, finds and deletes a user, and refuses a taken address', async () => {
    const { id, email } = await newUser();
    const { admin } = auth();
    expect((await admin.getUserById(id)).data.user?.email).toBe(email);
    expect((await admin.createUser({ email })).error?.code).toBe('email_exists');
    await admin.deleteUser(id);
    expect((await admin.getUserById(id)).error?.code).toBe('user_not_found');
  });

  test('takes a 10-digit code once', async () => {
    const { email } = await newUser();
    const { email_otp: token } = await mailedCode(email);
    expect(token).toMatch(/^\d{10}$/);
    expect((await auth().verifyOtp({ type: 'email', email, token })).error).toBeNull();
    expect((await auth().verifyOtp({ type: 'email', email, token })).error?.code).toBe(
      'otp_expired',
    );
  });

  test.for([
    [14, null],
    [16, 'otp_expired'],
  ])('answers a link that is %i minutes old with %s', async ([minutes, code]) => {
    const { id, email } = await newUser();
    const { hashed_token } = await mailedCode(email, 'recovery');
    await stack.sql(
      'update auth.users set recovery_sent_at = now() - make_interval(mins => $2) where id = $1',
      [id, minutes],
    );
    const { error } = await auth().verifyOtp({ type: 'recovery', token_hash: hashed_token });
    expect(error && error.code).toBe(code);
  });

  test('ends every session when the admin sets a password', async () => {
    const { id, email } = await newUser();
    await auth().signInWithPassword({ email, password });
    expect(await sessionCount(id)).toBe(1);
    await auth().admin.updateUserById(id, { password: `${password}é` });
    expect(await sessionCount(id)).toBe(0);
    expect((await auth().signInWithPassword({ email, password: `${password}é` })).error).toBeNull();
  });

  test('signs a banned user in only once the ban is lifted', async () => {
    const { id, email } = await newUser();
    await auth().admin.updateUserById(id, { ban_duration: '876000h' });
    expect((await auth().signInWithPassword({ email, password })).error?.code).toBe('user_banned');
    await auth().admin.updateUserById(id, { ban_duration: 'none' });
    const { data } = await auth().signInWithPassword({ email, password });
    expect(await sessionCount(id)).toBe(1);
    await auth().admin.signOut(data.session?.access_token ?? '', 'local');
    expect(await sessionCount(id)).toBe(0);
  });
});

test('Storage gives a file back to the secret key, and not to a visitor', async () => {
  const token = stack.secretKey;
  const name = unique('bucket');
  const file = `/storage/v1/object/${name}/a/b.json`;
  await stack.supabase('/storage/v1/bucket', { token, body: { id: name, name } });
  await stack.supabase(file, { token, body: { kept: true } });
  expect((await stack.supabase(file, { token })).body).toEqual({ kept: true });
  expect((await stack.supabase(file)).status).toBeOneOf([400, 404]);
  const body = { prefixes: ['a/b.json'] };
  await stack.supabase(`/storage/v1/object/${name}`, { token, method: 'DELETE', body });
  expect((await stack.supabase(file, { token })).status).toBeOneOf([400, 404]);
});

test('the gateway passes on the refusal of a body that the function never read', async () => {
  const body = new Blob([JSON.stringify({ comment: 'x'.repeat(12_000_000) })], {
    type: 'application/json',
  });
  for (let attempt = 0; attempt < 10; attempt += 1) {
    expect((await stack.visitor().post('/api/reviews', body)).status).toBe(413);
  }
});
