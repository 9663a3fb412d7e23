import { expect, test } from 'vitest';
import { sharedStack } from '../../support/stack.ts';
import { unique, uniqueEmail } from '../../support/unique.ts';

const stack = await sharedStack();
const clerk = await stack.newStaff('clerk');

const demandFor = async (estate: string, status = 'waiting') =>
  (await clerk.get(`/api/admin/waiting-list?status=${status}`)).body.find(
    (each) => each.estate === estate,
  );

test('the days that a visitor is shown are those that their signup gets', async () => {
  const { body: areas } = await stack.visitor().get('/api/service-areas/map');
  const { id: areaId, pickupDays } = areas.find(({ name }) => name === 'South Shore');
  expect(pickupDays.slice(0, 2)).toEqual([[1], [1, 5]]);

  const { id } = await stack.paidSignup({ areaId, estate: 'Fish Bay', plans: ['standard'] });
  const { body: stops } = await clerk.get(`/api/admin/routes/${areaId}/stops`);
  expect(stops.find(({ subscriptionId }) => subscriptionId === id)).toMatchObject({
    estate: 'Fish Bay',
    pickupDays: [1, 5],
  });
});

test('names are counted by estate however it is spelled, once each, and can be ticked off or deleted', async () => {
  const estate = unique("Zootenvaal's");
  const visitor = stack.visitor();
  const join = (person: object) =>
    visitor.post('/api/waiting-list', { estate, name: 'Ann', ...person });
  const email = uniqueEmail();
  expect((await join({})).body.fields).toEqual({
    email: 'Give an email address or a phone number',
  });
  await join({ email });
  await join({ email: email.toUpperCase() });
  await join({
    estate: `Est. ${estate.replace("'", '').toUpperCase()}`,
    name: 'Bo',
    phone: '555-0177',
  });

  const { people, servedIn } = await demandFor(estate);
  expect(servedIn).toBeNull();
  expect(people).toMatchObject([
    { name: 'Ann', email },
    { name: 'Bo', phone: '340-555-0177' },
  ]);
  const [ann, bo] = people.map(({ id }) => `/api/admin/waiting-list/${id}`);
  await clerk.patch(ann, { isDone: true });
  await clerk.send('DELETE', bo);
  expect(await demandFor(estate)).toBeUndefined();
  expect((await demandFor(estate, 'done')).people).toHaveLength(1);
  await clerk.patch(ann, { isDone: false });
  expect((await demandFor(estate)).people).toHaveLength(1);

  for (let sent = 3; sent < 10; sent += 1)
    expect((await join({ email, estate: 'hawksnest' })).status).toBe(201);
  expect((await join({ email })).status).toBe(429);
  expect((await demandFor('hawksnest')).servedIn).toBe('North Shore');
});
