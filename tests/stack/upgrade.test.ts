import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sendAs } from '../../local/call-api.ts';
import { migrate } from '../../local/database/migrate.ts';
import { listMigrations } from '../../local/database/migration-files.ts';
import { openPglite } from '../../local/database/pglite.ts';
import { moneyOf, only, without } from '../releases/money.ts';
import {
  readAnswers,
  readRelease,
  readReleaseFile,
  RECORDED_SITE,
  VERSIONS,
} from '../releases/release.ts';
import type { ApiClient } from '../support/api-client.ts';
import { readFeed } from '../support/routes.ts';
import { scratchFolder } from '../support/scratch-folder.ts';
import { startStack, type OwnStack } from '../support/stack.ts';

const folder = await scratchFolder();
const migrations = await listMigrations();

const tokenOf = (link: string) => link.split('#token=')[1];

// Stripe's invoices are voided at the hand-over, so `payUrl` leads to our own page for paying.
const withOurPayLinks = (body: unknown) =>
  JSON.parse(JSON.stringify(body), (key, value) =>
    key === 'payUrl' && value ? expect.stringMatching(`^${RECORDED_SITE}/pay/[\\w-]{36}$`) : value,
  );

/** Worked by hand. Nobody pays July's paper invoice, so $45 and a late fee of $15 is the rule. */
const AUGUST: Record<string, number> = {
  cardTwoPlans: 12_630,
  cardOldFees: 4710,
  cardPrepaid: 5228,
  cardPlanChange: 7905,
  checkoutOpen: 5228,
  invoiceSavingCard: 4755,
  // Their cards still decline: a late fee for July, and for the first also for June's last day.
  cardResumedAndDeclined: 4755 + 1500 + 1500,
  cardFailed: 4755 + 1500,
  // The credit of $120 covers a second month.
  cardLargeCredit: 0,
  cardFutureStart: 0,
  cardNoticeNextMonth: 0,
  invoicePaidUp: 4000 + 1500,
  invoiceOldFees: 4500 + 1000,
  importedInvited: 4950 + 1500,
  // The release charged a late fee to someone who had never been told of our bills.
  importedUninvited: 4500,
  // The closure of July 14 is credited in Coral Bay.
  photographed: 4500 + 1500 - 500,
  closureCredited: 4500 + 1500 - 500,
};

