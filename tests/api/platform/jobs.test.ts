import { expect, test } from 'vitest';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';
import { EVERY_DAY, newRoute } from '../../support/routes.ts';

const stack = await ownStack({ scheduler: false, now: '2027-03-10T14:00:00Z' });
const areaId = await newRoute(await stack.admin(), EVERY_DAY, await stack.newStaff('driver'));
await stack.newSubscription({ areaId, plans: ['standard'] });

const storedDays = async () =>
  (await stack.sql('select date from pickups order by date')).map(({ date }) => date.slice(0, 10));
const waitingJobs = async () =>
  (await stack.sql('select name from job_runs where more')).map(({ name }) => name);

test('a run stops at a full batch, and after a 546 the jobs catch up and store each day once', async () => {
  await stack.setClock('2027-05-19T14:00:00Z');
  await stack.failSupabase({ answer: 'out-of-cpu', path: '/jobs', afterWork: true });
  await expect(stack.runJobs()).rejects.toThrow('WORKER_LIMIT');

  const firstBatch = await storedDays();
  expect(await waitingJobs()).toEqual(expect.arrayContaining(['pickups', 'invoices', 'mail']));
  expect(await stack.sql('select from invoices')).toEqual([]);

  await stack.runJobs();
  const days = await storedDays();
  expect(await waitingJobs()).toEqual([]);
  expect(days.length).toBeGreaterThan(firstBatch.length);
  expect(days).toEqual([...new Set(days)]);
  expect(days.at(-1) >= addDays('2027-05-19', -7)).toBe(true);
  expect(await stack.sql('select from invoices')).toHaveLength(2);
});
