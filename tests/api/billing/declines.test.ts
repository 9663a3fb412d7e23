import { expect, test } from 'vitest';
import { testCards, type DeclineCode } from '../../../local/stripe/control-client.ts';
import { billingStack } from '../../support/billing.ts';

const { stack, admin, day, goTo, jumpTo, catchUp, byCard } = await billingStack();

async function declinedInApril(code: DeclineCode = 'insufficient_funds') {
  const home = await byCard();
  await stack.stripe.declineCards(home.customer, code);
  await goTo('04-01');
  return { ...home, tries: async () => (await home.charges()).length - 1 };
}

async function savedCardOf({ customer }: { customer: string }) {
  const { data } = await stack.stripe.dashboard.customers.listPaymentMethods(customer);
  return String(data[0]?.id);
}

test('a soft decline is tried after 2 and 4 days, then weekly, six times in all', async () => {
  const home = await declinedInApril();
  for (const [index, next] of ['04-03', '04-05', '04-12', '04-19', '04-26'].entries()) {
    await goTo(next, '07:59');
    expect(await home.tries()).toBe(index + 1);
    await goTo(next, '08:00');
  }
  await goTo('04-30');
  expect(await home.tries()).toBe(6);
  expect((await home.account.read()).nextCardChargeAt).toBeNull();
  expect(await home.mail(/failed/)).toMatchObject([
    { text: expect.stringContaining('We try the card again on April 3') },
    { text: expect.stringContaining('We will not try again') },
  ]);
});

test('a failed payment is mailed once, earns one late fee, and is retried on a new card', async () => {
  const home = await declinedInApril();
  expect((await home.record()).paymentStatus).toBe('overdue');
  expect((await home.invoices())[1]).toMatchObject({ isOverdue: true, isPastGrace: false });
  await goTo('04-06', '23:59');
  expect(await home.account.waiting()).toEqual([]);
  await goTo('04-07', '00:00');
  expect((await home.invoices())[1]?.isPastGrace).toBe(true);

  await home.saveCard();
  expect((await home.record()).paymentStatus).toBe('paid');
  await goTo('05-01');
  expect(await home.takenByStripe()).toEqual([2621, 4755, 7255]);
  expect(await home.mail(/failed/)).toHaveLength(1);
  expect(await home.mail(/late fee/)).toHaveLength(1);
});

test('a stolen card is never tried again, not for the next month either, and a new one is', async () => {
  const home = await declinedInApril('stolen_card');
  await goTo('04-05');
  await goTo('05-01');
  expect(await home.tries()).toBe(1);
  const { card, payUrl } = await home.account.read();
  expect(card?.isRefused).toBe(true);
  expect((await home.mail(/failed/))[0]?.text).toContain(payUrl);

  await home.saveCard(testCards.mastercard);
  expect(await home.takenByStripe()).toEqual([2621, 4755 + 4755 + 2500]);
  expect((await home.account.read()).card).toMatchObject({ last4: '4444', isRefused: false });
});

test('a bank that wants the customer present is not asked again, and the link pays with no second fee', async () => {
  const home = await byCard(testCards.alwaysAuthenticates);
  await goTo('04-01');
  await goTo('04-05');
  expect(await home.takenByStripe()).toEqual([2621]);
  expect((await home.account.read()).nextCardChargeAt).toBeNull();
  const [mail, ...others] = await home.mail(/failed/);
  expect([mail?.text, others]).toEqual([expect.stringContaining('confirm this payment'), []]);

  const link = `/api${/\/pay\/[\w-]+/.exec(mail?.text ?? '')}`;
  const { body: amount } = await stack.visitor().get(link);
  expect(amount).toMatchObject({ feeCents: 0, totalCents: 4755 });
  await stack.pay(
    (await stack.visitor().post(link)).body.checkoutUrl,
    testCards.alwaysAuthenticates,
  );
  expect(await home.history()).toEqual(['03-15 2621 paid', '04-01 4755 paid']);
});

test('the failed invoice of someone who cancelled is still offered, and is charged when they restart', async () => {
  const home = await declinedInApril('authentication_required');
  await home.setStatus('cancelled');
  await goTo('05-10');
  expect((await home.invoices())[1]?.payUrl).toContain('/pay/');
  await stack.stripe.declineCards(home.customer, false);

  const path = `/api/subscriptions/${home.id}`;
  await home.account.confirm('PATCH', path, { status: 'active' });
  // April, its late fee, and 22 of May's 31 days: $31.94 + $1.60 + $0.30.
  expect(await home.takenByStripe()).toEqual([2621, 4755 + 2500 + 3384]);
});

test("a deleted subscription's debt stays, and the card is not tried for it", async () => {
  const home = await declinedInApril();
  await admin.delete(`/api/subscriptions/${home.id}`);
  await goTo('04-05');
  expect([await home.tries(), await home.account.balance()]).toEqual([1, 4755]);
});

test('a check that came in time takes back the late fee of a declined card, and ends the tries', async () => {
  const home = await declinedInApril();
  await goTo('04-09');
  const tries = await home.tries();
  await home.account.pay(4755, { receivedOn: day('04-05') });
  await goTo('04-30');
  expect(await home.tries()).toBe(tries);
  expect((await home.billing()).nextCharge?.totalCents).toBe(4755);
});

test('a card that expires is warned of, and the reissued one is charged at once', async () => {
  const home = await byCard();
  const card = await savedCardOf(home);
  const year = Number(day('01-01').slice(0, 4));
  await stack.stripe.reissueCard(card, { exp_month: 5, exp_year: year });
  await catchUp();
  const shown = async () => (await home.account.read()).card;
  expect(await shown()).toMatchObject({ expiresOn: day('05-31'), expiresSoon: false });
  await goTo('04-01');
  expect((await shown())?.expiresSoon).toBe(true);
  expect((await home.mail(/^Invoice/))[0]?.text).toContain('That card expires on May 31');

  await goTo('05-01');
  await goTo('06-01');
  expect((await home.mail(/failed/))[0]?.text).toContain('your card has expired');
  await stack.stripe.reissueCard(card, { exp_year: year + 4, last4: '1881' });
  await catchUp();
  expect(await shown()).toMatchObject({ last4: '1881', expiresSoon: false });
  expect(await home.takenByStripe()).toEqual([2621, 4755, 4755, 4755]);
});

test('a card reissued under another brand is not charged without fresh consent', async () => {
  const home = await byCard();
  await stack.stripe.reissueCard(await savedCardOf(home), { brand: 'mastercard' });
  await jumpTo('04-01');
  await catchUp();
  expect(await home.charges()).toHaveLength(1);
  expect((await home.mail(/failed/))[0]?.text).toContain('save the new one');
});