// The tests share a stack and run in order: first those that only read, last the one that moves on.
describe.for(VERSIONS)('the data of release %s', (release) => {
  const { cast, links, refreshTokens, unsentTaps } = readRelease(release);
  const callers: Record<string, ApiClient> = {};
  const read = async (caller: string, path: string) => (await callers[caller]!.get(path)).body;
  let stack: OwnStack;
  let money: ReturnType<typeof moneyOf>;

  beforeAll(async () => {
    stack = await startStack({ release, scheduler: false });
    money = moneyOf(stack, release);
    callers.visitor = stack.visitor();
    for (const [name, refreshToken] of Object.entries(refreshTokens)) {
      const { status, body } = await stack.visitor().post('/api/session/refresh', { refreshToken });
      if (status !== 200) throw new Error(`The upgrade signed ${name} out: ${body.message}`);
      callers[name] = stack.visitor(body.sessionToken);
    }
    return stack.stop;
  });

  test('gives every field the value that the release gave it', async () => {
    for (const { caller, path, body } of readAnswers(release)) {
      const answer = JSON.stringify(await read(caller, path));
      const today = JSON.parse(answer.replaceAll(stack.siteUrl, RECORDED_SITE));
      expect.soft(today, `${path} for ${caller}`).toMatchObject(withOurPayLinks(body));
    }
  });

  test('leaves everyone owing what they owed', async () => {
    expect(await money.owed()).toEqual(money.owedAtRelease);
  });

  test('lets a customer sign in, and shows what was entered', async () => {
    callers.renee = await stack.signIn('renee.sample@example.com');
    expect(await read('renee', '/api/customer/subscription')).toMatchObject({
      firstName: 'Renée',
      address: '7-B Hansen Bay',
      areaName: 'East End',
      instructions: 'Mind the goats.',
      plans: ['Basic Plan'],
      monthlyPriceCents: 4000,
      status: 'active',
    });
    expect(await read('renee', '/api/customer/address')).toMatchObject({ gateCode: '4821#' });
    expect(await read('renee', '/api/customer/invoices')).toMatchObject([
      { date: '2027-06-01', totalCents: 4000, status: 'paid' },
    ]);
    expect(await read('renee', '/api/reviews')).toMatchObject([{ name: 'Sample review' }]);
    expect(await read('renee', '/api/site')).toMatchObject({
      businessName: 'Sample Hauling',
      lateFeeCents: 1500,
    });
    const plans = await read('renee', '/api/pricing-plans');
    expect(plans.map(({ price }: any) => price)).toEqual(['49.50', '75.00', '150.00']);
  });

  test("takes the admin's password", async () => {
    expect((await stack.admin()).user).toMatchObject({ username: 'admin', role: 'admin' });
  });

  test('sends each mail that was queued, whole', async () => {
    const queued = readAnswers(release).find(({ path }) => path.includes('mail?status=queued'))!;
    await stack.runJobs('mail');
    expect(queued.body).not.toHaveLength(0);
    const log = await read('admin', '/api/admin/mail?status=sent&limit=200');
    const inbox = await stack.inbox();
    for (const { id, kind, to } of queued.body) {
      const subject = log.find((sent: any) => sent.id === id)?.subject;
      const mail = inbox.find((each) => each.to === to && each.subject === subject);
      expect.soft(mail, `${kind} to ${to}`).toBeDefined();
      expect.soft(mail?.text ?? '').not.toMatch(/\b(undefined|null|NaN)\b|\[object/);
    }
  });

  test('serves the calendar feed and the photo', async () => {
    const { events } = await readFeed(stack.siteUrl + links.calendar);
    expect(events.map(({ date }) => date)).toContain('2027-07-07');
    const photo = await sendAs(callers.photographed!, links.photo, { method: 'GET' });
    const stored = Object.values(JSON.parse(readReleaseFile(release, 'storage.json')));
    expect(stored).toContain(Buffer.from(await photo.arrayBuffer()).toString('base64'));
  });

  test('honours the mailed links', async () => {
    await stack.visitor().post(`/api/reminders/unsubscribe/${tokenOf(links.unsubscribe)}`);
    expect(await read('photographed', '/api/customer/reminders')).toMatchObject({ byEmail: false });

    const invitation = { token: tokenOf(links.staffInvitation), newPassword: 'Sea-Grape-Lane-77' };
    const accepted = await stack.visitor().post('/api/admin/reset-password', invitation);
    expect(accepted.body).toMatchObject({ user: { username: 'invited.driver', role: 'driver' } });

    const mails = (await stack.inbox(cast.cardPlain!.email!)).map(({ text }) => text).join('\n');
    const tokenHash = /#token_hash=([\w-]+)/.exec(mails)?.[1];
    const signedIn = await stack.visitor().post('/api/customer/login', { tokenHash });
    expect(signedIn.body).toMatchObject({ customer: { email: cast.cardPlain!.email } });
  });

  test('hands over from Stripe, tries the failed invoices again, and leaves its two pages open', async () => {
    await money.workAt('06-30 17:30');
    await money.expectHandedOver();
    // The release never tried this invoice again, though the card works by now.
    expect(await money.charged()).toEqual({ cardFailedThenRestarted: 4755 });
    expect(await money.owed()).toEqual(without(money.owedAtRelease, 'cardFailedThenRestarted'));
    expect(await stack.sql('select from private.hand_overs')).toHaveLength(2);
  });

  test('keeps the card from the page that was open for it', async () => {
    await stack.pay(stack.siteUrl + links.saveCard);
    await stack.stripe.flushWebhooks();
    expect(await read('invoiceSavingCard', '/api/customer/billing')).toMatchObject({
      billingMethod: 'card',
      card: { last4: '4242' },
    });
  });

  test('takes the payment of the open checkout, at its stored quote', async () => {
    await stack.pay(stack.siteUrl + links.checkout);
    const sessionId = links.checkout.split('/').at(-1);
    expect(await read('visitor', `/api/checkout-session/${sessionId}`)).toMatchObject({
      payment_status: 'paid',
      amountCents: 5401,
      monthlyCents: 5228,
    });
    const subscription = await read('admin', `/api/subscriptions/${cast.checkoutOpen!.id}`);
    expect(subscription).toMatchObject({ status: 'active' });
    await stack.runJobs('mail');
    const mails = await stack.inbox(cast.checkoutOpen!.email!);
    expect(mails.filter(({ subject }) => /welcome/i.test(subject))).toHaveLength(1);
  });

  test("records the taps that waited on the driver's phone", async () => {
    const { body } = await callers.driver!.post('/api/driver/taps', { taps: unsentTaps });
    expect(body).toMatchObject(unsentTaps.map(({ id }) => ({ id, result: 'recorded' })));
    expect(await read('renee', '/api/customer/pickups')).toContainEqual(
      expect.objectContaining({ date: '2027-06-30', status: 'collected', extraBags: 2 }),
    );
  });

  test('bills and charges everyone on July 1 what the release said it would', async () => {
    for (const time of ['07-01 00:05', '07-01 09:10']) await money.workAt(time);
    const july = { ...money.promisedFor('2027-07-01'), invoiceSavingCard: 4755 };
    expect(await money.billed('2027-07-01')).toEqual(july);
    expect(await money.charged()).toEqual({
      ...without(only(july, /^card|SavingCard/), 'cardFailed', 'cardResumedAndDeclined'),
      checkoutOpen: 5401,
      cardFailedThenRestarted: 4755 + 6255,
    });
    await money.expectHandedOver();
  });

  test('and on August 1', async () => {
    for (const time of ['07-20 09:00', '08-01 00:05']) {
      await money.workAt(time);
      expect((await stack.runJobs('pickups')).filter(({ failed }) => failed)).toEqual([]);
    }
    await money.workAt('08-01 09:10');
    const august = money.byName(
      ({ nextCharge }, name) =>
        AUGUST[name] ?? (nextCharge ? (/^card/.test(name) ? 4755 : 6000) : 0),
    );
    expect(await money.billed('2027-07-02', '2027-08-01')).toEqual(august);
    expect(await money.charged('2027-07-02')).toEqual(
      without(only(august, /^c(ard|heckout)|SavingCard/), 'cardFailed', 'cardResumedAndDeclined'),
    );
    await money.expectHandedOver();
  });

  test('refunds a card payment that the release took', async () => {
    const { id } = cast.cardPlain!;
    const admin = await stack.admin();
    const { body: invoices } = await admin.get(`/api/admin/invoices?subscriptionId=${id}`);
    const [payment] = invoices.find(({ date }: any) => date === '2027-06-01').payments;
    await admin.post(`/api/admin/payments/${payment.id}/refund`, { amountCents: 1000 });
    expect((await stack.stripe.dashboard.refunds.list()).data).toMatchObject([{ amount: 1000 }]);
  });
});

describe('a later release', async () => {
  const database = await openPglite(join(folder, 'later'));
  afterAll(database.close);
  await migrate(database);

  async function later(version: string, script: string) {
    const path = join(folder, `${version}_later.sql`);
    await writeFile(path, script);
    return { version, name: 'later', path };
  }
  const tables = () =>
    database.query(`select tablename from pg_tables where tablename like 'later%' order by 1`);
  const first = await later('30000101000000', 'create table private.later_one ()');

  test('keeps each migration that worked, and nothing of one that failed', async () => {
    const broken = await later(
      '30000102000000',
      'create table private.later_two ();\nselect nonsense',
    );
    await expect(migrate(database, [...migrations, first, broken])).rejects.toThrow(
      '30000102000000_later.sql:2 failed and changed nothing',
    );
    expect(await tables()).toEqual([{ tablename: 'later_one' }]);
  });

  test('carries on once that is mended, and does not seed again', async () => {
    const mended = await later('30000102000000', 'create table private.later_two ()');
    expect(await migrate(database, [...migrations, first, mended])).toEqual({
      applied: [mended],
      isNew: false,
    });
    expect(await tables()).toHaveLength(2);
  });

  test('leaves data that this release refuses', async () => {
    await expect(migrate(database)).rejects.toThrow('This data is from a newer version');
  });
});
