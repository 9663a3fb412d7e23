import { expect, test } from 'vitest';
import { ownStack } from '../../support/own-stack.ts';
import { reachingOn } from '../../support/reaching.ts';

const stack = await ownStack({ now: '2027-04-01T02:00:00Z', settings: { TEXTS: '0' } });
const admin = await stack.admin();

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

test('with no text provider, someone who agreed to texts is on the call list', async () => {
  const { person, write, flush } = await reachingOn(stack);
  const reader = await person({ email: null, texts: true, firstWay: 'text' });
  await write('No texts', [reader], { shown: { byMail: 0, byText: 0, byCall: 1 } });
  await flush();
  expect(await reader.reachedBy('No texts')).toEqual(['call']);
});
