import { expect, test } from 'vitest';
import { createAuth } from '../../../supabase/functions/_shared/platform/auth.ts';
import { sharedStack } from '../../support/stack.ts';
import { uniqueEmail } from '../../support/unique.ts';

const stack = await sharedStack();
const login = (body) => stack.visitor().post('/api/customer/login', body);

// The scheduler may mail a customer meanwhile.
const signInMails = async (email: string) =>
  (await stack.inbox(email)).filter(({ subject }) => subject.startsWith('Sign in'));

async function askForMail(email: string) {
  await login({ email });
  const [{ text }] = await signInMails(email);
  return { tokenHash: /#token_hash=([\w-]+)/.exec(text)?.[1], code: /^\d{10}$/m.exec(text)?.[0] };
}

test('a customer and a stranger get the same answer, and only the customer gets mail', async () => {
  const { email } = await stack.newSubscription();
  const stranger = uniqueEmail();
  const [known, unknown] = await Promise.all([
    login({ email: ` ${email.toUpperCase()} ` }),
    login({ email: stranger }),
  ]);

  expect([known.status, unknown.status]).toEqual([202, 202]);
  expect(known.body).toEqual(unknown.body);
  expect(await signInMails(email)).toHaveLength(1);
  expect(await stack.inbox(stranger)).toEqual([]);
  expect(await stack.sql('select from auth.users where email = $1', [stranger])).toEqual([]);
});

test('the link signs in once, and spends the code too', async () => {
  const { email, id } = await stack.newSubscription({ firstName: 'Zoë' });
  const { tokenHash, code } = await askForMail(email);

  const { status, body } = await login({ tokenHash });
  expect(status).toBe(200);
  expect(body.customer).toMatchObject({ firstName: 'Zoë', email });
  const own = await stack.visitor(body.sessionToken).get('/api/customer/subscription');
  expect(own.body).toMatchObject({ id, plans: ['Basic Plan'], status: 'active' });

  expect((await login({ tokenHash })).body.code).toBe('invalid_link');
  expect((await login({ email, code })).body.code).toBe('invalid_code');
});

test('the code signs in as people type it, and is kept nowhere', async () => {
  const { email } = await stack.newSubscription();
  const { code = '', tokenHash = '' } = await askForMail(email);
  const { body } = await login({ email, code: ` ${code.slice(0, 5)} ${code.slice(5)} ` });

  expect(body.customer.email).toBe(email);
  expect(
    await stack.sql('select status, payload from mail_outbox where recipient = $1', [email]),
  ).toEqual([{ status: 'sent', payload: null }]);
  const log = await stack.functionLog();
  for (const secret of [code, tokenHash, email, body.sessionToken])
    expect(log).not.toContain(secret);
});

const statusesOf = async (count: number, send) =>
  (await Promise.all(Array.from({ length: count }, (_, n) => send(n))))
    .map(({ status }) => status)
    .sort();

test("a stranger's wrong codes lock out the stranger, and not the customer", async () => {
  const { email } = await stack.newSubscription();
  const { code } = await askForMail(email);
  const stranger = stack.visitor();
  const guess = (code) => stranger.post('/api/customer/login', { email, code });

  expect(await statusesOf(12, (n) => guess(String(n).padStart(10, '0')))).toEqual([
    ...Array(10).fill(401),
    429,
    429,
  ]);
  expect((await guess(code)).status).toBe(429);
  expect((await login({ email, code })).status).toBe(200);
});

test('a hundred guesses from all over stop codes, and never the link', async () => {
  const { email } = await stack.newSubscription();
  const { code, tokenHash } = await askForMail(email);
  await stack.sql('select take_allowance($1, 100, 900) from generate_series(1, 99)', [
    `sign-in-codes ${email}`,
  ]);

  expect((await login({ email, code: '0000000000' })).status).toBe(401);
  expect((await login({ email, code })).body.message).toContain('open the link');
  expect((await login({ tokenHash })).status).toBe(200);
});

test("a stranger's requests void no link, and past the limit the customer still gets in", async () => {
  const { email } = await stack.newSubscription();
  const first = await askForMail(email);
  expect(await statusesOf(6, () => login({ email }))).toEqual([202, 202, 202, 202, 429, 429]);
  expect(await signInMails(email)).toHaveLength(5);
  expect((await login({ tokenHash: first.tokenHash })).status).toBe(200);

  await stack.sql('update private.sign_in_links set expires_at = now() where email = $1', [email]);
  expect(await statusesOf(3, () => login({ email }))).toEqual([429, 429, 429]);
  expect(await signInMails(email)).toHaveLength(6);
  const { code } = await askForMail(email);
  expect((await login({ email, code })).body).toHaveProperty('sessionToken');
});

test('plus-aliases share one mailbox, and one client has twenty requests an hour', async () => {
  const email = uniqueEmail();
  const aliases = await statusesOf(6, (n) => login({ email: email.replace('@', `+${n}@`) }));
  expect(aliases).toEqual([202, 202, 202, 202, 202, 429]);

  const stranger = stack.visitor();
  const ask = (email) => stranger.post('/api/customer/login', { email });
  expect(await statusesOf(20, () => ask(uniqueEmail()))).toEqual(Array(20).fill(202));
  const unpaid = await stack.signUp();
  expect((await ask(unpaid.email)).status).toBe(429);
  expect(await stack.inbox(unpaid.email)).toEqual([]);
});

test.each(['link', 'code'])(
  "the %s of a mail from 0.1.0, which is Auth's own, signs in",
  async (way) => {
    const { email, id } = await stack.signUp();
    const { admin } = createAuth({ url: stack.supabaseUrl, secretKey: stack.secretKey });
    await admin.createUser({ email, email_confirm: true });
    const { user, properties } = (await admin.generateLink({ type: 'magiclink', email })).data;
    await stack.sql('update customers set user_id = $1 where email = $2', [user.id, email]);
    await login({ email });

    const { body } = await login(
      way === 'link'
        ? { tokenHash: properties.hashed_token }
        : { email, code: properties.email_otp },
    );
    expect((await stack.visitor(body.sessionToken).get('/api/customer/subscription')).body.id).toBe(
      id,
    );
  },
);

test('an address gets five sign-in mails an hour', async () => {
  const email = uniqueEmail();
  const answers = await Promise.all(Array.from({ length: 6 }, () => login({ email })));
  const refused = answers.filter(({ status }) => status === 429);

  expect(refused).toHaveLength(1);
  expect(Number(refused[0].headers.get('retry-after'))).toBeGreaterThan(3000);
});

test.each([{}, { email: 'nobody' }])('%j asks for a valid address', async (body) => {
  expect((await login(body)).body.fields).toEqual({ email: 'Please enter a valid email address' });
});

test('a refresh token renews the session until logout', async () => {
  const customer = await stack.newCustomer();
  const refresh = (refreshToken) => stack.visitor().post('/api/session/refresh', { refreshToken });
  const { body: renewed } = await refresh(customer.refreshToken);
  const again = stack.visitor(renewed.sessionToken);

  expect((await again.get('/api/customer/subscription')).status).toBe(200);
  expect((await again.post('/api/session/logout')).status).toBe(200);
  expect((await again.get('/api/customer/subscription')).status).toBe(401);
  expect((await refresh(renewed.refreshToken)).status).toBe(401);
});
