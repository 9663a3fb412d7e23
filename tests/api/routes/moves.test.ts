import { expect, test } from 'vitest';
import { createClosure } from '../../../supabase/functions/_shared/contract/closures/closures.ts';
import { listSubscriptionPickups } from '../../../supabase/functions/_shared/contract/pickups/pickups.ts';
import {
  moveStops,
  previewRouteMove,
} from '../../../supabase/functions/_shared/contract/routes/moves.ts';
import {
  getRouteStop,
  listRouteStops,
} from '../../../supabase/functions/_shared/contract/routes/routes.ts';
import { addDays, weekday } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { newRoute } from '../../support/routes.ts';
import { sharedStack } from '../../support/stack.ts';
import { unique } from '../../support/unique.ts';

const stack = await sharedStack();
const clerk = await stack.newStaff('clerk');
const admin = await stack.admin();
const today = await stack.today();
const [soon, later, last] = [addDays(today, 2), addDays(today, 3), addDays(today, 4)];

const enter = (areaId: string, more = {}) =>
  stack.newSubscription({ areaId, startDate: addDays(today, -30), ...more });
const stopOf = ({ id }: { id: string }) => admin.call(getRouteStop, { params: { id } });

async function noticesTo({ email }: { email: string }) {
  await stack.runJobs('mail');
  return (await stack.inbox(email)).map(({ subject }) => subject);
}

test('a move is previewed, held to what was shown, gives each plan its days, and tells people', async () => {
  const [from, to] = [await newRoute(admin, [weekday(soon)]), await newRoute(admin, [1])];
  const [weekly, twice, gone] = [
    await enter(from),
    await enter(from, { plans: ['standard'] }),
    await enter(from, { status: 'cancelled' }),
  ];
  const body = {
    subscriptionIds: [weekly.id, twice.id, gone.id],
    areaId: to,
    pickupDays: [weekday(last), weekday(later)],
  };

  const { shown, groups, unchanged } = await clerk.call(previewRouteMove, { body });
  expect(unchanged).toBe(1);
  expect(groups.flatMap(({ addresses }) => addresses).sort()).toEqual(
    [weekly.address, twice.address].sort(),
  );
  expect(groups.map(({ before, after }) => [before.nextPickup, after.nextPickup]).sort()).toEqual([
    [soon, later],
    [soon, last],
  ]);
  await expect(
    clerk.call(moveStops, { body: { ...body, areaId: from }, query: { shown } }),
  ).rejects.toThrow('nobody was moved');
  expect(await stopOf(weekly)).toMatchObject({ areaId: from, hasOwnDays: false });

  expect(await clerk.call(moveStops, { body, query: { shown } })).toEqual({ moved: 2 });
  expect(await stopOf(weekly)).toMatchObject({ areaId: to, pickupDays: [weekday(last)] });
  expect((await stopOf(twice)).pickupDays).toHaveLength(2);
  expect(await stopOf(gone)).toMatchObject({ areaId: from });
  await expect.poll(() => noticesTo(weekly)).toEqual(['Your pickup days have changed']);
});

test('a split keeps the order and the closures, and a correction tells nobody', async () => {
  const areaId = await newRoute(admin, [weekday(soon)]);
  const [a, b, c] = [await enter(areaId), await enter(areaId), await enter(areaId)];
  await admin.put(`/api/admin/routes/${areaId}/order`, { subscriptionIds: [c.id, b.id, a.id] });
  await admin.call(createClosure, {
    body: { from: later, to: later, action: 'skip', areaIds: [areaId], message: 'Paving' },
  });
  const route = { name: unique('East'), pickupDays: [weekday(later)] };
  const body = { subscriptionIds: [a.id, c.id], newRoute: route, isCorrection: true };

  await clerk.call(moveStops, { body, query: {} });

  const stops = await admin.call(listRouteStops, {
    params: { id: (await stopOf(a)).areaId ?? '' },
  });
  expect(stops).toMatchObject([c, a].map(({ id }) => ({ subscriptionId: id, isPlaced: true })));
  const [next] = await admin.call(listSubscriptionPickups, {
    params: { id: a.id },
    query: { from: today },
  });
  expect(next).toMatchObject({ date: later, skippedFor: 'closure' });
  expect(JSON.stringify((await admin.get('/api/service-areas')).body)).not.toContain(route.name);
  expect(await noticesTo(a)).toEqual([]);
  await expect(clerk.call(moveStops, { body, query: {} })).rejects.toThrow('a route of that name');
});

test('a correction mends the call that still waits, or takes it off the list', async () => {
  const home = await enter(await newRoute(admin, [1]), { email: null, phone: '340-555-0142' });
  const moveTo = (day: number, isCorrection: boolean) =>
    clerk.call(moveStops, {
      body: { subscriptionIds: [home.id], pickupDays: [day], isCorrection },
      query: {},
    });
  const toSay = async () =>
    (await clerk.get('/api/admin/calls?limit=200')).body
      .filter(({ subscriptionId }) => subscriptionId === home.id)
      .map((call) => JSON.stringify(call));

  await moveTo(2, false);
  await moveTo(3, true);
  expect(await toSay()).toEqual([expect.stringContaining('now on Wednesday')]);
  await moveTo(1, true);
  expect(await toSay()).toEqual([]);
});
