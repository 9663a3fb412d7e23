import { expect, test } from 'vitest';
import { formatDate } from '../../../supabase/functions/_shared/domain/format-date.ts';
import { sharedStack } from '../../support/stack.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';

const stack = await sharedStack();
const admin = await stack.admin();
const today = await stack.today();

const rowsFor = async (email: string) => (await admin.get(`/api/subscriptions?q=${email}`)).body;
const lookUp = (sessionId: string) => stack.visitor().get(`/api/checkout-session/${sessionId}`);

test('a visitor pays what was quoted, and is welcomed once', async () => {
  const { body: quote } = await stack
    .visitor()
    .get(`/api/quote?plans=Basic, standard,basic&startDate=${today}`);
  expect(quote.monthlyCents).toBe(12630);

  const signup = await stack.signUp({ plans: ['basic', 'standard'] });
  expect((await lookUp(signup.sessionId)).body).toMatchObject({
    payment_status: 'unpaid',
    firstPickup: null,
  });
  await stack.pay(signup.checkoutUrl);

  const { body: session } = await lookUp(signup.sessionId);
  expect(session).toMatchObject({ payment_status: 'paid', amountCents: quote.dueTodayCents });
  const { body: promised } = await stack.visitor().get(`/api/first-pickup?startDate=${today}`);
  expect(session.firstPickup).toBe(promised.date);
  expect(await rowsFor(signup.email)).toMatchObject([{ status: 'active', paymentStatus: 'paid' }]);

  const { body: invoices } = await admin.get(`/api/admin/invoices?subscriptionId=${signup.id}`);
  expect(invoices).toMatchObject([
    { totalCents: quote.dueTodayCents, status: 'paid', lines: quote.todayLines },
  ]);

  const subjects = async (to: string) => (await stack.inbox(to)).map(({ subject }) => subject);
  await expect
    .poll(() => subjects(signup.email))
    .toEqual([expect.stringMatching(/^Receipt/), expect.stringMatching(/^Welcome/)]);
  await expect
    .poll(() => subjects('hello@example.com'))
    .toContain(`New signup: Marva ${signup.lastName}`);

  expect((await stack.inbox(signup.email))[1]?.text).toContain(formatDate(promised.date, 'day'));

  const customer = await stack.signIn(signup.email);
  const portal = await customer.post('/api/customer/create-portal-session');
  expect(portal.body.url).toContain('portal');
});

test('the success page does not wait for the webhook', async () => {
  const signup = await stack.signUp();
  await stack.stripe.holdWebhooks(signup.id);
  await stack.pay(signup.checkoutUrl);
  expect((await lookUp(signup.sessionId)).body.payment_status).toBe('paid');
  await stack.stripe.releaseWebhooks(signup.id);
});

test('a declined card gives no service', async () => {
  const signup = await stack.signUp();
  await stack.pay(signup.checkoutUrl, '4000000000000002');
  expect((await lookUp(signup.sessionId)).body.payment_status).toBe('unpaid');
  expect(await rowsFor(signup.email)).toMatchObject([
    { status: 'pending', paymentStatus: 'pending' },
  ]);
});

test('a signup sent again after paying, before we have heard of it, is not paid twice', async () => {
  const { checkoutUrl, id, sessionId, ...form } = await stack.signUp();
  await stack.stripe.holdWebhooks(id);
  await stack.pay(checkoutUrl);
  const again = await stack.visitor().post('/api/create-checkout', form);
  await stack.stripe.releaseWebhooks(id);
  expect(again.body.checkoutUrl).toContain(`/checkout/success?session_id=${sessionId}`);
  expect(await rowsFor(form.email)).toMatchObject([{ id, status: 'active' }]);
});

test('with Stripe down the visitor is told so, and trying again makes one subscription', async () => {
  const form = await stack.signupForm();
  const matching = ['POST /v1/checkout/sessions', form.email.replace(/@.*/, '')];
  const fault = await stack.stripe.fail({ kind: 'crash', matching, retry: false });
  const refused = await stack.visitor().post('/api/create-checkout', form);
  await fault.mend();
  expect(refused).toMatchObject({ status: 503, body: { code: 'stripe_unavailable' } });

  expect((await stack.visitor().post('/api/create-checkout', form)).status).toBe(200);
  expect(await rowsFor(form.email)).toHaveLength(1);
});

test.each([
  ['plans', { plans: ['platinum'] }],
  ['plans', { plans: [] }],
  ['startDate', { startDate: '2020-01-01' }],
  ['startDate', { startDate: '2099-01-01' }],
  ['areaId', { areaId: crypto.randomUUID() }],
  ['agreeToTerms', { agreeToTerms: false }],
])('a wrong %s is named, and nothing is stored', async (field, changes) => {
  const form = await stack.signupForm(changes);
  const { status, body } = await stack.visitor().post('/api/create-checkout', form);
  expect([status, Object.keys(body.fields)]).toEqual([400, [field]]);
  expect(await rowsFor(form.email)).toEqual([]);
});

