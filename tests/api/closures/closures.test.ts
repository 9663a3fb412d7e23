import { expect, test } from 'vitest';
import { addDays } from '../../../supabase/functions/_shared/domain/island-date.ts';
import { ownStack } from '../../support/own-stack.ts';
import { newRoute, tapOn } from '../../support/routes.ts';

// A Monday, at 10 AM on the island. The tests run in order, and the last ones move the clock.
const stack = await ownStack({ now: '2027-03-01T14:00:00Z', stripe: false, scheduler: false });
const admin = await stack.admin();
const driver = await stack.newStaff('driver');
const march = (day: number) => addDays('2027-02-28', day);
const goTo = (day: number, time: string) => stack.setClock(`${march(day)}T${time}:00-04:00`);
const PATH = '/api/admin/closures';

async function customerOn(days: number[]) {
  const areaId = await newRoute(admin, days, driver);
  const plans = [days.length > 1 ? 'standard' : 'basic'];
  const customer = await stack.newCustomer({ areaId, plans, startDate: '2027-01-01' });
  const { id, email } = customer.subscription;
  const form = (from: number, terms = {}) => {
    return {
      from: march(from),
      action: 'skip',
      areaIds: [areaId],
      message: 'Road works',
      ...terms,
    };
  };
  return {
    id,
    form,
    close: (from: number, terms = {}) => admin.post(PATH, form(from, terms)),
    async pickups(from: number, to: number) {
      const { body } = await customer.get('/api/customer/pickups');
      return body
        .filter(({ date }) => march(from) <= date && date <= march(to))
        .map(({ date, status }) => `${Number(date.slice(8))} ${status}`.replace(' scheduled', ''));
    },
    async mails() {
      await stack.runJobs('mail');
      return (await stack.inbox(email)).filter(({ subject }) => !/sign/i.test(subject)).reverse();
    },
    async banner() {
      const { body } = await stack.visitor().get('/api/closures');
      return body.filter(({ areaIds }) => areaIds.includes(areaId));
    },
    async creditCents() {
      const sum =
        'select coalesce(-sum(waiting_cents), 0)::int as cents from private.charge_balances';
      return (await stack.sql(`${sum} where subscription_id = $1`, [id]))[0].cents;
    },
  };
}

test('a slide puts the rest of the week a day later, for all who are told, until it is undone', async () => {
  const home = await customerOn([1, 4]);
  const { body } = await home.close(8, { action: 'slide' });
  expect(body).toMatchObject({ action: 'slide', to: march(8), affected: 1 });
  expect(await home.pickups(8, 15)).toEqual(['9', '12', '15']);
  expect((await home.mails())[0]?.text).toContain('Tuesday, March 9 and Friday, March 12');
  const thursday = await admin.get(`/api/admin/board?date=${march(11)}`);
  expect(thursday.body.closures[0].headline).toContain('come one working day later');

  await admin.delete(`${PATH}/${body.id}`);
  expect(await home.pickups(8, 15)).toEqual(['8', '11', '15']);
  await home.close(16);
  expect((await home.close(15, { action: 'slide' })).body.fields.action).toContain('closed too');
});

test('an edit is held to its preview, and its notice overtakes one that has not left', async () => {
  const home = await customerOn([2, 4]);
  const path = `${PATH}/${(await home.close(9, { creditCents: 500 })).body.id}`;
  const longer = home.form(9, { to: march(11), creditCents: 500 });
  const { shown, affected } = (await admin.post(`${path}/preview`, longer)).body;
  expect(affected).toMatchObject([{ dropped: [march(11)], creditCents: 500 }]);

  const dearer = { ...longer, creditCents: 900 };
  expect((await admin.send('PUT', `${path}?shown=${shown}`, dearer)).body.code).toBe(
    'figures_changed',
  );
  expect((await admin.send('PUT', `${path}?shown=${shown}`, longer)).status).toBe(200);
  const [mail, ...more] = await home.mails();
  expect(more).toEqual([]);
  expect(mail?.text).toContain('Tuesday, March 9 and Thursday, March 11');
  expect(mail?.text).toContain('$10.00');

  await admin.send('PUT', path, { ...longer, message: 'Paving' });
  expect(await home.mails()).toHaveLength(1);
  expect(await home.banner()).toMatchObject([{ message: 'Paving' }]);
});

