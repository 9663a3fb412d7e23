import { describe, expect, test } from 'vitest';
import { billingStack } from '../../support/billing.ts';
import { uniqueEmail } from '../../support/unique.ts';

const { stack, admin, day, goTo, nextYear, byInvoice, byCard, accountOf, planId } =
  await billingStack();

const sum = (lines) => lines.reduce((total, { amountCents }) => total + amountCents, 0);

describe('a cycle', () => {
  test('of 3 months credits a month that a hold frees, and bills it again if the hold is withdrawn', async () => {
    const home = await byInvoice();
    const { account } = home;
    await account.setTerms({ cycleMonths: 3 });
    await goTo('04-01');
    await account.pay(13500);
    const { creditedNow, answer: hold } = await home.hold('04-20', '06-10');
    expect([sum(creditedNow), await account.balance()]).toEqual([-4500, -4500]);

    await account.confirm('DELETE', `/api/admin/holds/${hold.id}`);
    await goTo('05-01');
    await goTo('06-01');
    await goTo('07-01');
    expect(await home.history()).toEqual([
      '04-01 13500 paid',
      '05-01 4500 paid',
      '07-01 13500 open',
    ]);
    expect(await account.balance()).toBe(13500);
  });

  test('of 12 months credits the whole months after a notice, and bills them again if it is withdrawn', async () => {
    const home = await byInvoice();
    const { account } = home;
    await account.setTerms({ cycleMonths: 12 });
    await goTo('04-01');
    await account.pay(54000);
    await goTo('06-10');
    // Service ends on 10 July, which frees August to March.
    expect(sum((await account.confirm('POST', `${home.path}/notice`)).creditedNow)).toBe(-36000);

    await account.confirm('DELETE', `${home.path}/notice`);
    await goTo('08-01');
    nextYear();
    await goTo('03-01');
    expect(await home.history()).toEqual(['04-01 54000 paid', '08-01 36000 paid']);
    expect(await account.read()).toMatchObject({
      balanceCents: 0,
      nextStatement: { date: day('04-01'), totalCents: 54000 },
    });
  });

  test('by card bears the fixed fee once, and a freed month gives back its share of the fee', async () => {
    const home = await byCard();
    await home.account.setTerms({ cycleMonths: 3 });
    await goTo('04-01');
    await home.hold('06-01', '06-30');
    await goTo('07-01');
    // 3 × $47.25 + $0.30
    expect(await home.takenByStripe()).toEqual([2621, 14205, 14205 - 4725]);
  });

  test('takes in a new property for the rest of it, and a new plan from its end', async () => {
    const home = await byInvoice();
    const { account } = home;
    await account.setTerms({ cycleMonths: 3, chargesLateFees: false });
    await goTo('04-01');
    await goTo('05-16');
    const planIds = [await planId('standard')];
    const form = { ...(await stack.signupForm()), planIds, accountId: account.id };
    await admin.post('/api/admin/subscriptions', form);
    await account.confirm('PUT', `${home.path}/plans`, { planIds });
    await goTo('07-01');
    // 16 of May's 31 days at $75 is $38.71.
    expect((await account.statements()).map((each) => each.newChargesCents)).toEqual([
      13500,
      3871 + 7500,
      2 * 22500,
    ]);
  });
});

test("an edit of an account's terms is refused if someone else made one meanwhile", async () => {
  const { account } = await byInvoice();
  const { version } = await account.read();
  await account.setTerms({ dueDays: 15 });
  const { body } = await admin.patch(account.path, { version, dueDays: 30 });
  expect([body.code, (await account.read()).dueDays]).toEqual(['edited_meanwhile', 15]);
});