test('the 31st checkout in an hour from one address is refused', async () => {
  const visitor = stack.visitor();
  const form = await stack.signupForm();
  await visitor.post('/api/create-checkout', form);
  const key = "sha256(convert_to('checkout ' || $1, 'utf8'))";
  const counted = await stack.sql(
    `update private.rate_limits set used = 29 where key = ${key} returning 1`,
    [visitor.address],
  );
  expect(counted).toHaveLength(1);

  expect((await visitor.post('/api/create-checkout', form)).status).toBe(200);
  const refused = await visitor.post('/api/create-checkout', form);
  expect(refused.status).toBe(429);
  expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
});

test('a signed-in customer adds a property under their own address, whatever they send', async () => {
  const customer = await stack.newCustomer();
  const { body } = await customer.post('/api/customer/create-checkout', await stack.signupForm());
  await stack.pay(body.checkoutUrl);
  const { body: own } = await customer.get('/api/customer/subscriptions');
  expect(own).toMatchObject([
    { billingMethod: 'invoice' },
    { billingMethod: 'invoice', status: 'active' },
  ]);
  expect((await customer.get('/api/customer/accounts')).body).toMatchObject([
    { id: customer.subscription.accountId, balanceCents: 0, properties: [{}, {}] },
  ]);
});

test('making an unpaid signup active closes its checkout and bills it by invoice', async () => {
  const signup = await stack.signUp();
  const { body } = await admin.patch(`/api/subscriptions/${signup.id}`, { status: 'active' });
  expect(body).toMatchObject({
    status: 'active',
    billingMethod: 'invoice',
    paymentStatus: 'pending',
  });
  const session = await stack.stripe.dashboard.checkout.sessions.retrieve(signup.sessionId);
  expect(session.status).toBe('expired');
  expect((await lookUp(signup.sessionId)).body.payment_status).toBe('unpaid');
});

const statusAtStripe = async (sessionId: string) =>
  (await stack.stripe.dashboard.checkout.sessions.retrieve(sessionId)).status;

test.each([
  ['the plan', () => ({ plans: ['standard'] }), false],
  ['the phone', () => ({ phone: '340-555-0199' }), false],
  ['the e-mail address', () => ({ email: uniqueEmail() }), false],
  ['the address', () => ({ address: unique('9 Contant') }), true],
])(
  'going back to change %s closes the first checkout, and leaves no twin',
  async (_, change, hasDraft) => {
    const draft = hasDraft ? { draftId: crypto.randomUUID() } : {};
    const { checkoutUrl, id, sessionId, ...form } = await stack.signUp({
      ...(await stack.signupForm()),
      ...draft,
    });
    const second = await stack.signUp({ ...form, ...change() });
    expect(second.checkoutUrl).not.toBe(checkoutUrl);
    expect(await statusAtStripe(sessionId)).toBe('expired');
    expect(second.id).not.toBe(id);
    expect(await rowsFor(form.lastName)).toMatchObject([{ id: second.id }]);
  },
);

test('someone who pays for the same form again is refunded, and the office is told', async () => {
  const form = await stack.signupForm();
  const first = await stack.paidSignup(form);
  const again = await stack.visitor().post('/api/create-checkout', form);
  // The answer is a stranger's, so it does not show who is a customer.
  expect(again.body).toEqual({ checkoutUrl: expect.stringMatching(/cs_\w+$/) });
  const sessionId = String(/cs_\w+$/.exec(again.body.checkoutUrl));
  const { dashboard } = stack.stripe;
  expect((await dashboard.checkout.sessions.retrieve(sessionId)).customer).toBeNull();

  await stack.pay(again.body.checkoutUrl);
  const { body: outcome } = await lookUp(sessionId);
  expect(outcome).toMatchObject({ isRefunded: true, firstPickup: null });
  const { payment_intent } = await dashboard.checkout.sessions.retrieve(sessionId);
  const refunds = await dashboard.refunds.list({ payment_intent: String(payment_intent) });
  expect(refunds.data).toMatchObject([{ amount: outcome.amountCents }]);
  expect(await rowsFor(form.email)).toMatchObject([{ id: first.id, status: 'active' }]);
  const { body: alerts } = await admin.get('/api/admin/billing-alerts');
  expect(alerts.disagreements.filter(({ name }) => name.includes(form.lastName))).toMatchObject([
    { message: expect.stringContaining('It is refunded') },
  ]);
});

test('Add Property refuses an address that the customer already has, however it is typed', async () => {
  const customer = await stack.newCustomer();
  const address = ` ${customer.subscription.address.toUpperCase()}.`;
  const form = await stack.signupForm({ address });
  expect(await customer.post('/api/customer/create-checkout', form)).toMatchObject({
    status: 409,
    body: { code: 'already_served', fields: { address: expect.any(String) } },
  });
});