test('a closure that is undone before its notice leaves tells nobody', async () => {
  const home = await customerOn([2]);
  await admin.delete(`${PATH}/${(await home.close(9)).body.id}`);
  expect(await home.mails()).toEqual([]);
});

test('of two closures that point at each other, sent at once, one is refused', async () => {
  const home = await customerOn([1, 2]);
  const move = (from: number, to: number) =>
    home.close(from, { action: 'move', moveTo: march(to) });
  const answers = await Promise.all([move(8, 9), move(9, 8)]);
  expect(answers.map(({ status }) => status).sort()).toEqual([201, 400]);
  const [{ moveTo }] = await home.banner();
  expect(await home.pickups(8, 9)).toEqual([String(Number(moveTo.slice(8)))]);
});

test('two closures of a day make one banner, and undoing one does not say that the truck runs', async () => {
  const home = await customerOn([2]);
  await home.close(9);
  const move = await home.close(9, { action: 'move', moveTo: march(10) });
  expect(await home.banner()).toMatchObject([{ action: 'move' }]);
  await home.mails();

  await admin.delete(`${PATH}/${move.body.id}`);
  expect(await home.banner()).toMatchObject([{ action: 'skip' }]);
  const mail = (await home.mails()).at(-1);
  expect(mail?.subject).toBe('We are still closed on Tuesday, March 9');
  expect(mail?.text).not.toContain('running again');
});

test('undone in the evening, today stays closed and credited, unless the truck did come', async () => {
  const [home, slip] = [await customerOn([1, 2]), await customerOn([1])];
  const { id } = (await home.close(1, { to: march(2), creditCents: 700 })).body;
  await goTo(1, '19:00');
  expect((await admin.delete(`${PATH}/${id}`)).body.reopensOn).toBe(march(2));
  expect(await home.pickups(1, 2)).toEqual(['1 skipped', '2']);

  const byMistake = `${PATH}/${(await slip.close(1)).body.id}`;
  expect((await admin.delete(byMistake)).status).toBe(409);
  await admin.delete(`${byMistake}?withToday=1`);
  expect(await slip.pickups(1, 1)).toEqual(['1']);

  await goTo(2, '06:00');
  await stack.runJobs('pickups');
  expect(await home.creditCents()).toBe(700);
  const tap = (type: string, time: string) =>
    driver.post('/api/driver/taps', {
      taps: [tapOn(home.id, march(1), type, { at: `${march(1)}T${time}:00Z` })],
    });
  await tap('done', '11:00');
  expect([await home.pickups(1, 1), await home.creditCents()]).toEqual([['1 collected'], 0]);
  await tap('undo', '11:01');
  expect([await home.pickups(1, 1), await home.creditCents()]).toEqual([['1 skipped'], 700]);
});

test('once it has begun its past days stay, and a notice of days gone by is not sent', async () => {
  const [home, late] = [await customerOn([3, 5]), await customerOn([3])];
  const path = `${PATH}/${(await home.close(3, { to: march(5) })).body.id}`;
  await late.close(3);
  await goTo(4, '09:00');
  expect(await late.mails()).toEqual([]);

  const edit = (from: number, to: number) =>
    admin.send('PUT', path, home.form(from, { to: march(to) }));
  expect((await edit(4, 5)).body.fields).toHaveProperty('from');
  expect((await edit(3, 4)).status).toBe(200);
  expect(await home.pickups(3, 5)).toEqual(['3 skipped', '5']);
});
