import { readFile } from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { listen } from '../../../local/listen.ts';
import { rebuildSite } from '../../../supabase/functions/_shared/modules/site/index.ts';
import { createContext } from '../../../supabase/functions/_shared/platform/context.ts';
import { startDeadline } from '../../../supabase/functions/_shared/platform/deadline.ts';
import { createLog } from '../../../supabase/functions/_shared/platform/log.ts';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-04-10T14:00:00Z', scheduler: false });
const admin = await stack.admin();
const visitor = stack.visitor();

const publish = (part: string, content: object, basedOn?: number) =>
  admin.post('/api/admin/site-versions', { part, content, basedOn });
const termsOf = (body: string) => ({ summary: '', clauses: [{ title: 'Fees', body }] });
const agreedBy = async ({ id }) =>
  (await admin.get(`/api/admin/subscriptions/${id}/terms`)).body.accepted;

test('each signup keeps the terms and the fees that it was shown', async () => {
  const first = await stack.paidSignup();
  await publish('terms', termsOf('Late is {late fee}.'));
  await admin.patch('/api/admin/settings', { lateFeeCents: 1000 });

  for (const shownTerms of [
    { version: 1, lateFeeCents: 1000 },
    { version: 2, lateFeeCents: 2500 },
  ]) {
    const form = await stack.signupForm();
    const { status, body } = await visitor.post('/api/create-checkout', { ...form, shownTerms });
    expect([status, body.code]).toEqual([409, 'terms_changed']);
  }
  const second = await stack.paidSignup();
  await publish('terms', termsOf('No fees.'));

  expect(await agreedBy(first)).toMatchObject({
    version: { number: 1, content: { summary: expect.stringContaining('{business name}') } },
    filledIn: { 'late fee': '$25.00', 'card fee': '5% + $0.30' },
  });
  expect(await agreedBy(second)).toMatchObject({
    version: { number: 2, content: termsOf('Late is {late fee}.') },
    filledIn: { 'late fee': '$10.00' },
  });
  expect(await agreedBy(await stack.newSubscription())).toBeNull();
  expect((await visitor.get('/api/legal/terms')).body.number).toBe(3);
});

test('an unpaid signup that is sent again after new terms agrees to those', async () => {
  const form = await stack.signupForm();
  await visitor.post('/api/create-checkout', form);
  const { number } = (await publish('terms', termsOf('Newer still.'))).body;
  await visitor.post('/api/create-checkout', form);
  const [open] = await stack.sql(
    'select id from subscriptions where is_unpaid_checkout and archived_at is null',
  );
  expect((await agreedBy(open)).version.number).toBe(number);
});

test('a misspelt blank, a stale edit and a lost picture are refused, and a repeat adds nothing', async () => {
  expect((await publish('terms', termsOf('{late fees}'))).body.fields).toEqual({
    'content.clauses.0.body': expect.stringContaining('{late fees} cannot be filled in'),
  });
  const content = { title: 'Ask us', questions: [] };
  expect((await publish('questions', content, 1)).body).toEqual({ number: 2 });
  expect((await publish('questions', content, 1)).body).toEqual({ number: 2 });
  const stale = await publish('questions', { ...content, title: 'Mine' }, 1);
  expect([stale.status, stale.body.code]).toEqual([409, 'edited_meanwhile']);

  const id = crypto.randomUUID();
  const about = { small: id, large: id, description: '' };
  expect((await publish('pictures', { hero: null, about })).body.code).toBe('unknown_picture');
  expect((await admin.get('/api/admin/site-versions')).body).toMatchObject({
    questions: [{ number: 2, content, publishedBy: expect.any(String) }, { number: 1 }],
    pictures: [{ number: 1, publishedAt: null }],
    hasBuildHook: false,
  });
});

test('a picture is served as what it is, and kept only if it is published', async () => {
  const upload = async (bytes: Buffer) =>
    (await admin.post('/api/admin/site-pictures', new Blob([new Uint8Array(bytes)]))).body;
  const { id } = await upload(await readFile('web/public/share.jpg'));
  const unused = await upload(await readFile('web/src/assets/hero-poster.webp'));
  expect((await upload(Buffer.from('<svg/>'))).code).toBe('not_a_picture');

  const { brand } = (await visitor.get('/api/site')).body;
  const logo = { id, width: 9, height: 9, favicon: id, icon: id, largeIcon: id };
  expect((await publish('brand', { ...brand, logo })).body.message).toContain('must be a PNG');
  await publish('pictures', { hero: null, about: { small: id, large: id, description: '' } });
  await publish('pictures', { hero: null, about: null });
  await stack.sql(`update site_pictures set uploaded_at = uploaded_at - interval '8 days'`);
  await upload(await readFile('web/public/icons/driver-192.png'));

  const { headers } = await visitor.get(`/api/site-pictures/${id}`);
  expect(headers.get('content-type')).toBe('image/jpeg');
  expect(headers.get('cache-control')).toContain('immutable');
  expect((await visitor.get(`/api/site-pictures/${unused.id}`)).status).toBe(404);
});

test('the host is asked to build once for an edit, again if it refused, and not too often', async () => {
  let [status, asked] = [200, 0];
  const hook = await listen((_, response) => {
    asked += 1;
    response.writeHead(status).end();
  });
  onTestFinished(hook.close);
  // supabase-js wants one to exist, and Node 20 has none.
  vi.stubGlobal('WebSocket', EventTarget);
  const { supabaseUrl: url, publishableKey, secretKey } = stack;
  const config: any = {
    supabase: { url, publishableKey, secretKey },
    mail: {},
    buildHook: { url: hook.url, everyMinutes: 10 },
  };
  const run = () =>
    rebuildSite.run(
      createContext(config, { log: createLog('test'), deadline: startDeadline(20_000) }),
    );
  const wait = () =>
    stack.sql(`update site_builds set asked_at = asked_at - interval '11 minutes'`);

  await run();
  await wait();
  await run();
  expect(asked).toBe(1);

  await admin.patch('/api/admin/settings', { businessName: 'Kingshill Carting' });
  status = 404;
  await expect(run()).rejects.toThrow('The build hook answered 404');
  status = 200;
  await run();
  expect(asked).toBe(3);

  await stack.sql(`update pricing_plans set price = 46 where key = 'basic'`);
  await run();
  expect(asked).toBe(3);
  await wait();
  await run();
  expect(asked).toBe(4);
});
