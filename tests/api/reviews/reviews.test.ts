import { expect, test } from 'vitest';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-04-01T02:00:00Z' });
const admin = await stack.admin();
const visitor = stack.visitor();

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
