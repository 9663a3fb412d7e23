import { expect, test } from 'vitest';
import { ownStack } from '../../support/own-stack.ts';

const stack = await ownStack({ now: '2027-04-01T02:00:00Z' });
const admin = await stack.admin();
const visitor = stack.visitor();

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

test('a semicolon parts two plans in a quote, unless it is in a name', async () => {
  await admin.post('/api/pricing-plans', { ...form, name: 'Cottage; light', price: '20' });
  const linesOf = async (plans: string) => {
    const query = new URLSearchParams({ plans, startDate: '2027-05-01' });
    const { body } = await visitor.get(`/api/quote?${query}`);
    return body.monthlyLines?.slice(0, -1).map(({ amountCents }) => amountCents) ?? body.fields;
  };
  expect(await linesOf('Cottage; light')).toEqual([2000]);
  expect(await linesOf('basic,cottage; light')).toEqual([2000, 4500]);
  expect(await linesOf('basic; standard;')).toEqual([4500, 7500]);
  expect(await linesOf(' ; ')).toEqual({ plans: 'You must select at least one plan' });
});

test('the plan on offer that was last marked Most Popular is the only one', async () => {
  const popular = async () =>
    (await visitor.get('/api/pricing-plans')).body.flatMap(({ name, isPopular }) =>
      isPopular ? name : [],
    );
  const draft = { ...form, name: 'Draft Plan', isPopular: true, isActive: false };
  const { body: plan } = await admin.post('/api/pricing-plans', draft);
  expect(await popular()).toEqual(['Standard Plan']);
  await admin.patch(`/api/pricing-plans/${plan.id}`, { isActive: true });
  expect(await popular()).toEqual(['Draft Plan']);
});

test('the owner orders the plans, a new one comes last, and no order goes back to the price', async () => {
  const order = (planIds: string[]) =>
    admin.send('PUT', '/api/admin/pricing-plans/order', { planIds });
  const offered = async () => (await visitor.get('/api/pricing-plans')).body;
  const byPrice = await offered();
  const dearestFirst = byPrice.toReversed();

  await order(dearestFirst.map(({ id }) => id));
  const { body: added } = await admin.post('/api/pricing-plans', {
    ...form,
    name: 'Tiny Plan',
    price: 1,
  });
  expect(await offered()).toEqual([...dearestFirst, added]);
  await order([]);
  expect(await offered()).toEqual([added, ...byPrice]);
});
