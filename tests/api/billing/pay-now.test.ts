import { expect, test } from 'vitest';
import { testCards } from '../../../local/stripe/control-client.ts';
import { billingStack } from '../../support/billing.ts';

const { stack, goTo, byCard, byInvoice, loseEvents } = await billingStack();
const { dashboard } = stack.stripe;

/** The link in the latest statement's mail, as someone who is not signed in follows it. */
async function linkOf(home: Pick<Awaited<ReturnType<typeof byInvoice>>, 'mail'>) {
  const text = (await home.mail(/^Invoice/)).at(-1)?.text ?? '';
  const path = `/api${/\/pay\/[\w-]+/.exec(text)}`;
  const visitor = stack.visitor();
  return {
    amount: async () => (await visitor.get(path)).body,
    open: (body?: object) => visitor.post(path, body),
  };
}

const sessionAt = (url: string) => dashboard.checkout.sessions.retrieve(String(/cs_\w+/.exec(url)));

test('the link shows the fee on plans alone, pays the balance, and saves no card', async () => {
  const home = await byInvoice();
  await home.addCharge(4000);
  await goTo('04-01');
  const link = await linkOf(home);
  expect(await link.amount()).toEqual({
    accountNumber: (await home.account.read()).number,
    balanceCents: 8500,
    feeCents: 255,
    totalCents: 8755,
    canPay: true,
  });

  const { checkoutUrl } = (await link.open({ totalCents: 8755 })).body;
  expect(await sessionAt(checkoutUrl)).toMatchObject({ amount_total: 8755, customer: null });
  await loseEvents();
  await stack.pay(checkoutUrl);
  expect(await link.amount()).toMatchObject({ balanceCents: 0, canPay: false });
  expect(await home.account.ledger()).toEqual([
    '04-01 invoice 8500',
    '04-01 invoice 255',
    '04-01 payment -8755',
  ]);
  expect(await home.account.read()).toMatchObject({ billingMethod: 'invoice', card: null });
  expect((await link.open()).body.code).toBe('nothing_to_pay');
});

test('an amount that has changed opens no page, and a second page closes the first', async () => {
  const home = await byInvoice();
  await goTo('04-01');
  const link = await linkOf(home);
  const first = (await link.open({ totalCents: 4755 })).body.checkoutUrl;
  await home.account.pay(2500);
  expect(await link.open({ totalCents: 4755 })).toMatchObject({
    status: 409,
    body: { code: 'figures_changed', amount: { feeCents: 130, totalCents: 2130 } },
  });
  expect((await sessionAt(first)).status).toBe('expired');
});

test('a declined or abandoned page costs no fee', async () => {
  const home = await byInvoice();
  await goTo('04-01');
  await stack.pay((await (await linkOf(home)).open()).body.checkoutUrl, testCards.declines);
  await goTo('04-02');
  expect(await home.account.ledger()).toEqual(['04-01 invoice 4500']);
});

test('the saved card is not charged while a page is open, nor after it is paid', async () => {
  const [paying, leaving] = [await byCard(), await byCard()];
  await goTo('04-01', '07:30');
  const { checkoutUrl } = (await (await linkOf(paying)).open()).body;
  await (await linkOf(leaving)).open();
  await goTo('04-01', '08:10');
  expect(await leaving.takenByStripe()).toEqual([2621]);
  await stack.pay(checkoutUrl);
  await goTo('04-01', '08:40');
  expect([await paying.takenByStripe(), await paying.account.balance()]).toEqual([[2621], 0]);
  expect(await leaving.takenByStripe()).toEqual([2621, 4755]);
});

test('a link that nobody was sent is not found', async () => {
  expect((await stack.visitor().get(`/api/pay/${crypto.randomUUID()}`)).status).toBe(404);
});
