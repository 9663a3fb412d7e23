import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { inProject } from '../../../local/project.ts';
import { paidUp } from './by-invoice.ts';
import { ask, day, type Story } from './person.ts';

export const INVITED_STAFF = 'invited.driver@example.com';

/** Customers who are there for their pickups and requests more than for their money. */
export const served: Record<string, Story> = {
  async *closureCredited(me, { driver }) {
    yield* paidUp(me, { area: 'Coral Bay' });
    const skip = { action: 'skip', areaIds: [await me.areaId('Coral Bay')], creditCents: 500 };
    const closes = (date: string, message: string) =>
      me.office('POST /api/admin/closures', { ...skip, from: day(date), to: day(date), message });
    await closes('06-16', 'Sample closure: the road is being paved.');
    await me.office('POST /api/admin/subscriptions/:id/notes', {
      body: 'Sample note: ring first.',
    });
    yield '06-30';
    await closes('07-14', 'Sample closure: the second coat.');
    const mistake = await closes('07-21', 'Sample closure: a mistake.');
    await me.office(`DELETE /api/admin/closures/${mistake.id}`);
    const stop = { subscriptionId: me.id, date: day('06-30'), at: `${day('06-30')}T13:30:00Z` };
    const miss = { type: 'not_collected', reason: 'animal', note: 'Two dogs loose in the yard.' };
    await ask(driver, 'POST /api/driver/taps', { taps: [{ id: randomUUID(), ...stop, ...miss }] });
  },

  async *photographed(me, { driver }) {
    yield* paidUp(me, { area: 'Coral Bay' });
    await me.signsIn();
    await me.office('PATCH /api/admin/subscriptions/:id/route', { pickupDays: [3] });
    await me.holds('06-14', '06-25');
    yield '06-09';
    const photo = new Blob([await readFile(inProject('local/demo/bins.jpg'))]);
    const path = `/api/pickup-photos/${me.id}/${day('06-09')}/${randomUUID()}`;
    await ask(driver, `PUT ${path}?at=${day('06-09')}T13:00:00Z`, photo);
  },

  async *requester(me) {
    yield* paidUp(me);
    await me.signsIn();
    yield '06-30';
    async function asks(request: object, answer: string, fields: object) {
      const { id } = await me.portal('POST /api/customer/requests', request);
      const queue = await me.office('GET /api/admin/requests?subscriptionId=:id');
      const { version } = queue.find((each: any) => each.id === id);
      await me.office(`POST /api/admin/requests/${id}/${answer}`, { version, ...fields });
      return id;
    }
    const offer = { date: day('07-06'), priceCents: 8500 };
    const bulk = await asks({ kind: 'bulk', details: 'A sofa and a fridge' }, 'answer', offer);
    await me.portal(`POST /api/customer/requests/${bulk}/accept`, offer);
    await asks({ kind: 'extra', date: day('07-08') }, 'close', { reply: 'The truck is full.' });
    await asks({ kind: 'extra' }, 'answer', { date: day('07-09'), priceCents: 2000 });
  },
};

export const office: Story = async function* (me, { stack, driver }) {
  const visitor = stack.visitor();
  const setFees = (feeBasisPoints: number, lateFeeCents: number) =>
    me.office('PATCH /api/admin/settings', { feeBasisPoints, lateFeeCents });
  const reviews = (name: string) =>
    ask(visitor, 'POST /api/reviews', { name, rating: 5, comment: 'A sample, not a real review.' });

  yield '04-05 09:00';
  await me.office('PATCH /api/admin/settings', { businessName: 'Sample Hauling' });
  await setFees(400, 1000);
  for (const { id } of (await me.office('GET /api/admin/routes')).routes) {
    await me.office(`PATCH /api/admin/routes/${id}`, { driverId: driver.user.id });
  }
  const content = { title: 'Sample title', description: 'Sample words.', body: '' };
  await me.office('POST /api/site-content', { section: 'hero', content });

  yield '04-12 09:00';
  await setFees(500, 1500);
  const { id: review } = await reviews('Sample review');
  await me.office(`PATCH /api/admin/reviews/${review}`, { isApproved: true });

  yield '06-24 11:00';
  const [basic] = await me.planIds(['basic']);
  await me.office(`PATCH /api/pricing-plans/${basic}`, { price: '49.50' });
  const route = `/api/admin/routes/${await me.areaId('Cruz Bay')}`;
  const stops = await me.office(`GET ${route}/stops`);
  const subscriptionIds = stops.map((stop: any) => stop.subscriptionId).toReversed();
  await me.office(`PUT ${route}/order`, { subscriptionIds });

  yield '06-29';
  const invites = (username: string) =>
    me.office('POST /api/admin/staff', {
      name: 'Sample Driver',
      username,
      email: `${username}@example.com`,
      role: 'driver',
    });
  await invites('invited.driver');

  yield '06-30';
  await reviews('Sample review that waits');
  const inquiry = { name: 'Sample Cafe', email: 'cafe@example.com', details: 'Daily pickups?' };
  await ask(visitor, 'POST /api/inquiries', inquiry);
  const queue = await me.office('GET /api/admin/requests');
  const { id, version } = queue.find(({ kind }: any) => kind === 'commercial');
  await me.office(`POST /api/admin/requests/${id}/close`, { version, reply: 'We will call you.' });

  yield '06-30 17:05';
  await invites('late.driver');
  await ask(visitor, 'POST /api/admin/forgot-password', { username: 'admin' });
  await ask(visitor, 'POST /api/customer/login', { email: 'cardplain@example.com' });
};
