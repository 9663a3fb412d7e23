import { expect, test } from 'vitest';
import { sharedStack } from '../../support/stack.ts';
import { uniqueEmail } from '../../support/unique.ts';

const stack = await sharedStack();
const login = (body) => stack.visitor().post('/api/customer/login', body);

async function askForMail(email: string) {
  await login({ email });
  const [{ text }] = await stack.inbox(email);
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
  expect(await stack.inbox(email)).toHaveLength(1);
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

test('five wrong codes lock that mail, and a new mail opens the door again', async () => {
  const { email } = await stack.newSubscription();
  const { code } = await askForMail(email);
  const guesses = await Promise.all(
    [1, 2, 3, 4, 5, 6, 7].map((n) => login({ email, code: `000000000${n}` })),
  );

  expect(guesses.map(({ status }) => status).sort()).toEqual([401, 401, 401, 401, 401, 429, 429]);
  expect((await login({ email, code })).status).toBe(429);
  expect((await login({ email, code: (await askForMail(email)).code })).status).toBe(200);
});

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