describe('a merge', () => {
  test("lets one's money pay the other's debt, and gives one statement from then on", async () => {
    const [kept, joining] = [await byInvoice(), await byInvoice()];
    const { account } = kept;
    await joining.addCharge(1000);
    await goTo('04-01');
    await account.pay(7000);
    await joining.addCharge(500);
    const form = { accountIds: [joining.account.id] };
    const { answer } = await account.confirm('POST', `${account.path}/merge`, form);
    expect(answer.subscriptionIds.toSorted()).toEqual([kept.id, joining.id].sort());
    expect([await kept.open(), await joining.open()]).toEqual([[0], [3000]]);
    expect((await joining.account.read()).id).toBe(account.id);
    expect((await joining.account.pay(3000)).accountId).toBe(account.id);

    await goTo('05-01');
    expect((await account.statements()).slice(2)).toMatchObject([
      { previousBalanceCents: 0, totalDueCents: 9500 },
    ]);
    const customer = await stack.signIn(joining.email);
    expect((await customer.get('/api/customer/statements')).body).toHaveLength(3);
    expect(await joining.mail(/now on one account/)).toHaveLength(1);
  });

  test('earns one late fee for the statements of one day', async () => {
    const [{ account }, joining] = [await byInvoice(), await byInvoice()];
    await goTo('04-01');
    await admin.post(`${account.path}/merge`, { accountIds: [joining.account.id] });
    await goTo('04-07');
    expect(await account.waiting()).toEqual([2500]);
  });

  test('of two accounts into each other at once leaves one', async () => {
    const [{ account: one }, { account: other }] = [await byInvoice(), await byInvoice()];
    const merge = (into, { id }) => admin.post(`${into.path}/merge`, { accountIds: [id] });
    const answers = await Promise.all([merge(one, other), merge(other, one)]);
    expect(answers.map(({ status }) => status)).toEqual([200, 200]);
    expect(await one.read()).toEqual(await other.read());
    expect((await merge(one, one)).status).toBe(400);
  });
});

describe('a move', () => {
  async function selling(from: string) {
    const home = await byInvoice();
    await home.account.setTerms({ chargesLateFees: false });
    const owner = { firstName: 'Buyer', lastName: 'Sample', email: uniqueEmail() };
    const path = `${home.path}/move`;
    return {
      ...home,
      owner,
      move: () => home.account.confirm('POST', path, { from: day(from), owner }),
      withdraw: () => home.account.confirm('DELETE', path),
      buyer: async () => accountOf((await home.record()).accountId),
    };
  }

  test.each([
    ['a past day', '04-05'],
    ['today', '04-10'],
  ])(
    'from %s leaves what was billed with the seller, who no longer sees the property',
    async (_, from) => {
      const home = await selling(from);
      await goTo('04-01');
      await goTo('04-10');
      await home.addCharge(4000);
      expect((await home.move()).notes).toContainEqual(expect.stringMatching(/billed from May 1/));
      await goTo('05-01');

      expect(await home.account.read()).toMatchObject({ balanceCents: 4500, subscriptionIds: [] });
      expect((await home.account.alerts()).strandedCharges).toMatchObject([{ waitingCents: 4000 }]);
      expect(await (await home.buyer()).history()).toEqual(['05-01 4500 open']);
      const [seller, buyer] = [
        await stack.signIn(home.email),
        await stack.signIn(home.owner.email),
      ];
      expect((await seller.get('/api/customer/subscriptions')).body).toEqual([]);
      expect((await seller.get('/api/customer/statements')).body).toHaveLength(1);
      expect((await buyer.get('/api/customer/invoices')).body).toMatchObject([
        { billTo: { name: 'Buyer Sample' } },
      ]);
      expect(await home.mail(/no longer on your account/)).toHaveLength(1);
    },
  );

  test('from a day to come splits that month by the day', async () => {
    const home = await selling('04-11');
    await home.move();
    await goTo('04-01');
    await goTo('04-10', '23:59');
    expect((await home.record()).accountId).toBe(home.account.id);
    await goTo('04-11', '00:00');
    expect(await home.account.history()).toEqual(['04-01 1500 open']);
    expect(await (await home.buyer()).history()).toEqual(['04-11 3000 open']);
    expect((await admin.delete(`${home.path}/move`)).body.code).toBe('no_move');
  });

  test('that is withdrawn bills the seller the rest of the month', async () => {
    const home = await selling('04-11');
    await home.move();
    await goTo('04-01');
    await goTo('04-05');
    expect((await home.withdraw()).billedNow?.totalCents).toBe(3000);
    await goTo('05-01');
    expect(await home.account.open()).toEqual([1500, 3000, 4500]);
  });

  test("warns that the seller's notice would end the buyer's service", async () => {
    const home = await selling('04-01');
    await admin.post(`${home.path}/notice`);
    expect((await home.move()).notes).toContainEqual(
      expect.stringMatching(/still ends on April 14/),
    );
  });

  test("to an account that pays by card is billed there, with that account's fee", async () => {
    const [home, manager] = [await byInvoice(), await byCard()];
    const form = { from: day('03-15'), accountId: manager.account.id };
    await home.account.confirm('POST', `${home.path}/move`, form);
    await goTo('04-01');
    expect(await manager.takenByStripe()).toEqual([2621, 9480]);
    expect(await home.account.ledger()).toEqual([]);
  });
});
