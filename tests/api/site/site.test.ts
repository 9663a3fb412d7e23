import { describe, expect, test } from 'vitest';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-04-01T02:00:00Z' });
const admin = await stack.admin();
const visitor = stack.visitor();

describe('plans', () => {
  const form = { name: 'Villa Plan', price: '$1,200.5', features: ['Daily', ' ', 'Valet'] };

  test('the seed has the three plans, with prices as text', async () => {
    const { body } = await visitor.get('/api/pricing-plans');
    expect(body.map(({ name, price, isPopular }) => [name, price, isPopular])).toEqual([
      ['Basic Plan', '45.00', false],
      ['Standard Plan', '75.00', true],
      ['Premium Plan', '150.00', false],
    ]);
  });

  test('a plan is added, repriced and withdrawn', async () => {
    const { body: plan } = await admin.post('/api/pricing-plans', form);
    expect(plan).toMatchObject({
      key: 'villa',
      price: '1200.50',
      features: ['Daily', 'Valet'],
      isActive: true,
      isPopular: false,
    });

    const twin = await admin.post('/api/pricing-plans', { ...form, name: 'VILLA' });
    expect([twin.status, Object.keys(twin.body.fields)]).toEqual([409, ['name']]);

    const { body: edited } = await admin.patch(`/api/pricing-plans/${plan.id}`, {
      price: 19.99,
      isActive: false,
    });
    expect(edited).toEqual({ ...plan, price: '19.99', isActive: false });
    expect((await visitor.get('/api/pricing-plans')).body).not.toContainEqual(edited);
    expect((await admin.get('/api/pricing-plans')).body).toContainEqual(edited);
  });

  test.each([0.99, 100000, 45.005, '-45', 'free', ''])('the price %j is refused', async (price) => {
    const { body } = await admin.post('/api/pricing-plans', { ...form, price });
    expect(Object.keys(body.fields)).toEqual(['price']);
  });
});

describe('content and settings', () => {
  test('a saved section is what visitors read, and `text` stands for `body`', async () => {
    const content = { title: '<b>Ours</b>', description: 'Two\r\nlines', text: 'Older name' };
    await admin.post('/api/site-content', { section: 'about', content });

    const { body } = await visitor.get('/api/site-content/about');
    expect(body.content).toEqual({
      title: '<b>Ours</b>',
      description: 'Two\nlines',
      body: 'Older name',
    });
    expect((await visitor.get('/api/site-content')).body).toContainEqual(body);
  });

  test('a misspelt key is refused where it would blank a field, and ignored where not', async () => {
    const save = (content) => admin.post('/api/site-content', { section: 'hero', content });
    const content = { title: 'Kept', description: 'Kept too', body: '' };
    expect((await save({ ...content, updatedBy: 'a program' })).status).toBe(200);

    const { status, body } = await save({ titel: 'Lost', description: 'Lost', body: '' });
    expect([status, Object.keys(body.fields)]).toEqual([400, ['content.titel']]);
    expect((await visitor.get('/api/site-content/hero')).body.content).toEqual(content);
  });

  test("the site has the owner's details and the island's date", async () => {
    await admin.patch('/api/admin/settings', { primaryPhone: '555 0199', secondaryPhone: '' });
    expect((await visitor.get('/api/site')).body).toMatchObject({
      businessName: 'Love City Hauling',
      primaryPhone: '340-555-0199',
      secondaryPhone: null,
      today: '2027-03-31',
    });
  });

  test('an area that is no longer served leaves the list and the count', async () => {
    const { body: areas } = await visitor.get('/api/service-areas');
    expect(areas[0]).toEqual({ id: expect.any(String), name: 'Cruz Bay' });
    await admin.patch(`/api/admin/service-areas/${areas[0].id}`, { isActive: false });

    expect((await visitor.get('/api/service-areas')).body).toEqual(areas.slice(1));
    expect((await admin.get('/api/admin/dashboard-stats')).body.serviceAreas).toBe(5);
  });
});

describe('reviews', () => {
  const form = {
    name: '<i>Sample</i>',
    rating: 4,
    comment: 'A sample review & more.',
    location: '',
  };
  const published = async () => (await visitor.get('/api/reviews?status=approved&limit=6')).body;

  test('one is published only once approved, and the office is mailed its text as text', async () => {
    const { body: review } = await visitor.post('/api/reviews', { ...form, isApproved: true });
    expect(review).toMatchObject({ isApproved: false, location: null });
    expect(await published()).toEqual([]);
    const [mail] = await stack.inbox('hello@example.com');
    expect(mail.text).toContain('<i>Sample</i> gave 4 out of 5');
    expect(mail.html).toContain('&lt;i&gt;Sample&lt;/i&gt; gave 4');

    const path = `/api/admin/reviews/${review.id}`;
    await admin.patch(path, { isApproved: true });
    expect(await published()).toEqual([{ ...review, isApproved: true }]);
    expect((await admin.patch(path, { isApproved: false })).status).toBe(400);

    await admin.delete(path);
    expect(await published()).toEqual([]);
    expect((await admin.delete(path)).status).toBe(404);
  });

  test('an address may send ten an hour, whatever it claims to be', async () => {
    const writer = stack.visitor();
    const sent = await Promise.all(
      Array.from({ length: 11 }, (_, n) =>
        writer.post('/api/reviews', form, { 'x-forwarded-for': `192.0.2.${n}` }),
      ),
    );
    expect(sent.filter(({ status }) => status === 429)).toHaveLength(1);
  });
});

describe('the outbox', () => {
  const review = (name) =>
    stack.visitor().post('/api/reviews', { name, rating: 5, comment: 'A sample review.' });
  const received = async (name) =>
    (await stack.inbox()).filter(({ subject }) => subject.includes(name));
  const later = async (minutes) =>
    stack.advanceClock(new Date((await stack.now()).getTime() + minutes * 60_000));

  test.each([
    ['an outage', { status: 500 }],
    ['a lost answer', { afterSending: true }],
    ['a spent quota', { status: 429, name: 'daily_quota_exceeded' }],
  ])('mail is sent once after %s', async (name, fault) => {
    await stack.runJobs();
    await stack.failMail({ ...fault, times: 100 });
    await review(name);
    await later(20);
    expect((await admin.get('/api/admin/operations')).body.stuckMail).toBe(1);

    await stack.mendMail();
    await later(60);
    expect(await received(name)).toHaveLength(1);
    expect((await admin.get('/api/admin/mail?limit=1')).body).toMatchObject([
      { status: 'sent', lastError: null },
    ]);
    expect((await admin.get('/api/admin/operations')).body).toMatchObject({
      stuckMail: 0,
      jobsStopped: false,
    });
  });
});

test('jobs run only for the secret', async () => {
  const { status } = await stack.supabase('/functions/v1/jobs', { method: 'POST' });
  expect(status).toBe(401);
});
