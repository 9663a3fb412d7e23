import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { sendAs } from '../../local/call-api.ts';
import { migrate } from '../../local/database/migrate.ts';
import { listMigrations } from '../../local/database/migration-files.ts';
import { openPglite } from '../../local/database/pglite.ts';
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

// The tests share a stack and run in order: first those that only read, last the one that moves on.
describe.for(VERSIONS)('the data of release %s', (release) => {
  const { cast, links, refreshTokens, unsentTaps } = readRelease(release);
  const callers: Record<string, ApiClient> = {};
  const read = async (caller: string, path: string) => (await callers[caller]!.get(path)).body;
  let stack: OwnStack;

  beforeAll(async () => {
    stack = await startStack({ release, scheduler: false });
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
      expect.soft(today, `${path} for ${caller}`).toMatchObject(body);
    }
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
  });

  test("records the taps that waited on the driver's phone", async () => {
    const { body } = await callers.driver!.post('/api/driver/taps', { taps: unsentTaps });
    expect(body).toMatchObject(unsentTaps.map(({ id }) => ({ id, result: 'recorded' })));
    expect(await read('renee', '/api/customer/pickups')).toContainEqual(
      expect.objectContaining({ date: '2027-06-30', status: 'collected', extraBags: 2 }),
    );
  });

  test('bills everyone on the next 1st what the release said it would', async () => {
    for (const time of ['04:05', '12:00', '13:10']) {
      await stack.setClock(`2027-07-01T${time}:00Z`);
      await stack.stripe.flushWebhooks();
      expect((await stack.runJobs()).filter(({ failed }) => failed)).toEqual([]);
    }
    for (const [name, { id, nextCharge }] of Object.entries(cast)) {
      const invoices = await read('admin', `/api/admin/invoices?subscriptionId=${id}`);
      const billed = invoices.filter(({ date }: any) => date === '2027-07-01');
      const expected = nextCharge?.date === '2027-07-01' ? [nextCharge.totalCents] : [];
      expect
        .soft(
          billed.map(({ totalCents }: any) => totalCents),
          name,
        )
        .toEqual(expected);
    }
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
